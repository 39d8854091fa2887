// The checks that every public call makes of its arguments, with their messages.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/lattice.hpp"
#include "tileway/costs.hpp"
#include "tileway/mover.hpp"
#include "tileway/result.hpp"

namespace tileway::detail {

inline bool is_cost(double cost) {
  return cost >= 0;
}  // false for NaN
/// -0 would count as a cost of its own where costs are compared by their bits.
inline double without_sign(double cost) {
  return cost + 0.0;
}

/// `what` names the owner of the cost, such as "cell (1, 2)".
Error bad_cost(double cost, const std::string& what);
std::string terrain_name(Terrain terrain);

Result<> check_size(int width, int height);
Result<> check_length(std::size_t length, int width, int height, std::string_view what);
Result<> check_terrain_cost(Terrain terrain, double cost);
/// Refuses the number 5 where the map has only the character '5', which it would silently fail to match.
Result<> check_not_meant_as_digit(Terrain terrain, const CostTable& map_costs);
Result<> check_area(const Lattice& lattice, Rect area);
Result<> check_threads(int threads);
Result<> check_layout(Layout layout);
Result<> check_mover(const Mover& mover, Layout layout = Layout::square);

/// Also safe for a number that is no Direction.
inline bool is_among(Direction direction, DirSet set) {
  return static_cast<Dir>(direction) < 8 && has(set, static_cast<Dir>(direction));
}

/// `what` names the cell's role, such as "the start".
Error off_map(const Lattice& lattice, Cell cell, std::string_view what);
inline Result<> check_cell(const Lattice& lattice, Cell cell, std::string_view what) {
  if (lattice.bounds().contains(cell)) return {};
  return off_map(lattice, cell, what);
}
inline Result<> check_cells(const Lattice& lattice, std::span<const Cell> cells, std::string_view what) {
  for (const Cell cell : cells) {
    if (!lattice.bounds().contains(cell)) return off_map(lattice, cell, what);
  }
  return {};
}

}  // namespace tileway::detail
