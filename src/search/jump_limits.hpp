// When a search may jump, and how far.
#pragma once

#include <algorithm>

#include "map/cost_range.hpp"
#include "search/metric.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail {

/// The cells that one word of a board covers.
inline constexpr unsigned ray_window = 56;
inline constexpr unsigned sweep_window = 28;
inline constexpr unsigned longest_ray = 4 * ray_window;
inline constexpr unsigned longest_sweep = 8 * sweep_window;
/// A sweep that leads away from the goal and has found this many successors reads no further word.
inline constexpr unsigned enough_successors = 8;

// Bucket widths, in typical cell costs. Wider ones make longer batches and more repeated expansions.
inline constexpr double uniform_bucket = 2;
inline constexpr double weighted_bucket = 1;

/// Jumping drops a move because another is cheaper, so that difference must survive rounding.
inline bool can_jump(const Mover& mover, double cheapest, double dearest) {
  return cheapest >= least_precise_cost && dearest * 0x1p-27 <= cheapest &&
         (mover.moves == Moves::four || mover.diagonal < 1.99);
}

/// Up to this f, a jump search for one goal takes the same nodes whatever lies in cells of a higher f.
///
/// Such cells decide only which rays are live, and a ray that they make live ends among them. That shows
/// nearer by in two ways: a live ray makes a node after `longest_ray` cells, and live rays can end a sweep
/// that leads away after `sweep_window` cells. Neither node has an f below this.
inline double local_f(const Mover& mover, const CostRange& range, double least_f) {
  const double ray = range.cheapest() * longest_ray;
  if (!range.uniform()) return ray;
  const double sweep = range.cheapest() * sweep_window;
  const double rise_per_step = mover.moves == Moves::four ? 2 : 2 * (mover.diagonal - 1);
  return std::min(ray, std::max(sweep, least_f + (sweep * rise_per_step)));
}

}  // namespace tileway::detail
