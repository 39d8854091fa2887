#include "json_output.hpp"

#include <fmt/format.h>

namespace tileway::cli {

Json cells_json(std::span<const Cell> cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back({cell.x, cell.y});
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
