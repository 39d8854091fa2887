// What the handles of one map share: its ground, and a grid for each kind of unit that uses it.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include "core/edit_lock.hpp"
#include "core/errors.hpp"
#include "map/ground.hpp"
#include "map/nav_grid.hpp"
#include "tileway/map.hpp"

namespace tileway::detail {

class MapState {
 public:
  explicit MapState(Ground ground) : ground_(std::move(ground)) {}

  static Map make_map(Ground ground) { return Map(std::make_shared<MapState>(std::move(ground))); }
  static MapState& of(const Map& map) { return *map.state_; }

  /// Hold this while reading the ground or a grid. The lattice never changes and needs no lock.
  [[nodiscard]] std::shared_lock<EditLock> lock_for_reading() const { return std::shared_lock(lock_); }
  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  /// The grid for these rules, which follows every edit for as long as it is held. Hold the Map as well.
  /// Call it under lock_for_reading().
  std::shared_ptr<const NavGrid> grid(const GridRules& rules);

  /// `make` edits the ground and returns a Result of the area or Change, or an error if it changed nothing.
  template <class Make>
  Result<> edit(Make make) {
    return guarded([&]() -> Result<> {
      const std::scoped_lock lock(lock_);
      const auto change = make(ground_);
      TILEWAY_TRY(change);
      repair_grids(*change);
      return {};
    });
  }

  /// Within an edit, before it changes a barrier: the repair that follows must not need memory.
  void make_room_for_barriers();

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  void repair_grids(Change change);

  mutable EditLock lock_;
  Ground ground_;
  std::uint64_t revision_ = 0;

  mutable std::mutex grids_mutex_;  // between readers; an edit excludes them all
  std::vector<std::weak_ptr<NavGrid>> grids_;
  std::shared_ptr<NavGrid> latest_grid_;  // kept so that repeated one-call queries set up once
  std::uint64_t latest_asked_at_ = 0;
};

}  // namespace tileway::detail
