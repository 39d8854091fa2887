#include "search/beeline.hpp"

#include <algorithm>
#include <cstdlib>

namespace tileway::detail {
namespace {

/// With turn options, or off squares, any beeline is quicker than a search. This bounds one node's work.
constexpr int longest_beeline = 512;

}  // namespace

Cell Beeline::nearest_goal(const Lattice& lattice, Cell start, std::span<const CellId> goals) const {
  CellId nearest = goals[0];
  double least = wall;
  for (const CellId id : goals) {
    const Spot apart = shape_.spot(lattice.cell(id)) - shape_.spot(start);
    const double length =
        length_(shape_, static_cast<int>(std::abs(apart.x)), static_cast<int>(std::abs(apart.y)));
    nearest = length < least ? id : nearest;
    least = std::min(least, length);
  }
  return lattice.cell(nearest);
}

bool Beeline::find(const NavGrid& grid, LegalMoves legal, const Task& task) {
  // A goal further off may take fewer turns.
  if (task.aim != Aim::path || task.plain_a_star || (minds_turns(mover_) && task.goals.size() > 1))
    return false;
  const Lattice& lattice = grid.lattice();
  const Cell start = lattice.cell(task.start);
  const double cheapest = grid.cost_range().cheapest();
  const double* const costs = grid.cost_range().uniform() ? nullptr : grid.costs();
  const auto is_clear = [&](Cell from, Dir dir, Cell to) {
    return has(legal.from(lattice.id(from)), dir) && (costs == nullptr || costs[lattice.id(to)] == cheapest);
  };
  return find(start, nearest_goal(lattice, start, task.goals), task.facing, cheapest, is_clear) &&
         cost_ <= task.cost_limit;
}

bool Beeline::is_worth_trying(Cell start, Cell goal) const {
  if (start == goal || mover_.turns.straight_factor < 1) return false;  // a discount can favour a longer way
  if (shape_.is_square() && !minds_turns(mover_)) return is_near(start, goal);
  return rows_or_columns_apart(start, goal) <= longest_beeline;
}

// A way that must turn at once may be beaten by one that goes straight on.
bool Beeline::suits(const DirectWay& way, std::optional<Direction> facing) const {
  return !facing || !minds_turns(mover_) ||
         static_cast<Dir>(*facing) == (way.sweep_steps > 0 ? way.sweep : way.ray);
}

bool Beeline::set_cost(const DirectWay& way, double cheapest) {
  steps_ = {};
  (has(shape_.corner_steps(), way.sweep) ? steps_.diagonal : steps_.straight) += way.sweep_steps;
  (has(shape_.corner_steps(), way.ray) ? steps_.diagonal : steps_.straight) += way.ray_steps;
  cost_ = price(cheapest, mover_, steps_) + (way.bends() ? mover_.turns.cost : 0);
  return cost_ != wall;
}

void Beeline::write(Path& path) const {
  path.cells.assign(cells_.data(), cells_.data() + count_);
  path.cost = cost_;
}

}  // namespace tileway::detail
