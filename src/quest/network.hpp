// One question's view of a world: a graph of portal ends, targets, doors and the cells beside doors.
//
// Between the nodes of one map a unit walks, at the cost that the planner finds with every door shut. Hops,
// and the steps that a door allows, are links. Any route is such walks and links in turn, whatever keys are
// held, so a map is flooded once from a node and only if a link is the cheapest way to that node.
//
// A door's nodes are the positions at which the unit would be on it. Planners know shut doors as blockers.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/errors.hpp"
#include "quest/portal_graph.hpp"
#include "quest/travel.hpp"
#include "quest/world_state.hpp"

namespace tileway::detail::quests {

class Network {
 public:
  struct Gate {
    Place at;
    Stop key = 0;
  };

  struct Stops {
    Place start{};
    std::vector<Place> objectives{};
    std::optional<Place> end{};
    std::vector<Gate> doors{};
  };

  /// The world must be locked, and the places on their maps.
  Network(WorldState& world, const Stops& stops);

  [[nodiscard]] bool start_blocked() { return is_wall(start_); }
  [[nodiscard]] bool end_blocked() { return is_wall(targets_.back()); }

  /// A Travel::Search.
  std::uint64_t search(const Held& held, std::span<const Departure> departures, std::span<const Stop> wanted,
                       std::span<Arrival> arrivals);
  Result<Route> route(const Held& held, Stop from, Stop to);

  /// The first error of any search, which went on as if the map in question could not be crossed.
  [[nodiscard]] const Result<>& failure() const { return failure_; }
  /// Whether a map was edited after it was first read.
  [[nodiscard]] bool stale() const;

 private:
  /// A map that the question has touched.
  struct Area {
    WorldState::Entry* entry = nullptr;
    std::uint64_t revision = 0;
    std::vector<Node> goals{};  // of walks: the portal ends, and then this question's own
    std::vector<Gate> doors{};
    WalkingCosts costs{};
  };

  enum class Ground : std::uint8_t { unknown, open, blocked };

  struct Label {
    double cost = wall;
    Stop origin = 0;
    Node previous = no_node;
    const Link* link = nullptr;  // that led here, if it was no walk
    bool walk_on = false;        // no point after a walk: that one could have gone further itself
    bool is_goal = false;
    bool is_door = false;
    bool shut = false;
    Ground ground = Ground::unknown;
  };

  // Building, in network.cpp.
  Area& area(int map);
  Node node_at(Place place);
  Node goal_at(Place place);
  [[nodiscard]] Node door_at(Place place) const;
  void add_door(const Gate& door);
  Result<> link_steps_from(Place from);
  Result<> link_step(Planner& planner, Place from, Direction direction);

  // Asking the planners, in network.cpp.
  [[nodiscard]] Place place(Node node) const;
  bool is_wall(Node node);
  Result<std::vector<double>> flood(Area& area, Node from);
  std::span<const double> walking_costs(Area& area, Node from);
  Result<bool> append_walk(const Held& held, Node from, Node to, std::vector<Move>& moves);

  // Searching, in network_search.cpp.
  [[nodiscard]] Node source(Stop stop) const { return stop + 1 == targets_.size() ? start_ : targets_[stop]; }
  [[nodiscard]] std::span<const Link> hops(Node node) const;
  [[nodiscard]] std::span<const Link> steps(Node node) const;
  void restart(const Held& held);
  void reach(Node node, double cost, Stop origin, Node previous, const Link* link);
  std::uint64_t walk_from(Node from);
  std::uint64_t follow(Node node, std::span<const Link> links);

  WorldState& world_;
  PortalGraph& graph_;
  std::map<int, Area> areas_;
  std::map<Place, Node, PlaceOrder> own_nodes_;  // numbered after the portal ends
  std::vector<Place> own_places_;
  std::vector<std::vector<Link>> steps_;  // by node, if there are doors
  std::vector<std::pair<Node, Stop>> locks_;
  std::map<Node, std::vector<Cell>> doors_under_;  // by a door's node
  Node start_ = no_node;
  std::vector<Node> targets_;  // by stop; the depot's is no_node for a free end
  Result<> failure_;

  std::vector<Label> labels_;  // by node
  std::vector<Node> reached_;
  std::vector<std::pair<double, Node>> queue_;
  Path path_;
};

/// Calls `answer(Network&)`, which returns a Result. If another thread edits a map meanwhile, the costs seen
/// may belong to no single state of it, so the question is put again to a private copy of the world.
template <class Answer>
auto ask(WorldState& world, const Network::Stops& stops, const Answer& answer)
    -> decltype(answer(std::declval<Network&>())) {
  Network network(world, stops);
  TILEWAY_TRY(network.failure());
  auto result = answer(network);
  if (network.stale()) {
    WorldState copy(world.mover);
    TILEWAY_TRY(world.clone_into(copy));
    return ask(copy, stops, answer);
  }
  TILEWAY_TRY(network.failure());
  return result;
}

}  // namespace tileway::detail::quests
