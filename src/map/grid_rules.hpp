// The part of a Mover that shapes its grid.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/layout.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail {

/// The mover without the options that the layout has no use for.
inline Mover settle(Mover mover, Layout layout) {
  if (Shape(layout).is_hex()) {
    mover.moves = Moves::four;  // which, as elsewhere, means the steps across sides
    mover.corners = Mover{}.corners;
    mover.diagonal = Mover{}.diagonal;
  }
  return mover;
}

/// Movers that agree on it share one grid.
struct GridRules {
  Moves moves;
  Corners corners;
  CostTable costs;
  int size;
  double radius;
  Clearance clearance;

  explicit GridRules(const Mover& mover)
      : moves(mover.moves),
        corners(mover.moves == Moves::four ? Corners::never : mover.corners),
        costs(mover.costs),
        size(mover.size),
        radius(mover.radius),
        clearance(mover.clearance.cost > 0 ? mover.clearance : Clearance{}) {}

  /// Whether a wall in another cell can close a position or raise its cost by distance.
  [[nodiscard]] bool is_round() const { return radius + clearance.distance > 0.5; }
  /// Whether the unit reaches into cells other than its own.
  [[nodiscard]] bool is_wide() const { return size > 1 || radius > 0.5; }
  /// How far from a cell its wall or cost can matter, in rows and columns.
  [[nodiscard]] int reach() const {
    return is_round() ? static_cast<int>(std::ceil(radius + clearance.distance - 0.5)) : size - 1;
  }
  /// Whether a unit at `position` is on any of `cell`.
  [[nodiscard]] bool covers(Cell position, Cell cell) const {
    if (radius <= 0.5) return Rect(position.x, position.y, size, size).contains(cell);
    const auto gap = [](int apart) { return std::max(0.0, std::abs(apart) - 0.5); };
    const double x = gap(cell.x - position.x);
    const double y = gap(cell.y - position.y);
    return (x * x) + (y * y) < radius * radius;
  }
  /// The same for any cell of an area that has some.
  [[nodiscard]] bool covers_any(Cell position, Rect area) const {
    return covers(position, {std::clamp(position.x, area.x, area.x + area.width - 1),
                             std::clamp(position.y, area.y, area.y + area.height - 1)});
  }
  /// Holds every position at which the unit is on some cell of the area.
  [[nodiscard]] Rect positions_near(Rect area) const {
    const int before = radius > 0.5 ? static_cast<int>(std::ceil(radius - 0.5)) : size - 1;
    const int both = radius > 0.5 ? 2 * before : before;
    return {area.x - before, area.y - before, area.width + both, area.height + both};
  }

  friend bool operator==(const GridRules&, const GridRules&) = default;
};

}  // namespace tileway::detail
