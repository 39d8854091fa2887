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

  /// Wherever the unit is off the area, and one step would take it onto the area if that were open ground: at
  /// a tree to fell, or a building. Thin walls and the corner rule count, and one-way cells do not.
  static Goal next_to(Rect area) {
    Goal goal;
    goal.area_ = area;
    return goal;
  }
  /// Widens the goal to every position whose distance() from one of its cells is from `least` to `most`.
  /// The cells themselves may be walls.
  [[nodiscard]] Goal within(double most, double least = 0) const {
    Goal goal = *this;
    goal.most_ = most;
    goal.least_ = least;
    return goal;
  }

  [[nodiscard]] std::span<const Cell> cells() const {
    return only_ ? std::span<const Cell>(&*only_, 1) : std::span<const Cell>(several_);
  }
  [[nodiscard]] std::optional<Terrain> terrain() const { return terrain_; }
  [[nodiscard]] std::optional<Rect> area() const { return area_; }
  [[nodiscard]] double most_distance() const { return most_; }
  [[nodiscard]] double least_distance() const { return least_; }

 private:
  std::optional<Cell> only_;  // kept apart so that the usual goal allocates nothing
  std::vector<Cell> several_;
  std::optional<Terrain> terrain_;
  std::optional<Rect> area_;
  double most_ = 0;
  double least_ = 0;
};

/// Who else is on the map, for one query. Cells under the unit at its start are ignored, so one list of all
/// units serves each of them.
struct Occupied {
  std::vector<Cell> blockers{};  ///< As if they were walls, for the corner rule too.
  std::vector<Cell> no_stop{};   ///< May be crossed, but no path ends on them.

  [[nodiscard]] bool empty() const { return blockers.empty() && no_stop.empty(); }
};

struct Query {
  Cell start{};
  Goal goal{};
  /// The direction from which the first step may be a turn.
  std::optional<Direction> facing{};
  Occupied occupied{};
  /// Paths that cost more do not count.
  double cost_limit = wall;
  /// If no goal can be reached, go to the reachable cell at the least distance() from one, and of those to
  /// the cheapest.
  bool nearest = false;
  /// From a blocked start, first walk straight to the nearest open cell, and of those to the one that gives
  /// the best path. That walk costs only its last step, and nothing for its turns.
  bool escape = false;
};

}  // namespace tileway
