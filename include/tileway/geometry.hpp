// Cells, rectangles and directions.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tileway {

/// x is the column and y the row, both from 0, with y growing downward.
struct Cell {
  int x = 0;
  int y = 0;

  friend bool operator==(Cell, Cell) = default;
};

/// The cells from (x, y) to (x + width - 1, y + height - 1).
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr Rect() = default;
  constexpr Rect(int left, int top, int columns = 1, int rows = 1)
      : x(left), y(top), width(columns), height(rows) {}
  /// A cell is a rectangle, so whatever takes an area takes a cell too.
  constexpr Rect(Cell cell) : Rect(cell.x, cell.y) {}

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.x >= x && cell.y >= y && std::int64_t{cell.x} - x < width &&
           std::int64_t{cell.y} - y < height;
  }

  friend bool operator==(Rect, Rect) = default;
};

/// As seen on the screen.
enum class Direction : std::uint8_t { right, down, left, up, down_right, down_left, up_left, up_right };

/// How cells lie next to one another. The names say which rows sit half a cell to the right, or which
/// columns half a cell lower, as Tiled's stagger axis and index do.
enum class Layout : std::uint8_t {
  square,
  /// Six steps of length 1: all but up and down for rows, all but left and right for columns.
  hex_odd_rows,
  hex_even_rows,
  hex_odd_columns,
  hex_even_columns,
  /// Isometric diamonds. The four slanting steps cross a side and have length 1. The other four pass a
  /// corner, and are the mover's diagonals.
  staggered_odd_rows,
  staggered_even_rows,
  staggered_odd_columns,
  staggered_even_columns,
};

/// "R", "D", "L", "U", "DR", "DL", "UL" or "UR" on squares; "E", "S", "W", "N", "SE" and so on elsewhere.
[[nodiscard]] std::string_view name(Direction direction, Layout layout = Layout::square);
/// The direction with either of its names, in either letter case.
[[nodiscard]] std::optional<Direction> direction_named(std::string_view text);

/// Where a step leads, if the layout has such a step. The cell may be off the map.
[[nodiscard]] std::optional<Cell> neighbour(Cell cell, Direction direction, Layout layout = Layout::square);
/// The step that leads from one cell to the other, if there is one.
[[nodiscard]] std::optional<Direction> direction_between(Cell from, Cell to, Layout layout = Layout::square);
/// In a straight line between the cells' centres, where a step across a side is 1. On hexes, in steps.
[[nodiscard]] double distance(Cell a, Cell b, Layout layout = Layout::square);

}  // namespace tileway
