// Combining the cells of a window, for each position of the window.
#pragma once

#include <algorithm>
#include <array>

#include "core/lattice.hpp"
#include "tileway/limits.hpp"

namespace tileway::detail {

/// Positions are taken this many at a time, so that the columns under them fit on the stack.
inline constexpr int window_chunk = 256;
template <class Value>
using WindowColumns = std::array<Value, window_chunk + (2 * (limits::unit_extent + 1))>;

/// Calls `visit(first, count)` for each stretch of a row, at most `window_chunk` long.
template <class Visit>
void for_each_chunk(Rect area, Visit visit) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; x += window_chunk) {
      visit(Cell{x, y}, std::min(window_chunk, area.x + area.width - x));
    }
  }
}

/// For each position in `area` whose `columns` x `rows` window is on the map, calls `put(id, value)` with
/// the `get(id)` of the window's cells combined. It costs columns + rows a position and allocates nothing.
template <class Get, class Combine, class Put>
void combine_windows(const Lattice& lattice, Rect area, int columns, int rows, Get get, Combine combine,
                     Put put) {
  WindowColumns<decltype(get(CellId{}))> down_columns;
  const Rect fitting{0, 0, lattice.width() - columns + 1, lattice.height() - rows + 1};
  for_each_chunk(overlap(area, fitting), [&](Cell first, int count) {
    const auto span = static_cast<CellId>(count + columns - 1);
    const CellId top = lattice.id(first);
    for (CellId i = 0; i < span; ++i) down_columns[i] = get(top + i);
    for (int row = 1; row < rows; ++row) {
      const CellId below = lattice.id({first.x, first.y + row});
      for (CellId i = 0; i < span; ++i) down_columns[i] = combine(down_columns[i], get(below + i));
    }
    for (CellId i = 0; i < static_cast<CellId>(count); ++i) {
      auto value = down_columns[i];
      for (CellId column = 1; column < static_cast<CellId>(columns); ++column)
        value = combine(value, down_columns[i + column]);
      put(top + i, value);
    }
  });
}

}  // namespace tileway::detail
