#include "tileway/io/world_file.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "io/fault.hpp"
#include "io/text.hpp"
#include "io/world_levels.hpp"

namespace tileway::io {
namespace detail {
namespace {

struct PlacedLevel {
  Map map;
  Rect area;  // in pixels
  std::optional<std::string> plane;
  int cell_pixels = 0;

  [[nodiscard]] double cost(Cell cell, const CostTable& own) const {
    const auto found = own.find(map.terrain(cell));
    return found == own.end() ? map.cost(cell) : found->second;
  }
};

/// Joins each level to those that touch its right side or, with x and y swapped, its bottom.
void join_borders(const std::vector<PlacedLevel>& levels, const CostTable& costs, bool swapped,
                  std::vector<Portal>& portals) {
  const auto area_of = [&](int level) {
    const Rect area = levels[level].area;
    return swapped ? Rect(area.y, area.x, area.height, area.width) : area;
  };
  const auto place_at = [&](int level, int x, int y) {
    const Cell cell{(x - area_of(level).x) / levels[level].cell_pixels,
                    (y - area_of(level).y) / levels[level].cell_pixels};
    return Place{level, swapped ? Cell{cell.y, cell.x} : cell};
  };
  const auto join = [&](int left, int right) {
    const Rect a = area_of(left);
    const Rect b = area_of(right);
    const int step = std::min(levels[left].cell_pixels, levels[right].cell_pixels);
    for (int y = std::max(a.y, b.y) + step / 2; y < std::min(a.y + a.height, b.y + b.height); y += step) {
      const Place from = place_at(left, b.x - 1, y);
      const Place to = place_at(right, b.x, y);
      if (!levels[left].map.contains(from.cell) || !levels[right].map.contains(to.cell)) break;
      const double there = levels[right].cost(to.cell, costs);
      const double back = levels[left].cost(from.cell, costs);
      if (there == wall || back == wall) continue;
      portals.push_back({from, to, there, true});
      portals.push_back({to, from, back, true});
    }
  };

  std::map<std::pair<std::string, int>, std::vector<int>> by_left_side;
  for (int level = 0; level < std::ssize(levels); ++level) {
    if (levels[level].plane) by_left_side[{*levels[level].plane, area_of(level).x}].push_back(level);
  }
  for (int left = 0; left < std::ssize(levels) && std::ssize(portals) <= limits::world_portals; ++left) {
    if (!levels[left].plane) continue;
    for (const int right : by_left_side[{*levels[left].plane, area_of(left).x + area_of(left).width}])
      join(left, right);
  }
}

void join_references(const std::vector<Grid>& grids, const ReadOptions& options,
                     std::vector<Portal>& portals) {
  std::vector<std::pair<const Marker*, Place>> entities;
  std::map<std::string, Place> by_id;
  for (int level = 0; level < std::ssize(grids); ++level) {
    const Grid& grid = grids[level];
    for (const Marker& marker : grid.markers) {
      if (!Rect(0, 0, grid.width, grid.height).contains(marker.cell)) continue;
      entities.emplace_back(&marker, Place{level, marker.cell});
      by_id.emplace(marker.id, entities.back().second);
    }
  }
  for (const auto& [marker, from] : entities) {
    const std::string kind = lower_case(marker->kind);
    const bool chosen = std::ranges::any_of(options.portal_entities,
                                            [&](const std::string& name) { return is_word(name, kind); });
    for (const std::string& link : marker->links) {
      const auto to = by_id.find(link);
      if (to == by_id.end()) continue;
      if (options.portal_entities.empty() ? to->second.map != from.map : chosen)
        portals.push_back({from, to->second, 0, true});
    }
  }
}

}  // namespace

Result<> LevelPortals::check_fit(const Mover& mover) const {
  if (!cross_borders || (mover.size == 1 && mover.radius <= 0.5)) return {};
  return tileway::detail::invalid(
      "a unit wider than a cell cannot cross between levels that touch; list the levels as maps, and join "
      "them with portals");
}

LevelPortals add_levels(World& world, std::vector<Grid>& grids, MapFile file, const Legend& legend,
                        const ReadOptions& options) {
  std::vector<PlacedLevel> levels;
  for (Level& level : file.levels) {
    const Rect area = level.area;
    const std::optional<std::string> plane = level.plane;
    const Grid& grid = grids.emplace_back(must(make_grid(file, std::move(level), options)));
    file.other_files.clear();  // a list for every level would grow with the square of their number
    levels.push_back({must(make_map(grid, legend)), area, plane, grid.cell_pixels});
    const auto added = world.add_map(grid.level.empty() ? "0" : grid.level, levels.back().map);
    if (!added) fail(file.source, added.error().message, added.error().code);
  }
  LevelPortals portals;
  for (const bool swapped : {false, true}) join_borders(levels, world.mover().costs, swapped, portals.all);
  portals.cross_borders = !portals.all.empty();
  join_references(grids, options, portals.all);
  return portals;
}

}  // namespace detail

Result<WorldFile> read_world(const std::filesystem::path& file, const Legend& legend,
                             const ReadOptions& options, const Mover& mover) {
  using detail::must;
  return detail::catching([&]() -> Result<WorldFile> {
    WorldFile read{must(World::create(mover))};
    const detail::LevelPortals portals =
        detail::add_levels(read.world, read.grids, must(read_map_file(file, options)), legend, options);
    TILEWAY_TRY(portals.check_fit(mover));
    for (const Portal& portal : portals.all) TILEWAY_TRY(read.world.add_portal(portal));
    return read;
  });
}

}  // namespace tileway::io
