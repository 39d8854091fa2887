#include "picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>

#include "places.hpp"

namespace tileway::cli {
namespace {

constexpr std::uint8_t black = 16;
constexpr std::uint8_t wall_glyph_colour = 238;
constexpr std::uint8_t wall_colour = 236;
constexpr std::uint8_t ground_glyph_colour = 243;
/// From the cheapest ground to the dearest: sand, greens, brown, blue.
constexpr std::array<std::uint8_t, 6> ground_colours = {230, 151, 108, 180, 137, 74};
/// In the order of Ink.
constexpr std::array<std::uint8_t, 6> ink_colours = {159, 147, 208, 46, 197, 226};

/// Half cells to the right and down: {1, 0} in a shifted row, {0, 1} in a shifted column.
Cell shift_of(Cell cell, Layout layout) {
  const Cell ahead = *neighbour(cell, Direction::down_right, layout);
  const Cell behind = *neighbour(cell, Direction::up_left, layout);
  return {behind.x == cell.x && ahead.x != cell.x ? 1 : 0, behind.y == cell.y && ahead.y != cell.y ? 1 : 0};
}

int lines_per_row(Layout layout) {
  return 1 + shift_of({0, 0}, layout).y + shift_of({1, 1}, layout).y;
}

Rect crop(const Map& map, std::span<const Cell> focus, int columns, int rows) {
  if (map.layout() != Layout::square) columns = std::max((columns - 1) / 2, 1);
  if (lines_per_row(map.layout()) == 2) rows = (rows - 1) / 2;
  const int width = std::min(map.width(), columns);
  const int height = std::min(map.height(), rows);
  if (focus.empty()) return {0, 0, width, height};

  Cell least = focus.front();
  Cell most = focus.front();
  for (const Cell cell : focus) {
    const Cell new_least{std::min(least.x, cell.x), std::min(least.y, cell.y)};
    const Cell new_most{std::max(most.x, cell.x), std::max(most.y, cell.y)};
    if (new_most.x - new_least.x >= width || new_most.y - new_least.y >= height) break;
    least = new_least;
    most = new_most;
  }
  return {std::clamp((least.x + most.x + 1 - width) / 2, 0, map.width() - width),
          std::clamp((least.y + most.y + 1 - height) / 2, 0, map.height() - height), width, height};
}

/// A symbol is drawn as itself if it is one column wide and cannot be taken for a wall or a mark.
char ground_glyph(std::string_view symbol) {
  if (symbol == "S") return 's';
  if (symbol == "G") return 'g';
  const bool fits =
      symbol.size() == 1 && symbol[0] >= ' ' && symbol[0] <= '~' && symbol != "#" && symbol != "*";
  return fits ? symbol[0] : '.';
}

void for_each_cell(Rect area, auto&& visit) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) visit(Cell{x, y});
  }
}

}  // namespace

Picture::Picture(const io::Grid& grid, const Map& map, std::span<const Cell> focus, const Terminal& terminal,
                 int spare_rows, std::span<const double> more_costs)
    : layout_(map.layout()),
      view_(crop(map, focus, terminal.columns, std::max(terminal.rows - spare_rows, 8))),
      colour_(terminal.colour),
      double_width_(layout_ != Layout::square || (colour_ && 2 * view_.width <= terminal.columns)),
      tiles_(static_cast<std::size_t>(view_.width) * view_.height) {
  std::set<double> distinct(more_costs.begin(), more_costs.end());
  for_each_cell(view_, [&](Cell cell) { distinct.insert(map.cost(cell)); });
  distinct.erase(wall);
  const std::vector<double> costs(distinct.begin(), distinct.end());

  for_each_cell(view_, [&](Cell cell) {
    const auto rank =
        static_cast<std::size_t>(std::ranges::lower_bound(costs, map.cost(cell)) - costs.begin());
    const std::size_t shade = rank * ground_colours.size() / std::max(costs.size(), ground_colours.size());
    tile(cell) = rank == costs.size()
                     ? Tile{'#', wall_glyph_colour, wall_colour}
                     : Tile{ground_glyph(grid.symbol(cell)), ground_glyph_colour, ground_colours[shade]};
  });
}

Picture::Tile& Picture::tile(Cell cell) {
  return tiles_[static_cast<std::size_t>(cell.y - view_.y) * view_.width + (cell.x - view_.x)];
}

void Picture::mark(Cell cell, Ink ink, char glyph) {
  if (view_.contains(cell)) tile(cell) = {glyph, black, ink_colours[static_cast<std::size_t>(ink)]};
}

void Picture::mark(std::span<const Cell> cells, Ink ink, char glyph) {
  for (const Cell cell : cells) mark(cell, ink, glyph);
}

std::string Picture::line_text(std::span<const Tile> line) const {
  while (!line.empty() && line.back().background == 0) line = line.first(line.size() - 1);
  std::string text;
  Tile before;
  for (const Tile& tile : line) {
    if (colour_ && (tile.foreground != before.foreground || tile.background != before.background)) {
      text += tile.background == 0 ? "\x1b[0m"
                                   : fmt::format("\x1b[38;5;{};48;5;{}m", tile.foreground, tile.background);
    }
    text += tile.glyph;
    before = tile;
  }
  return text + (colour_ ? "\x1b[0m\n" : "\n");
}

std::string Picture::text() const {
  const int across = double_width_ ? 2 : 1;
  const int down = lines_per_row(layout_);
  const std::size_t width = (across * view_.width) + 1;
  std::vector<Tile> screen(width * ((down * view_.height) + (colour_ ? down - 1 : 0)));
  auto tile = tiles_.begin();
  for_each_cell(view_, [&](Cell cell) {
    const Cell shift = shift_of(cell, layout_);
    const Rect block((across * (cell.x - view_.x)) + shift.x, (down * (cell.y - view_.y)) + shift.y, across,
                     down);
    if (colour_) {
      for_each_cell(
          block, [&](Cell at) { screen[(at.y * width) + at.x] = {' ', tile->foreground, tile->background}; });
    }
    screen[(block.y * width) + block.x] = *tile++;
  });
  std::string text;
  for (std::span<const Tile> rest = screen; !rest.empty(); rest = rest.subspan(width)) {
    text += line_text(rest.first(width));
  }
  return text;
}

std::string crop_text(Rect view, const io::Grid& grid) {
  if (view.width == grid.width && view.height == grid.height) return "";
  return fmt::format("Cropped to {} - {} of {} x {} cells", cell_text({view.x, view.y}, grid),
                     cell_text({view.x + view.width - 1, view.y + view.height - 1}, grid), grid.width,
                     grid.height);
}

}  // namespace tileway::cli
