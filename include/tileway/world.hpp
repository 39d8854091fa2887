// Maps joined by portals.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/geometry.hpp"
#include "tileway/index.hpp"
#include "tileway/map.hpp"
#include "tileway/mover.hpp"
#include "tileway/path.hpp"
#include "tileway/result.hpp"

namespace tileway {

namespace detail::quests {
class WorldState;
}

/// A cell of one of a world's maps, which are numbered from 0 as they are added.
struct Place {
  int map = 0;
  Cell cell{};

  friend bool operator==(Place, Place) = default;
};

/// A hop between two places, on one map or two. Standing on an end does not force the hop, and an end that
/// is blocked cannot be used.
struct Portal {
  Place from{};
  Place to{};
  double cost = 0;  ///< The whole price of the hop: the cell entered adds nothing.
  bool one_way = false;
};

/// A step to a neighbouring cell, or a hop through a portal.
struct Move {
  static constexpr int no_portal = -1;

  Place to{};
  double cost = 0;
  Direction direction{};           ///< Of a step.
  int portal = no_portal;          ///< Of a hop. Portals are numbered from 0 as they are added.
  Layout layout = Layout::square;  ///< Of a step's map.

  [[nodiscard]] bool is_hop() const { return portal != no_portal; }

  friend bool operator==(const Move&, const Move&) = default;
};

/// A direction's name, or "P0" for a hop through the first portal.
[[nodiscard]] std::string name(const Move& move);

struct Route {
  Status status = Status::unreachable;
  double cost = 0;
  std::vector<Move> moves{};

  [[nodiscard]] bool found() const { return status == Status::found; }
};

/// Maps and portals as one kind of unit travels them. It sees its maps' latest edits and never makes any.
///
/// A World is a handle: copies refer to the same world, which keeps its maps alive. Every member may be
/// called from any thread, and calls take turns; to plan side by side, give each thread a world of its own
/// over the same maps.
class World {
 public:
  /// A turn cost or straight factor is refused. With `turns.fewest`, each stretch between two hops or
  /// objectives has the fewest turns.
  static Result<World> create(const Mover& mover = {});

  // There are no moves, so no handle is ever empty.
  World(const World&) = default;
  World& operator=(const World&) = default;
  ~World() = default;

  /// Returns the map's number. A map that the mover cannot use, such as hexes for a large unit, is refused.
  Result<int> add_map(std::string_view name, const Map& map);
  /// Returns the portal's number.
  Result<int> add_portal(const Portal& portal);
  /// As Planner::use_index(), for one of the maps. It is not used on a map where a quest has doors.
  Result<> use_index(int map, const Index& index);

  [[nodiscard]] const Mover& mover() const;
  [[nodiscard]] int map_count() const;
  [[nodiscard]] std::optional<int> map_named(std::string_view name) const;
  [[nodiscard]] Result<std::string> map_name(int number) const;
  [[nodiscard]] Result<Map> map(int number) const;
  [[nodiscard]] Result<std::vector<Portal>> portals() const;
  /// Grows with every map or portal added and every edit of a map.
  [[nodiscard]] std::uint64_t revision() const;

  /// A cheapest way from one place to another.
  [[nodiscard]] Result<Route> route(Place from, Place to) const;

 private:
  friend class detail::quests::WorldState;
  explicit World(std::shared_ptr<detail::quests::WorldState> state) : state_(std::move(state)) {}

  std::shared_ptr<detail::quests::WorldState> state_;
};

}  // namespace tileway
