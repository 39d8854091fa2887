// The most direct way between two squares, which most short paths take.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "core/directions.hpp"
#include "tileway/geometry.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail {

/// Further apart, jumping is quicker than trying each step.
inline bool is_near(Cell a, Cell b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= 32;
}

/// Gives `step` each cell and direction on the way, the sweeps first, until it returns false. Returns whether
/// the way was followed to its end.
template <class Step>
bool follow_beeline(Cell from, Cell to, Moves moves, Step step) {
  if (!is_near(from, to)) return false;
  while (from != to) {
    const bool vertical = moves == Moves::four && from.y != to.y;
    const Dir dir = toward(vertical ? 0 : to.x - from.x, to.y - from.y);
    if (!step(from, dir)) return false;
    from = {from.x + step_x[dir], from.y + step_y[dir]};
  }
  return true;
}

}  // namespace tileway::detail
