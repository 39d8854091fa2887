// What to search for.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tileway/costs.hpp"
#include "tileway/geometry.hpp"

namespace tileway {

/// Where a path may end. Given several cells, it goes to the one that is cheapest to reach.
class Goal {
 public:
  Goal() = default;
  Goal(Cell cell) : only_(cell) {}
  Goal(int x, int y) : only_(Cell{x, y}) {}

  static Goal any_of(std::vector<Cell> cells) {
    Goal goal;
    goal.several_ = std::move(cells);
    return goal;
  }
  /// Every cell that holds this terrain when the search runs.
  static Goal on_terrain(Terrain terrain) {
    Goal goal;
    goal.terrain_ = terrain;
    return goal;
  }

  [[nodiscard]] std::span<const Cell> cells() const {
    return only_ ? std::span<const Cell>(&*only_, 1) : std::span<const Cell>(several_);
  }
  [[nodiscard]] std::optional<Terrain> terrain() const { return terrain_; }

 private:
  std::optional<Cell> only_;  // kept apart so that the usual goal allocates nothing
  std::vector<Cell> several_;
  std::optional<Terrain> terrain_;
};

struct Query {
  Cell start{};
  Goal goal{};
  /// The direction from which the first step may be a turn.
  std::optional<Direction> facing{};
};

}  // namespace tileway
