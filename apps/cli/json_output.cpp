#include "json_output.hpp"

#include <fmt/format.h>

#include <cmath>

#include "tileway/io/places.hpp"

namespace tileway::cli {

Json cells_json(std::span<const Cell> cells, const io::Grid& grid) {
  Json list = Json::array();
  for (const Cell cell : cells) {
    const Cell shown = io::editor_cell(grid, cell);
    list.push_back({shown.x, shown.y});
  }
  return list;
}

Json metres_json(std::span<const Cell> cells, const io::Grid& grid) {
  const auto to_micrometres = [](double metres) { return std::round(metres * 1e6) / 1e6; };
  Json list = Json::array();
  for (const Cell cell : cells) {
    const io::Point centre = io::metres_of(grid, cell).value();
    list.push_back({to_micrometres(centre.x), to_micrometres(centre.y)});
  }
  return list;
}

Json moves_json(std::span<const Direction> moves) {
  Json list = Json::array();
  for (const Direction move : moves) list.push_back(name(move));
  return list;
}

void print_json(const Json& document) {
  constexpr int no_indent = -1;
  constexpr bool only_ascii = true;
  fmt::print("{}\n", document.dump(no_indent, ' ', only_ascii, Json::error_handler_t::replace));
}

}  // namespace tileway::cli
