// The price of one step, for the few that are judged outside a search: those at doors and those being walked.
#pragma once

#include "core/directions.hpp"
#include "tileway/costs.hpp"
#include "tileway/geometry.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail::quests {

inline Cell cell_after(Cell cell, Direction direction) {
  const auto dir = static_cast<Dir>(direction);
  return {cell.x + step_x[dir], cell.y + step_y[dir]};
}

inline bool is_diagonal(Direction direction) {
  return detail::is_diagonal(static_cast<Dir>(direction));
}

inline double step_length(const Mover& mover, Direction direction) {
  return is_diagonal(direction) ? mover.diagonal : 1;
}

/// `wall` for a step that is not allowed. `cost_at` gives the cost of entering a cell.
template <class CostAt>
double step_cost(const Mover& mover, Cell from, Direction direction, const CostAt& cost_at) {
  const Cell to = cell_after(from, direction);
  if (is_diagonal(direction) && mover.corners != Corners::always) {
    const bool one = cost_at(Cell{to.x, from.y}) < wall;
    const bool other = cost_at(Cell{from.x, to.y}) < wall;
    if (mover.corners == Corners::never ? !(one && other) : !(one || other)) return wall;
  }
  return cost_at(to) * step_length(mover, direction);
}

}  // namespace tileway::detail::quests
