// Crossing open ground of one cost, where cheapest paths bend only at the corners of walls.
//
// A *direct* way sweeps and then follows a ray, as in jump_rules.hpp. From any cell to any other, some
// cheapest path is direct or goes directly to one of the jump points that a scan from the first cell finds:
// its *links*. So between a start and a goal, some cheapest path is direct, or joins a link of each, or
// passes one link of the start that the goal reaches directly.
//
// Where costs vary or there are barriers, each rough cell counts as a corner, and a direct way may end at one
// but not leave it. The cells on such a way have one cost and its steps are legal both ways, so all of that
// still holds for ends that are not rough.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "index/weights.hpp"
#include "map/nav_grid.hpp"
#include "search/direct_way.hpp"

namespace tileway::detail {

/// Whether it is of squares of one cost with no barriers, so that every way back costs the same.
bool is_even(const NavGrid& grid);

/// Whether an open cell is a jump point for a direction in which it can be entered, or a trap of barriers.
inline bool is_corner(const NavGrid& grid, CellId id) {
  const DirSet moves = grid.moves()[id];
  if (moves == 0) return grid.has_barriers();
  const DirSet arrivals = ((moves & 0x33U) << 2U) | ((moves & 0xCCU) >> 2U);
  return (grid.jump_boards().jump_points()[id] & arrivals) != 0;
}

/// Whether nothing blocks the direct way.
bool is_direct(const NavGrid& grid, Cell from, Cell to);

/// Holds every cell of every path between two ends that is shorter than a limit.
struct Oval {
  OpenGround open_ground;
  std::array<Cell, 2> ends;
  double limit;

  [[nodiscard]] bool holds(Cell cell) const {
    return open_ground(ends[0], cell) + open_ground(cell, ends[1]) < limit;
  }
};

/// Appends the links of an open cell. Given an oval with the cell as an end, it may miss those outside.
void scan_links(const NavGrid& grid, Cell from, std::vector<CellId>& links, const Oval* oval = nullptr);

}  // namespace tileway::detail
