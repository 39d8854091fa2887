#include "info_report.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace tileway::cli {
namespace {

std::vector<std::size_t> symbol_counts(const io::Grid& grid) {
  std::vector<std::size_t> counts(grid.symbols.size());
  for (const std::uint32_t symbol : grid.cells) ++counts[symbol];
  return counts;
}

Occupancy occupancy_of(const io::Grid& grid) {
  Occupancy occupancy;
  for (std::size_t at = 0; const std::size_t count : symbol_counts(grid)) {
    const std::string& symbol = grid.symbols[at++];
    (symbol == "free"       ? occupancy.free
     : symbol == "occupied" ? occupancy.occupied
     : symbol == "unknown"  ? occupancy.unknown
                            : occupancy.partial) += count;
  }
  return occupancy;
}

std::vector<Direction> sides_of(Layout layout) {
  using enum Direction;
  if (layout == Layout::square) return {right, down, left, up};
  if (layout >= Layout::staggered_odd_rows) return {down_right, down_left, up_left, up_right};
  return {right, down, left, up, down_right, down_left, up_left, up_right};
}

std::vector<Region> regions_of(const io::Grid& grid, const std::vector<double>& costs) {
  const std::vector<Direction> sides = sides_of(grid.layout);
  std::vector<bool> seen(grid.cells.size());
  std::vector<Cell> frontier;
  const auto enter = [&](Cell cell) {
    if (!Rect(0, 0, grid.width, grid.height).contains(cell)) return;
    const std::size_t at = static_cast<std::size_t>(cell.y) * grid.width + cell.x;
    if (seen[at] || costs[grid.cells[at]] == wall) return;
    seen[at] = true;
    frontier.push_back(cell);
  };
  std::vector<Region> regions;
  for (int at = 0; at < std::ssize(seen); ++at) {
    enter({at % grid.width, at / grid.width});
    if (!frontier.empty()) regions.push_back({frontier.back()});
    while (!frontier.empty()) {
      const Cell cell = frontier.back();
      frontier.pop_back();
      ++regions.back().size;
      for (const Direction side : sides) {
        if (const auto next = neighbour(cell, side, grid.layout)) enter(*next);
      }
    }
  }
  std::ranges::sort(regions, std::greater{}, [](const Region& region) {
    return std::tuple(region.size, -region.first.y, -region.first.x);
  });
  return regions;
}

void add_properties(InfoReport& report) {
  const auto add = [&](const io::Properties& properties) {
    for (const auto& [name, value] : properties) ++report.properties[name][value];
  };
  for (const auto& [id, tile] : report.file.tiles) add(tile.properties);
  for (const io::Level& level : report.file.levels) {
    for (const io::Layer& layer : level.layers) add(layer.properties);
    for (const io::Object& object : level.objects) add(object.properties);
  }
}

void add_symbols(InfoReport& report, const io::Grid& grid, const io::Legend& legend) {
  const std::vector<std::optional<double>> known = io::known_costs(grid, legend).value();
  for (std::size_t at = 0; const std::size_t count : symbol_counts(grid)) {
    report.symbols.push_back({grid.symbols[at], {}, count, known[at]});
    if (!grid.meanings.empty()) report.symbols.back().names = grid.meanings[at].names;
    ++at;
  }
  if (const auto costs = io::symbol_costs(grid, legend)) {
    report.regions = regions_of(grid, *costs);
  } else {
    report.missing = costs.error().message;
  }
}

}  // namespace

InfoReport report_on(const std::string& file, const io::LegendFile& rules) {
  InfoReport report{io::read_map_file(file, rules.options).value()};
  add_properties(report);
  const std::vector<io::Level>& levels = report.file.levels;
  report.hints = io::hints_for(report.file, levels.front());
  if (levels.size() > 1) {
    report.hints.insert(report.hints.begin(), {"level", levels.front().name, "one level"});
    report.missing = "choose a level with --level to see its symbols and regions";
    return report;
  }
  auto grid = io::make_grid(report.file, levels.front(), rules.options);
  if (!grid) {
    report.missing = grid.error().message;
    return report;
  }
  add_symbols(report, *grid, rules.legend);
  if (grid->format == io::Format::ros) {
    const bool overruled = !grid->notes.empty();
    report.occupancy =
        occupancy_of(overruled ? io::read_grid(file, {.trust_thresholds = true}).value() : *grid);
    report.hints.push_back({"cost", "unknown=1", "paths may cross unknown space"});
    if (overruled) report.hints.push_back({"trust-thresholds", "", "the saver's unknown grey is free"});
  }
  report.grid = std::move(*grid);
  return report;
}

std::size_t count_nonempty(const io::Layer& layer) {
  return layer.values.size() - static_cast<std::size_t>(std::ranges::count(layer.values, 0U));
}

std::size_t count_nonempty(const io::Grid& grid) {
  std::size_t nonempty = 0;
  for (std::size_t at = 0; const std::size_t count : symbol_counts(grid)) {
    const std::string& symbol = grid.symbols[at++];
    const bool empty = symbol.empty() || symbol == " " || symbol == "." || symbol == "-1" ||
                       symbol == "transparent" || (grid.format == io::Format::ros && symbol == "free");
    if (!empty) nonempty += count;
  }
  return nonempty;
}

}  // namespace tileway::cli
