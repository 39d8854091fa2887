// The shortest way across open ground: a run of steps in one direction, and a run in another.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/layout.hpp"
#include "tileway/geometry.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail {

inline int rows_or_columns_apart(Cell a, Cell b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// It sweeps and then follows a ray, as in jump_rules.hpp. Its steps in any other order are as short.
struct DirectWay {
  Dir sweep;
  unsigned sweep_steps;
  Dir ray;
  unsigned ray_steps;

  /// On squares.
  DirectWay(Cell from, Cell to, Moves moves) {
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const auto across = static_cast<unsigned>(std::abs(dx));
    const auto along = static_cast<unsigned>(std::abs(dy));
    const Dir horizontal = dx < 0 ? left : right;
    const Dir vertical = dy < 0 ? up : down;
    const bool four = moves == Moves::four;
    sweep = four ? vertical : between(horizontal, vertical);
    sweep_steps = four ? along : std::min(across, along);
    ray = four || across > along ? horizontal : vertical;
    ray_steps = four ? across : std::max(across, along) - sweep_steps;
  }

  static DirectWay on(Shape shape, Cell from, Cell to, Moves moves) {
    if (shape.is_square()) return {from, to, moves};
    const Spot apart = shape.spot(to) - shape.spot(from);
    DirectWay way({}, {static_cast<int>(apart.x), static_cast<int>(apart.y)}, Moves::eight);
    way.ray_steps /= 2;  // a straight step crosses two spots
    if (!has(moves == Moves::four ? shape.side_steps() : shape.steps(), way.ray)) {
      // Without that step, the two diagonals beside it make one.
      way.sweep_steps += way.ray_steps;
      way.ray = toward((2 * step_x[way.ray]) - step_x[way.sweep], (2 * step_y[way.ray]) - step_y[way.sweep]);
    }
    return way;
  }

  [[nodiscard]] bool bends() const { return sweep_steps > 0 && ray_steps > 0; }
  void swap_runs() {
    std::swap(sweep, ray);
    std::swap(sweep_steps, ray_steps);
  }
};

}  // namespace tileway::detail
