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

enum class Direction : std::uint8_t { right, down, left, up, down_right, down_left, up_left, up_right };

/// "R", "D", "L", "U", "DR", "DL", "UL" or "UR".
[[nodiscard]] std::string_view name(Direction direction);
/// The direction with that name, in either letter case.
[[nodiscard]] std::optional<Direction> direction_named(std::string_view text);

}  // namespace tileway
