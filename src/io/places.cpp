#include "tileway/io/places.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include "core/errors.hpp"
#include "io/text.hpp"

namespace tileway::io {
namespace {

using detail::parse_number;
using detail::trimmed;

std::string pair_text(std::int64_t x, std::int64_t y) {
  return std::to_string(x) + "," + std::to_string(y);
}

std::string range_advice(const Grid& grid) {
  const Cell last = editor_cell(grid, {grid.width - 1, grid.height - 1});
  return "give X,Y with the column X from " + std::to_string(grid.origin.x) + " to " +
         std::to_string(last.x) + " and the row Y from " + std::to_string(grid.origin.y) + " to " +
         std::to_string(last.y);
}

Error no_such_place(const Grid& grid) {
  std::string cause = "this is no cell; " + range_advice(grid);
  if (grid.pose) cause += ", or metres as in 1.5m,-2m";
  std::set<std::string> names;
  for (const Marker& marker : grid.markers) names.insert(marker.name.empty() ? marker.kind : marker.name);
  names.erase("");
  if (!names.empty()) cause += ", or one of " + detail::listed({names.begin(), names.end()});
  return tileway::detail::invalid(cause);
}

Result<std::vector<Cell>> at_coordinates(const Grid& grid, std::int64_t x, std::int64_t y) {
  x -= grid.origin.x;
  y -= grid.origin.y;
  if (x >= 0 && y >= 0 && x < grid.width && y < grid.height)
    return std::vector{Cell{static_cast<int>(x), static_cast<int>(y)}};
  return Error{ErrorCode::off_map, "this cell is off the map " + grid.source + "; " + range_advice(grid)};
}

Result<std::vector<Cell>> at_metres(const Grid& grid, Point metres) {
  if (!grid.pose) return tileway::detail::invalid("only a ROS map has metres; " + range_advice(grid));
  if (const auto cell = cell_at(grid, metres)) return std::vector{*cell};
  const auto centre_text = [&](Cell cell) {
    const Point centre = *metres_of(grid, cell);
    return tileway::detail::to_text(std::round(centre.x * 1e3) / 1e3) + "m," +
           tileway::detail::to_text(std::round(centre.y * 1e3) / 1e3) + "m";
  };
  return Error{ErrorCode::off_map, "this position is off the map " + grid.source + ", which runs from " +
                                       centre_text({0, grid.height - 1}) + " to " +
                                       centre_text({grid.width - 1, 0})};
}

/// An exact name wins over a class, and that over another letter case.
std::vector<Cell> markers_called(const Grid& grid, std::string_view text) {
  const std::string lower = detail::lower_case(text);
  const auto rank_of = [&](const Marker& marker) {
    if (marker.name == text || (text.starts_with('#') && text.size() > 1 && marker.id == text.substr(1)))
      return 3;
    if (marker.kind == text) return 2;
    return detail::is_word(marker.name, lower) || detail::is_word(marker.kind, lower) ? 1 : 0;
  };
  std::vector<Cell> cells;
  int best = 1;
  for (const Marker& marker : grid.markers) {
    const int rank = text.empty() ? 0 : rank_of(marker);
    if (rank > best) cells.clear();
    best = std::max(best, rank);
    if (rank == best) cells.push_back(marker.cell);
  }
  return cells;
}

Result<std::vector<Cell>> by_name(const Grid& grid, std::string_view text) {
  std::vector<Cell> cells = markers_called(grid, text);
  if (cells.empty()) {
    // A bare number is more likely half of X,Y than a symbol.
    if (!parse_number<double>(text)) cells = grid.cells_with(text);
    if (cells.empty()) return no_such_place(grid);
  }
  std::erase_if(cells, [&](Cell cell) { return !Rect(0, 0, grid.width, grid.height).contains(cell); });
  if (cells.empty())
    return Error{ErrorCode::off_map,
                 "this object lies off the map " + grid.source + "; move it onto the map"};
  return cells;
}

}  // namespace

Result<std::vector<Cell>> find_cells(const Grid& grid, std::string_view text) {
  return tileway::detail::guarded([&] {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return by_name(grid, text);
    std::string_view x = trimmed(text.substr(0, comma));
    const std::string_view y = trimmed(text.substr(comma + 1));
    if (const auto column = parse_number<int>(x), row = parse_number<int>(y); column && row)
      return at_coordinates(grid, *column, *row);
    if (!y.ends_with('m')) return by_name(grid, text);
    if (x.ends_with('m')) x.remove_suffix(1);
    const auto east = parse_number<double>(trimmed(x));
    const auto north = parse_number<double>(trimmed(y.substr(0, y.size() - 1)));
    return east && north ? at_metres(grid, {*east, *north}) : by_name(grid, text);
  });
}

Result<Cell> find_cell(const Grid& grid, std::string_view text) {
  return tileway::detail::guarded([&]() -> Result<Cell> {
    const auto cells = find_cells(grid, text);
    TILEWAY_TRY(cells);
    if (cells->size() == 1) return cells->front();
    const Cell first = editor_cell(grid, cells->front());
    const Cell second = editor_cell(grid, (*cells)[1]);
    return tileway::detail::invalid("this names " + detail::counted(cells->size(), "cell") + ", such as " +
                                    pair_text(first.x, first.y) + " and " + pair_text(second.x, second.y) +
                                    "; give one as X,Y");
  });
}

std::optional<Point> metres_of(const Grid& grid, Cell cell) {
  if (!grid.pose) return std::nullopt;
  const auto [resolution, origin, yaw] = *grid.pose;
  const double along = (cell.x + 0.5) * resolution;
  const double up = (grid.height - 0.5 - cell.y) * resolution;
  return Point{origin.x + along * std::cos(yaw) - up * std::sin(yaw),
               origin.y + along * std::sin(yaw) + up * std::cos(yaw)};
}

std::optional<Cell> cell_at(const Grid& grid, Point metres) {
  if (!grid.pose) return std::nullopt;
  const auto [resolution, origin, yaw] = *grid.pose;
  const Point from_origin{metres.x - origin.x, metres.y - origin.y};
  constexpr double slack = 1e-9;  // 0.15 / 0.05 is a hair under 3
  const double column = (from_origin.x * std::cos(yaw) + from_origin.y * std::sin(yaw)) / resolution + slack;
  const double row = (from_origin.y * std::cos(yaw) - from_origin.x * std::sin(yaw)) / resolution + slack;
  if (!(column >= 0 && row >= 0 && column < grid.width && row < grid.height)) return std::nullopt;
  return Cell{static_cast<int>(column), grid.height - 1 - static_cast<int>(row)};
}

}  // namespace tileway::io
