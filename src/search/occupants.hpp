// Marking where other units stand.
#pragma once

#include <span>

#include "map/nav_grid.hpp"
#include "search/marks.hpp"

namespace tileway::detail {

/// Marks as blocked the positions at which the unit would be on a blocker, and forbids the moves that this
/// spoils. Blockers under the unit at `start` are ignored.
void mark_blockers(const NavGrid& grid, Cell start, std::span<const Cell> blockers, Marks& marks);
/// The same for cells that may be crossed but not stopped on.
void mark_no_stop(const NavGrid& grid, Cell start, std::span<const Cell> cells, Marks& marks);

}  // namespace tileway::detail
