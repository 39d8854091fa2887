// From a search's nodes to a path's cells and cost.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "map/nav_grid.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail {

struct StepCounts {
  std::size_t straight = 0;
  std::size_t diagonal = 0;
};

/// Writes every cell of the path through `nodes`, which run from its end to its start. Between two nodes a
/// path sweeps first and then follows a ray.
StepCounts write_cells(std::span<const Cell> nodes, Moves moves, std::vector<Cell>& cells);

/// The cost of a path with the mover's own lengths, free of the rounding that searches count with.
double price(const NavGrid& grid, const Mover& mover, std::span<const Cell> cells,
             std::optional<Direction> facing);
/// The same for a mover that turns freely over cells of one cost.
double price(double cost, const Mover& mover, StepCounts steps);

}  // namespace tileway::detail
