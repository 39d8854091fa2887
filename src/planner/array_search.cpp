#include "planner/array_search.hpp"

#include "core/errors.hpp"
#include "planner/query_checks.hpp"

namespace tileway::detail {

bool is_simple(const Mover& mover, Layout layout) {
  return layout == Layout::square && !minds_turns(mover) && !UnitCosts::needed_by(GridRules(mover));
}

ArraySearch::ArraySearch(int width, int height, Layout layout, Mover mover)
    : mover_(std::move(mover)),
      ground_(width, height, {}, layout),
      grid_(ground_, GridRules(mover_), NavGrid::Use::one_search),
      job_(ground_, grid_, mover_) {}

bool ArraySearch::suits(const CostArray& array, const Mover& mover) const {
  const Lattice& lattice = ground_.lattice();
  return lattice.bounds() == Rect(0, 0, array.width, array.height) &&
         lattice.shape().layout() == array.layout && mover_ == mover;
}

Result<> ArraySearch::load(const ArrayCosts& costs) {
  TILEWAY_TRY(costs.fill(ground_));
  grid_.rebuild();
  return {};
}

Result<> ArraySearch::load(const ArrayCosts& costs, const CostRange& range, Cell origin) {
  const Lattice& lattice = ground_.lattice();
  const bool needs_costs = !range.uniform() || range.cheapest() == 0;  // jumps over one cost never read it
  if (needs_costs) TILEWAY_TRY(costs.fill(ground_, origin));
  const auto width = static_cast<CellId>(lattice.width());
  for (int y = 0; y < lattice.height(); ++y) {
    const CellId first = lattice.id({0, y});
    if (needs_costs) {
      ground_.read_open(first, width, grid_.open_to_fill() + first);
    } else {
      costs.read_open({origin.x, origin.y + y}, width, grid_.open_to_fill() + first);
    }
  }
  grid_.rebuild_from_open(range);
  return {};
}

Result<Path> ArraySearch::find(const Query& query) {
  TILEWAY_TRY(check_query(grid_, query));
  Path path;
  TILEWAY_TRY(job_.answer(query, path));
  return path;
}

}  // namespace tileway::detail
