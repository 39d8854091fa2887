// The places at which a route can do something other than walk on, and the links between them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "tileway/world.hpp"

namespace tileway::detail::quests {

using Node = std::size_t;
inline constexpr Node no_node = std::numeric_limits<Node>::max();

struct PlaceOrder {
  bool operator()(Place a, Place b) const {
    return std::tie(a.map, a.cell.y, a.cell.x) < std::tie(b.map, b.cell.y, b.cell.x);
  }
};

/// A hop, or a step that depends on a door.
struct Link {
  Node to = no_node;
  Move move{};
  std::array<Node, 2> beside{no_node, no_node};  ///< Positions that must be open for a diagonal step to pass.
};

/// By the node left: the cost of walking to each of a list of cells.
using WalkingCosts = std::map<Node, std::vector<double>>;

/// A node for each place that is the end of a portal.
struct PortalGraph {
  struct OnMap {
    std::vector<Node> ends;
    /// Between the ends, at that revision of the map. Each row is the answer to one fixed question, so
    /// finding it here changes nothing but the time taken.
    WalkingCosts costs;
    std::uint64_t revision = 0;
  };

  PortalGraph(std::size_t map_count, std::span<const Portal> portals) : maps(map_count) {
    int number = 0;
    for (const Portal& portal : portals) {
      const Node from = add_end(portal.from);
      const Node to = add_end(portal.to);
      hops[from].push_back({to, {.to = portal.to, .cost = portal.cost, .portal = number}});
      if (!portal.one_way)
        hops[to].push_back({from, {.to = portal.from, .cost = portal.cost, .portal = number}});
      ++number;
    }
  }

  std::vector<OnMap> maps;
  std::map<Place, Node, PlaceOrder> nodes;
  std::vector<Place> places;            ///< By node.
  std::vector<std::vector<Link>> hops;  ///< By node.

 private:
  Node add_end(Place place) {
    const auto [entry, is_new] = nodes.try_emplace(place, places.size());
    if (is_new) {
      places.push_back(place);
      hops.emplace_back();
      maps[place.map].ends.push_back(entry->second);
    }
    return entry->second;
  }
};

}  // namespace tileway::detail::quests
