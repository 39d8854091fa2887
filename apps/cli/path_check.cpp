#include "path_check.hpp"

#include <algorithm>
#include <cstdlib>

namespace tileway::cli {
namespace {

bool may_pass_corner(const Map& map, Corners corners, Cell from, Cell to) {
  const bool one_open = map.cost({to.x, from.y}) != wall;
  const bool other_open = map.cost({from.x, to.y}) != wall;
  return corners == Corners::always ||
         (corners == Corners::one ? one_open || other_open : one_open && other_open);
}

}  // namespace

std::optional<double> walking_cost(const Map& map, const Mover& mover, std::span<const Cell> cells) {
  if (std::ranges::any_of(cells, [&](Cell cell) { return map.cost(cell) == wall; })) return std::nullopt;
  double total = 0;
  Cell heading;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    const Cell from = cells[at - 1];
    const Cell to = cells[at];
    const Cell step{to.x - from.x, to.y - from.y};
    const bool diagonal = step.x != 0 && step.y != 0;
    if (std::max(std::abs(step.x), std::abs(step.y)) != 1) return std::nullopt;
    if (diagonal && (mover.moves == Moves::four || !may_pass_corner(map, mover.corners, from, to))) {
      return std::nullopt;
    }
    const double cost = map.cost(to) * (diagonal ? mover.diagonal : 1);
    if (step == heading) {
      total += cost * mover.turns.straight_factor;
    } else {
      total += cost + (at == 1 ? 0 : mover.turns.cost);
    }
    heading = step;
  }
  return total;
}

}  // namespace tileway::cli
