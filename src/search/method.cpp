#include "search/method.hpp"

#include <algorithm>
#include <limits>

#include "search/direct_way.hpp"
#include "search/jump_limits.hpp"

namespace tileway::detail {
namespace {

constexpr double cell_bucket = 0.5;      // in typical cell costs
constexpr double stepping_detour = 4.1;  // in cheapest cells

}  // namespace

unsigned steps_apart(const Lattice& lattice, const Task& task) {
  const Cell from = lattice.cell(task.start);
  int least = std::numeric_limits<int>::max();
  for (const CellId goal : task.goals.first(std::min<std::size_t>(task.goals.size(), 16)))
    least = std::min(least, rows_or_columns_apart(from, lattice.cell(goal)));
  return static_cast<unsigned>(least);
}

Method Methods::choose(const Task& task, bool has_blockers, bool may_step) const {
  using Space = Method::Space;
  const CostRange& range = grid_.cost_range();
  const double cheapest = range.cheapest();
  Method method{Space::cells,        exact_,          cheapest, range.typical() * cell_bucket,
                1 / exact_.straight, grid_.is_plain()};
  if (pays_for_turns(mover_)) {
    method.space = Space::headings;
    method.least_cost *= mover_.turns.straight_factor;
    return method;
  }
  if (task.plain_a_star || cheapest == 0 || !grid_.lattice().shape().is_square()) return method;
  if (may_step && range.typical() < 1.5 * cheapest) {  // on dearer ground, every path seems a detour
    method.longest_detour = stepping_detour * cheapest;
    return method;
  }
  if (task.dearest_source || task.counts_turns(mover_)) {
    if (has_blockers ||
        !can_jump(mover_, cheapest, std::max(range.dearest(), task.dearest_source.value_or(0))))
      return method;
    method.space = Space::fill;
    if (range.uniform()) method.bucket_width = range.typical() * uniform_bucket;
    return method;
  }
  if (task.floods()) return method;
  if (range.uniform() && grid_.is_plain())
    return {Space::uniform_jumps, for_jumps_, 1, uniform_bucket, cheapest};
  if (can_jump(mover_, cheapest, range.dearest())) {
    method.space = Space::weighted_jumps;
    method.bucket_width = range.typical() * weighted_bucket;
  }
  return method;
}

}  // namespace tileway::detail
