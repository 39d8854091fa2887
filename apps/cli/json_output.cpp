#include "json_output.hpp"

#include <fmt/format.h>

#include <cmath>

#include "tileway/io/places.hpp"

namespace tileway::cli {

Json json_document() {
  Json document = Json::object();
  document.get_ref<Json::object_t&>().reserve(10);
  return document;
}

Json cells_json(std::span<const Cell> cells, const io::Grid& grid) {
  Json::array_t list;
  list.reserve(cells.size());
  for (const Cell cell : cells) {
    const Cell shown = io::editor_cell(grid, cell);
    list.emplace_back(Json::array_t{shown.x, shown.y});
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

Json path_json(const Path& path, const io::Grid& grid) {
  Json moves = Json::array();
  for (const Direction move : path.moves()) moves.push_back(name(move, path.layout));
  Json document = json_document();
  document["status"] = name(path.status);
  document["cost"] = path.cells.empty() ? Json() : Json(path.cost);
  document["cells"] = cells_json(path.cells, grid);
  if (grid.pose) document["metres"] = metres_json(path.cells, grid);
  document["moves"] = std::move(moves);
  document["turns"] = path.turns();
  document["waypoints"] = cells_json(path.waypoints(), grid);
  document["expanded"] = path.expanded;
  document["answered_by"] = path.answered_by == AnsweredBy::index ? "index" : "search";
  return document;
}

void print_json(const Json& document) {
  constexpr int no_indent = -1;
  constexpr bool only_ascii = true;
  fmt::print("{}\n", document.dump(no_indent, ' ', only_ascii, Json::error_handler_t::replace));
}

}  // namespace tileway::cli
