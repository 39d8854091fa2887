#include "path_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tileway::cli {

std::string cell_text(Cell cell) {
  return fmt::format("{},{}", cell.x, cell.y);
}

std::string cost_text(double cost) {
  return fmt::format("{:.{}g}", cost, cost < 1e5 ? 7 : 10);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string moves_text(std::span<const Direction> moves, Layout layout) {
  constexpr int most_runs = 60;
  std::string text;
  for (int run = 0; run < most_runs && !moves.empty(); ++run) {
    const auto end = std::ranges::find_if(moves, [&](Direction move) { return move != moves.front(); });
    const auto length = static_cast<std::size_t>(end - moves.begin());
    if (run > 0) text += ' ';
    if (length > 1) text += std::to_string(length);
    text += name(moves.front(), layout);
    moves = moves.subspan(length);
  }
  if (!moves.empty()) text += fmt::format(" and {} more (--json lists all)", moves.size());
  return text;
}

}  // namespace tileway::cli
