// Where a search may end. Besides what the loop asks of them, goals tell a jump search where it must not
// jump past: see jump_space.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/lattice.hpp"
#include "search/marks.hpp"
#include "search/metric.hpp"

namespace tileway::detail {

/// The one of `sweeps` that leads from one square toward another, if any does.
inline DirSet sweep_between(Cell from, Cell to, DirSet sweeps) {
  return bit(toward(sweeps == diagonals ? to.x - from.x : 0, to.y - from.y)) & sweeps;
}

/// One cell, on a map of squares.
class PointGoal {
 public:
  static constexpr bool has_marks = false;

  PointGoal(const Lattice& lattice, CellId id, Octile octile)
      : lattice_(&lattice), id_(id), at_(lattice.cell(id)), octile_(octile) {}

  [[nodiscard]] bool contains(CellId id) const { return id == id_; }
  [[nodiscard]] double estimate(CellId id) const {
    const Cell cell = lattice_->cell(id);
    return octile_(std::abs(cell.x - at_.x), std::abs(cell.y - at_.y));
  }

  [[nodiscard]] DirSet aimed_sweep(Cell from, DirSet sweeps) const {
    return sweep_between(from, at_, sweeps);
  }
  /// The straight directions in which a goal lies ahead.
  [[nodiscard]] DirSet aimed_rays(Cell from) const {
    return from.x == at_.x || from.y == at_.y ? bit(toward(at_.x - from.x, at_.y - from.y)) : 0;
  }
  [[nodiscard]] int steps_along_ray(Cell from, Dir /*ray*/, int /*most*/) const {
    return std::abs(at_.x - from.x) + std::abs(at_.y - from.y);
  }
  /// The steps, less one, after which a sweep comes level with the goal; huge if it never does.
  [[nodiscard]] unsigned steps_before_level(Cell from, Dir sweep) const {
    const int rows = (at_.y - from.y) * step_y[sweep];
    const int columns = is_diagonal(sweep) ? (at_.x - from.x) * step_x[sweep] : rows;
    return static_cast<unsigned>(std::min(rows, columns) - 1);
  }

 private:
  const Lattice* lattice_;
  CellId id_;
  Cell at_;
  Octile octile_;
};

/// For a flood.
struct NoGoal {
  [[nodiscard]] static bool contains(CellId /*id*/) { return false; }
  [[nodiscard]] static double estimate(CellId /*id*/) { return 0; }
};

/// A few rectangles of spots that together hold every goal.
class GoalBoxes {
 public:
  GoalBoxes() = default;
  GoalBoxes(const Lattice& lattice, std::span<const CellId> goals, Octile octile);

  [[nodiscard]] double distance(Shape shape, Cell cell, Octile octile) const {
    const auto x = static_cast<int>(shape.spot(cell).x);
    const auto y = static_cast<int>(shape.spot(cell).y);
    double least = wall;
    for (const Box& box : std::span(boxes_.data(), count_)) {
      least = std::min(least, octile(shape, gap(x, box.left, box.right), gap(y, box.top, box.bottom)));
    }
    if (!cuts_corners_) return least;
    const Box& box = boxes_[0];
    const unsigned side = octant(box.left + box.right - (2 * x), box.top + box.bottom - (2 * y));
    return std::max(least, octile.priced(nearest_along_[side] - along(side, cell, octile)));
  }
  /// On squares.
  [[nodiscard]] Cell nearest_in_first(Cell from) const {
    const Box& box = boxes_[0];
    return {std::clamp(from.x, box.left, box.right), std::clamp(from.y, box.top, box.bottom)};
  }

 private:
  struct Box {
    int left, top, right, bottom;
  };

  static int gap(int at, int first, int last) { return std::max(first - at, 0) + std::max(at - last, 0); }

  static unsigned octant(int dx, int dy) {
    return (dx < 0 ? 1U : 0U) | (dy < 0 ? 2U : 0U) | (std::abs(dx) < std::abs(dy) ? 4U : 0U);
  }
  /// Between two cells it differs by at most their distance, and by just that if they lie in this octant.
  static std::int64_t along(unsigned octant, Cell cell, Octile octile) {
    const int x = (octant & 1U) != 0 ? -cell.x : cell.x;
    const int y = (octant & 2U) != 0 ? -cell.y : cell.y;
    return (octant & 4U) != 0 ? octile.slope(y, x) : octile.slope(x, y);
  }

  std::array<Box, 4> boxes_{};
  std::size_t count_ = 0;
  // A disc fills no corner of its box. With the box alone, every way toward it would seem as good as the
  // best. The estimate that mends this never overshoots, but a step can lower it by more than its cost.
  bool cuts_corners_ = false;
  std::array<std::int64_t, 8> nearest_along_{};
};

/// Any number of goals, given as marks.
class MarkedGoals {
 public:
  static constexpr bool has_marks = true;

  /// With `ends_search` false the goals are only places to pass, and the search floods on.
  MarkedGoals(const Lattice& lattice, const Marks& marks, const GoalBoxes& boxes, Octile octile,
              bool ends_search)
      : lattice_(&lattice),
        marks_(&marks),
        boxes_(boxes),
        octile_(octile),
        ending_(ends_search ? Marks::goal : 0) {}

  [[nodiscard]] bool contains(CellId id) const { return (marks_->at(id) & ending_) != 0; }
  [[nodiscard]] double estimate(CellId id) const {
    return boxes_.distance(lattice_->shape(), lattice_->cell(id), octile_);
  }

  [[nodiscard]] const Marks& marks() const { return *marks_; }
  [[nodiscard]] DirSet aimed_sweep(Cell from, DirSet sweeps) const {
    return sweep_between(from, boxes_.nearest_in_first(from), sweeps);
  }
  [[nodiscard]] DirSet aimed_rays(Cell from) const { return marks_->directions_ahead(from); }
  [[nodiscard]] int steps_along_ray(Cell from, Dir ray, int most) const {
    return marks_->steps_to_next(from, ray, most);
  }

 private:
  const Lattice* lattice_;
  const Marks* marks_;
  GoalBoxes boxes_;
  Octile octile_;
  unsigned ending_;
};

}  // namespace tileway::detail
