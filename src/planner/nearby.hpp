// Short paths on a caller's array, without setting up the rest of it.
#pragma once

#include <optional>

#include "map/array_costs.hpp"
#include "tileway/mover.hpp"
#include "tileway/path.hpp"

namespace tileway::detail {

/// The path, cell for cell, that a search of the whole array would give, if the cells round its ends settle
/// that. The mover is_simple(), and `range` is that of all the costs.
std::optional<Path> find_nearby(const ArrayCosts& costs, const CostRange& range, Cell start, Cell goal,
                                const Mover& mover);

}  // namespace tileway::detail
