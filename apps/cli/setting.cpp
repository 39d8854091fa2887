#include "setting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "places.hpp"
#include "tileway/limits.hpp"

namespace tileway::cli {
namespace {

/// What comes before the last comma, and after it.
std::pair<std::string_view, std::string_view> split_last(std::string_view flag, std::string_view value,
                                                         std::string_view form) {
  const std::size_t comma = value.rfind(',');
  if (comma == std::string_view::npos) refuse(flag, value, fmt::format("write {}", form));
  return {value.substr(0, comma), value.substr(comma + 1)};
}

int parse_cell_count(std::string_view flag, std::string_view value, int most) {
  const double number = parse_number(flag, value);
  if (number < 1 || number > most || number != std::floor(number)) {
    refuse(flag, value, fmt::format("give a whole number of cells from 1 to {}", most));
  }
  return static_cast<int>(number);
}

Direction parse_direction(std::string_view flag, std::string_view value) {
  const std::optional<Direction> direction = direction_named(value);
  if (!direction)
    refuse(flag, value, "use one of U, D, L, R, UL, UR, DL, DR, or of N, S, W, E, NW and so on");
  return *direction;
}

Layout parse_layout(std::string_view value) {
  return parse_choice<Layout>("--layout", value,
                              {{"square", Layout::square},
                               {"hex-odd-rows", Layout::hex_odd_rows},
                               {"hex-even-rows", Layout::hex_even_rows},
                               {"hex-odd-columns", Layout::hex_odd_columns},
                               {"hex-even-columns", Layout::hex_even_columns},
                               {"staggered-odd-rows", Layout::staggered_odd_rows},
                               {"staggered-even-rows", Layout::staggered_even_rows},
                               {"staggered-odd-columns", Layout::staggered_odd_columns},
                               {"staggered-even-columns", Layout::staggered_even_columns}});
}

bool is_rectangle(std::string_view value) {
  return std::ranges::count(value, ',') == 3;
}

std::vector<Cell> cells_in(std::string_view flag, const std::vector<std::string>& values,
                           const io::Grid& grid) {
  std::vector<Cell> cells;
  for (const std::string& value : values) {
    if (!is_rectangle(value)) {
      std::ranges::copy(parse_cells(flag, value, grid), std::back_inserter(cells));
      continue;
    }
    const Rect area = parse_area(flag, value, grid);
    for (int y = area.y; y < area.y + area.height; ++y) {
      for (int x = area.x; x < area.x + area.width; ++x) cells.push_back({x, y});
    }
  }
  return cells;
}

}  // namespace

Rect parse_area(std::string_view flag, std::string_view value, const io::Grid& grid) {
  if (!is_rectangle(value)) return parse_cell(flag, value, grid);
  const auto [rest, height] = split_last(flag, value, "X,Y,WIDTH,HEIGHT");
  const auto [place, width] = split_last(flag, rest, "X,Y,WIDTH,HEIGHT");
  const Cell corner = parse_cell(flag, place, grid);
  const std::string within = fmt::format("{} {}:", flag, value);
  return {corner.x, corner.y, parse_cell_count(within + " the width", width, grid.width - corner.x),
          parse_cell_count(within + " the height", height, grid.height - corner.y)};
}

std::vector<Cell> cells_marked(const io::Grid& grid, std::string_view marker) {
  return grid.format == io::Format::text ? grid.cells_with(marker) : std::vector<Cell>{};
}

std::vector<OptionGroup> SettingFlags::around(std::vector<OptionGroup> own) {
  own.front().options.insert(own.front().options.begin(), map_.file());
  own.push_back(mover_.options());
  own.push_back(
      {"Unit",
       {{"--size", &size_, "N", "It covers N x N cells, and its position is the top left one"},
        {"--radius", &radius_, "R", "It is a disc round the centre of its cell"},
        {"--clearance", &clearance_, "DISTANCE,COST", "It pays up to COST more within DISTANCE of a wall"}}});
  own.push_back(
      {"Cells",
       {{"--layout", &layout_, "NAME", "square, or hex-odd-rows, staggered-even-columns and the like"},
        {"--thin-wall", &thin_walls_, "X,Y,DIR", "A wall on one side of a cell; may repeat"},
        {"--one-way", &one_ways_, "AREA,DIR", "No step in or out may go against DIR; may repeat"}}});
  own.push_back(map_.options());
  return own;
}

void SettingFlags::add_barriers(Map& map, const io::Grid& grid) const {
  for (const std::string& value : thin_walls_) {
    const auto [place, side] = split_last("--thin-wall", value, "X,Y,DIR");
    const Direction direction = parse_direction("--thin-wall", side);
    const Result<> set = map.set_thin_wall(parse_cell("--thin-wall", place, grid), direction);
    if (!set) refuse("--thin-wall", value, set.error().message);
  }
  for (const std::string& value : one_ways_) {
    const auto [area, flow] = split_last("--one-way", value, "X,Y,DIR");
    const Direction direction = parse_direction("--one-way", flow);
    for (const Cell cell : cells_in("--one-way", {std::string(area)}, grid)) {
      const Result<> set = map.set_one_way(cell, direction);
      if (!set) refuse("--one-way", value, set.error().message);
    }
  }
}

void SettingFlags::give_body(Mover& mover, const io::Grid& grid) const {
  if (size_) mover.size = parse_cell_count("--size", *size_, limits::unit_extent);
  if (radius_) mover.radius = parse_length("--radius", *radius_, grid);
  if (clearance_) {
    const auto [distance, cost] = split_last("--clearance", *clearance_, "DISTANCE,COST, such as 3,2");
    mover.clearance = {parse_length("--clearance", distance, grid), parse_number("--clearance", cost)};
  }
}

Sources SettingFlags::read_sources() const {
  Mover mover = mover_.mover();
  MapFiles files = map_.read();
  if (layout_) files.grid.layout = parse_layout(*layout_);
  give_body(mover, files.grid);
  return {std::move(files), std::move(mover)};
}

Setting SettingFlags::set_up(Sources sources, Progress& progress) const {
  progress.now("Setting up");
  MapFiles& files = sources.files;
  Map map = files.make_map();
  if (layout_ && map.layout() != files.grid.layout) refuse("--layout", *layout_, "a baked map keeps its own");
  add_barriers(map, files.grid);
  return {std::move(files.grid), map, std::move(sources.mover)};
}

bool SettingFlags::has_only_costs(const Sources& sources) const {
  return !sources.files.grid.baked && sources.files.layers.empty() && thin_walls_.empty() &&
         one_ways_.empty();
}

OptionGroup StartFlags::options() {
  return {"Start",
          {{"--from", &from_, "PLACE", "The start: X,Y or a name (default: the cell marked S)"},
           {"--facing", &facing_, "DIR", "The direction at the start: U D L R UL UR DL DR, or N, NE..."},
           {"--block", &blockers_, "AREA", "Another unit is in the way at a place or X,Y,W,H; may repeat"},
           {"--no-stop", &no_stop_, "AREA", "It may be crossed but not stopped on; may repeat"}}};
}

Cell StartFlags::cell(const io::Grid& grid) const {
  if (from_) return parse_cell("--from", *from_, grid);
  const std::vector<Cell> marked = cells_marked(grid, "S");
  if (marked.size() == 1) return marked.front();
  if (marked.empty()) throw std::runtime_error(grid.source + " marks no start with S; give --from X,Y");
  throw std::runtime_error(fmt::format("{} has an S at both {} and {}; give --from X,Y", grid.source,
                                       cell_text(marked[0], grid), cell_text(marked[1], grid)));
}

std::optional<Direction> StartFlags::facing() const {
  return facing_ ? std::optional(parse_direction("--facing", *facing_)) : std::nullopt;
}

Occupied StartFlags::occupied(const io::Grid& grid) const {
  return {cells_in("--block", blockers_, grid), cells_in("--no-stop", no_stop_, grid)};
}

}  // namespace tileway::cli
