// Crossing open ground of one cost, where cheapest paths bend only at the corners of walls.
//
// A *direct* way sweeps and then follows a ray, as in jump_rules.hpp. From any cell to any other, some
// cheapest path is direct or goes directly to one of the jump points that a scan from the first cell finds:
// its *links*. So between a start and a goal, some cheapest path is direct, or joins a link of each, or
// passes one link of the start that the goal reaches directly.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <vector>

#include "map/nav_grid.hpp"
#include "search/direct_way.hpp"

namespace tileway::detail {

/// Whether all of the above holds on this grid.
bool bends_only_at_corners(const NavGrid& grid);

/// Whether a cell is a jump point for a direction in which it can be entered.
inline bool is_corner(const NavGrid& grid, CellId id) {
  const DirSet moves = grid.moves()[id];
  const DirSet arrivals = ((moves & 0x33U) << 2U) | ((moves & 0xCCU) >> 2U);
  return (grid.jump_boards().jump_points()[id] & arrivals) != 0;
}

/// Whether nothing blocks the direct way.
bool is_direct(const NavGrid& grid, Cell from, Cell to);

/// Appends the links of an open cell.
void scan_links(const NavGrid& grid, Cell from, std::vector<CellId>& links);

}  // namespace tileway::detail
