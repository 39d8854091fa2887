// A search on all or part of a caller's array of costs, with no Map.
#pragma once

#include "map/array_costs.hpp"
#include "map/nav_grid.hpp"
#include "planner/job.hpp"
#include "tileway/cost_array.hpp"

namespace tileway::detail {

/// The memory for one size of area and one mover.
class ArraySearch {
 public:
  ArraySearch(int width, int height, Layout layout, Mover mover);

  [[nodiscard]] bool suits(const CostArray& array, const Mover& mover) const;

  /// Reads and checks the whole array.
  Result<> load(const ArrayCosts& costs);
  /// For a mover that is_simple(), and no occupants. Reads the cells from `origin` on, of an array whose
  /// range is known.
  Result<> load(const ArrayCosts& costs, const CostRange& range, Cell origin = {});
  /// In cells that count from the origin.
  Result<Path> find(const Query& query);

 private:
  Mover mover_;
  Ground ground_;
  NavGrid grid_;
  Job job_;
};

/// Whether it covers one square and turns freely.
bool is_simple(const Mover& mover, Layout layout);

}  // namespace tileway::detail
