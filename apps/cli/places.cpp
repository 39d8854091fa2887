#include "places.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "flags.hpp"
#include "tileway/io/places.hpp"

namespace tileway::cli {

std::vector<Cell> parse_cells(std::string_view flag, std::string_view value, const io::Grid& grid) {
  auto cells = io::find_cells(grid, value);
  if (!cells) refuse(flag, value, cells.error().message);
  return std::move(*cells);
}

Cell parse_cell(std::string_view flag, std::string_view value, const io::Grid& grid) {
  const auto cell = io::find_cell(grid, value);
  if (!cell) refuse(flag, value, cell.error().message);
  return *cell;
}

double parse_length(std::string_view flag, std::string_view value, const io::Grid& grid) {
  if (!value.ends_with('m')) return parse_number(flag, value);
  if (!grid.pose) refuse(flag, value, "only a ROS map has metres; give a number of cells");
  const double cells = parse_number(flag, value.substr(0, value.size() - 1)) / grid.pose->resolution;
  return std::round(cells * 1e9) / 1e9;  // 0.15 / 0.05 is a hair under 3
}

std::string cell_text(Cell cell, const io::Grid& grid) {
  const Cell shown = io::editor_cell(grid, cell);
  return fmt::format("{},{}", shown.x, shown.y);
}

}  // namespace tileway::cli
