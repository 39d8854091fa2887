// What the handles of one World share.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "map/grid_rules.hpp"
#include "quest/portal_graph.hpp"
#include "tileway/planner.hpp"
#include "tileway/world.hpp"

namespace tileway::detail::quests {

class WorldState {
 public:
  struct Entry {
    std::string name;
    Map map;
    std::optional<Planner> planner{};  ///< Made when the map is first needed.
  };

  explicit WorldState(const Mover& unit) : mover(unit), body(unit) {}
  static WorldState& of(const World& world) { return *world.state_; }

  [[nodiscard]] Result<> check(int map) const;
  /// `what` opens the message, as in "the start".
  [[nodiscard]] Result<> check(Place place, std::string_view what) const;
  PortalGraph& graph();
  Result<Planner*> planner(int map);
  /// Fills an empty world with the same portals and a clone of each map.
  Result<> clone_into(WorldState& copy) const;

  std::mutex mutex;  ///< Guards all that follows.
  const Mover mover;
  const GridRules body;  ///< Tells which cells the unit covers.
  std::vector<Entry> maps;
  std::map<std::string, int, std::less<>> numbers;
  std::vector<Portal> portals;
  std::optional<PortalGraph> built_graph;  ///< Dropped when a map or portal is added.
};

}  // namespace tileway::detail::quests
