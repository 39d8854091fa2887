#include "image_flags.hpp"

#include <algorithm>
#include <filesystem>
#include <limits>
#include <set>
#include <utility>

#include "flags.hpp"
#include "map_flags.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {
namespace {

/// An editor's tiles go by their class, since their numbers tell a reader nothing.
std::string name_in_key(const io::Grid& grid, std::size_t index) {
  const std::string& symbol = grid.symbols[index];
  if (grid.format == io::Format::text && (symbol == "S" || symbol == "G")) return "";
  if (grid.format != io::Format::tiled && grid.format != io::Format::ldtk) return "'" + symbol + "'";
  if (grid.meanings.empty()) return "";
  for (const std::string& name : grid.meanings[index].names) {
    if (name.find_first_not_of("0123456789") != std::string::npos) return name;
  }
  return "";
}

}  // namespace

OptionGroup ImageFlags::options() {
  return {"Pictures",
          {{"--png", &png_, "FILE", "Also save a picture as PNG"},
           {"--svg", &svg_, "FILE", "Also save a picture as SVG"}}};
}

OptionGroup ImageFlags::options(std::optional<std::string>& html) {
  OptionGroup group = options();
  group.options.push_back({"--html", &html, "FILE", "Also save a web page that replays the search"});
  return group;
}

void ImageFlags::spare(const io::Grid& grid, const std::optional<std::string>& html) const {
  std::set<std::filesystem::path> taken;
  for (const auto& [flag, file] : {std::pair("--png", png_), {"--svg", svg_}, {"--html", html}}) {
    if (!file) continue;
    spare_input(flag, *file, grid);
    std::error_code unknown;  // saving says what is wrong with such a name
    const auto whole = std::filesystem::weakly_canonical(std::filesystem::absolute(*file, unknown), unknown);
    if (!whole.empty() && !taken.insert(whole).second)
      refuse(flag, *file, "another picture goes to this file, and would be lost; name another");
  }
}

void ImageFlags::save(std::span<const io::Drawing> drawings) const {
  if (png_) io::save_drawing(*png_, drawings, io::ImageFormat::png).value();
  if (svg_) io::save_drawing(*svg_, drawings, io::ImageFormat::svg).value();
}

io::Drawing drawing_of(const io::Grid& grid, const Map& map) {
  constexpr std::size_t most_symbols = 4096;  // past these the key is a scale anyway
  io::Drawing drawing{map, std::filesystem::path(grid.source).filename().string()};
  if (!grid.level.empty()) drawing.title += ", " + grid.level;
  if (grid.symbols.size() > most_symbols) return drawing;
  std::vector<bool> seen(grid.symbols.size());
  for (int at = 0; at < std::ssize(grid.cells); ++at) {
    const std::uint32_t symbol = grid.cells[at];
    if (seen[symbol]) continue;
    seen[symbol] = true;
    const std::string name = name_in_key(grid, symbol);
    const Terrain terrain = map.terrain({at % grid.width, at / grid.width});
    if (!name.empty() && terrain != no_terrain) drawing.terrain_names[terrain] = name;
  }
  return drawing;
}

void add_pins(io::Drawing& drawing, std::span<const Cell> cells, io::Pin::Kind kind) {
  for (const Cell cell : cells) drawing.pins.push_back({cell, kind});
}

void add_pins(io::Drawing& drawing, Cell start, const Occupied& occupied) {
  drawing.pins.push_back({start, io::Pin::Kind::start});
  add_pins(drawing, occupied.blockers, io::Pin::Kind::blocker);
  add_pins(drawing, occupied.no_stop, io::Pin::Kind::no_stop);
}

void add_explored(io::Drawing& drawing, const Mover& mover, const Query& query) {
  struct Recorder : Observer {
    explicit Recorder(std::vector<Cell>& list) : cells(list) {}
    void closed(const Visit& visit) override { cells.push_back(visit.cell); }

    std::vector<Cell>& cells;
  } recorder(drawing.explored);
  Planner planner = Planner::create(drawing.map, mover).value();
  planner.begin(query, {.observer = &recorder, .plain_a_star = true}).value();
  while (!planner.step(std::numeric_limits<std::uint64_t>::max()).value()) {
  }
}

void zoom_in(io::Drawing& drawing) {
  constexpr int side_shown_whole = 128;
  const Map& map = drawing.map;
  if (std::max(map.width(), map.height()) <= side_shown_whole) return;
  Cell least{map.width(), map.height()};
  Cell most;
  const auto include = [&](Cell cell) {
    least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
    most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
  };
  for (const io::Pin& pin : drawing.pins) include(pin.cell);
  for (const std::vector<Cell>& path : drawing.paths) std::ranges::for_each(path, include);
  std::ranges::for_each(drawing.explored, include);
  if (drawing.range) std::ranges::for_each(drawing.range->cells(), include, &Reach::cell);

  const int border = 6 + (std::max(most.x - least.x, most.y - least.y) / 8);
  least = {std::max(least.x - border, 0), std::max(least.y - border, 0)};
  most = {std::min(most.x + border, map.width() - 1), std::min(most.y + border, map.height() - 1)};
  const Rect view(least.x, least.y, most.x - least.x + 1, most.y - least.y + 1);
  if (view == Rect(0, 0, map.width(), map.height())) return;
  drawing.view = view;
  drawing.title += " (cropped)";
}

}  // namespace tileway::cli
