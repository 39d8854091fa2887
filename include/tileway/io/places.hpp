// Places as people write them: by the editor's coordinates, in metres or by name.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "tileway/geometry.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/result.hpp"

namespace tileway::io {

/// The cells that `text` stands for, of which there is at least one. It may be:
///
/// - `3,4`, in the editor's coordinates
/// - `1.5m,-2m`, on a ROS map
/// - the name or class of markers, in any letter case, or `#` and the id of one
/// - a symbol
Result<std::vector<Cell>> find_cells(const Grid& grid, std::string_view text);
/// The same where it must be a single cell.
Result<Cell> find_cell(const Grid& grid, std::string_view text);

/// What the editor calls a cell of the grid.
[[nodiscard]] inline Cell editor_cell(const Grid& grid, Cell cell) {
  return {cell.x + grid.origin.x, cell.y + grid.origin.y};
}

/// The centre of a cell in metres, if the grid has a pose.
[[nodiscard]] std::optional<Point> metres_of(const Grid& grid, Cell cell);
/// The cell that holds a position in metres, if there is one.
[[nodiscard]] std::optional<Cell> cell_at(const Grid& grid, Point metres);

}  // namespace tileway::io
