#include "tileway/io/baked_grid.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "core/errors.hpp"
#include "io/baked_reader.hpp"
#include "io/file.hpp"
#include "io/terrain_codes.hpp"
#include "map/map_state.hpp"
#include "planner/baked_stream.hpp"

namespace tileway::io {
namespace {

using tileway::detail::BakedReader;
using tileway::detail::BakedWriter;

/// What a baked file's note keeps of the file that the map came from.
struct Provenance {
  static constexpr std::string_view own_label = "tileway grid 1";

  struct Names {
    Terrain terrain = 0;
    std::vector<std::string> names;
  };

  std::string label;
  Format format = Format::text;
  std::string level;
  Cell origin;
  std::vector<Pose> poses;  // one or none
  std::vector<Marker> markers;
  std::vector<Names> names;
};

void transfer_provenance(auto& stream, auto& from) {
  const auto text = [&](auto& item) { stream.field(item); };
  stream.fields(from.label, from.format, from.level, from.origin.x, from.origin.y);
  stream.list(from.poses,
              [&](auto& pose) { stream.fields(pose.resolution, pose.origin.x, pose.origin.y, pose.yaw); });
  stream.list(from.markers, [&](auto& marker) {
    stream.fields(marker.name, marker.kind, marker.id, marker.cell.x, marker.cell.y);
    stream.list(marker.links, text);
  });
  stream.list(from.names, [&](auto& entry) {
    stream.field(entry.terrain);
    stream.list(entry.names, text);
  });
}

/// A game may keep anything in the note, so one that makes no sense is passed over.
Provenance provenance_in(std::string_view note) {
  BakedReader reader(std::as_bytes(std::span(note)));
  Provenance from;
  transfer_provenance(reader, from);
  const auto is_near = [](Cell cell) {
    return Rect(-(1 << 29), -(1 << 29), 1 << 30, 1 << 30).contains(cell);
  };
  const auto is_sound = [](const Pose& pose) {
    return pose.resolution > 0 && std::isfinite(pose.resolution + pose.origin.x + pose.origin.y + pose.yaw);
  };
  const bool makes_sense = reader.ok() && from.label == Provenance::own_label &&
                           from.format <= Format::picture && is_near(from.origin) &&
                           std::ranges::all_of(from.poses, is_sound) &&
                           std::ranges::all_of(from.markers, is_near, &Marker::cell);
  return makes_sense ? from : Provenance{};
}

std::string symbol_for(const Baked& baked, Terrain terrain, double cost) {
  if (terrain == no_terrain) return cost == wall ? "#" : tileway::detail::to_text(cost);
  if (const auto named = baked.symbols.find(terrain); named != baked.symbols.end()) return named->second;
  return terrain >= ' ' && terrain <= '~' ? std::string(1, static_cast<char>(terrain))
                                          : std::to_string(terrain);
}

void fill_cells(Grid& grid, const Provenance& from) {
  std::map<Terrain, std::vector<std::string>> names;
  for (const Provenance::Names& entry : from.names) names[entry.terrain] = entry.names;
  const tileway::detail::Ground& ground = tileway::detail::MapState::of(grid.baked->map).ground();
  std::map<std::pair<Terrain, double>, std::uint32_t> known;
  auto latest = known.end();
  ground.lattice().for_each_cell(ground.lattice().bounds(), [&](tileway::detail::CellId id) {
    const std::pair kind(ground.terrain(id), ground.costs()[id]);
    if (latest == known.end() || latest->first != kind) {
      latest = known.try_emplace(kind, static_cast<std::uint32_t>(known.size())).first;
    }
    if (known.size() > grid.symbols.size()) {
      grid.symbols.push_back(symbol_for(*grid.baked, kind.first, kind.second));
      grid.meanings.push_back({std::move(names[kind.first]), kind.second});
    }
    grid.cells.push_back(latest->second);
  });
}

}  // namespace

Result<Baked> to_baked(const Grid& grid, const Map& map) {
  return tileway::detail::guarded([&]() -> Result<Baked> {
    if (grid.baked) return Baked{map, {}, grid.baked->symbols, grid.baked->note};
    Baked baked{map};
    Provenance from{
        std::string(Provenance::own_label), grid.format, grid.level, grid.origin, {}, grid.markers, {}};
    if (grid.pose) from.poses.push_back(*grid.pose);
    const detail::TerrainCodes code_of(grid);
    for (std::size_t symbol = 0; symbol < grid.symbols.size() && code_of.exist(); ++symbol) {
      const Terrain terrain = code_of[symbol];
      baked.symbols[terrain] = grid.symbols[symbol];
      if (symbol < grid.meanings.size()) from.names.push_back({terrain, grid.meanings[symbol].names});
    }
    BakedWriter writer([&](std::span<const std::byte> bytes) {
      baked.note.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    });
    transfer_provenance(writer, from);
    return baked;
  });
}

namespace detail {

bool has_baked_header(std::string_view bytes) {
  return is_baked(std::as_bytes(std::span(bytes)));
}

Result<Grid> parse_baked_grid(std::string_view bytes, std::string_view source) {
  Result<Baked> baked = load_baked(std::as_bytes(std::span(bytes)));
  if (!baked) return file_error(source, 0, baked.error().message, baked.error().code);
  Provenance from = provenance_in(baked->note);
  Grid grid;
  grid.source = source;
  grid.format = from.format;
  grid.width = baked->map.width();
  grid.height = baked->map.height();
  grid.layout = baked->map.layout();
  grid.level = std::move(from.level);
  grid.origin = from.origin;
  if (!from.poses.empty()) grid.pose = from.poses.front();
  grid.markers = std::move(from.markers);
  grid.baked = std::make_shared<const Baked>(std::move(*baked));
  fill_cells(grid, from);
  return grid;
}

Result<Map> repriced_baked_map(const Grid& grid, std::span<const double> costs) {
  if (grid.layout != grid.baked->map.layout())
    return file_error(grid.source, 0, "a baked map keeps its layout; bake it again from its source");
  Result<Map> map = grid.baked->map.clone();
  TILEWAY_TRY(map);
  auto symbol = grid.cells.begin();
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x, ++symbol) {
      if (*symbol < grid.meanings.size() && costs[*symbol] == grid.meanings[*symbol].cost) continue;
      const Terrain terrain = map->terrain({x, y});
      TILEWAY_TRY(terrain == no_terrain ? map->set_cost({x, y}, costs[*symbol])
                                        : map->set_terrain_cost(terrain, costs[*symbol]));
    }
  }
  return map;
}

}  // namespace detail
}  // namespace tileway::io
