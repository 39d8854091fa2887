#include "tileway/io/grid.hpp"

#include <algorithm>
#include <utility>

#include "io/colours.hpp"
#include "io/fault.hpp"
#include "io/terrain_codes.hpp"
#include "io/text.hpp"
#include "tileway/io/map_file.hpp"

namespace tileway::io {
namespace {

/// For each of the grid's symbols, whether it is `name` or has it among its names.
std::vector<std::uint8_t> symbols_called(const Grid& grid, std::string_view name) {
  const auto colour = grid.format == Format::picture ? detail::colour_symbol(name) : std::nullopt;
  if (colour) name = *colour;
  std::vector<std::uint8_t> called(grid.symbols.size());
  for (std::size_t at = 0; at < called.size(); ++at) {
    const bool has_name = at < grid.meanings.size() && std::ranges::count(grid.meanings[at].names, name) > 0;
    called[at] = grid.symbols[at] == name || has_name ? 1 : 0;
  }
  return called;
}

/// `no_terrain` past the last cell.
Terrain baked_terrain(const Grid& grid, std::size_t cell) {
  return grid.baked->map.terrain({static_cast<int>(cell % grid.width), static_cast<int>(cell / grid.width)});
}

Result<Grid> only_grid(Result<MapFile> file, const ReadOptions& options) {
  TILEWAY_TRY(file);
  if (file->levels.size() == 1) return make_grid(*file, std::move(file->levels.front()), options);
  std::vector<std::string> names;
  for (const Level& level : file->levels) names.push_back(level.name);
  return detail::file_error(file->source, 0,
                            "it holds " + detail::counted(names.size(), "level") +
                                "; choose one with --level: " + detail::listed(names));
}

}  // namespace

std::string_view Grid::symbol(Cell cell) const {
  if (!Rect(0, 0, width, height).contains(cell)) return {};
  return symbols[cells[static_cast<std::size_t>(cell.y) * width + cell.x]];
}

std::vector<Cell> Grid::cells_with(std::string_view symbol) const {
  const std::vector<std::uint8_t> wanted = symbols_called(*this, symbol);
  std::vector<Cell> found;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at] < wanted.size() && wanted[cells[at]] != 0)
      found.push_back({static_cast<int>(at % width), static_cast<int>(at / width)});
  }
  return found;
}

std::optional<Terrain> Grid::terrain(std::string_view symbol) const {
  const std::vector<std::uint8_t> called = symbols_called(*this, symbol);
  if (std::ranges::count(called, 1) != 1) return std::nullopt;
  const auto number = static_cast<std::uint32_t>(std::ranges::find(called, 1) - called.begin());
  const Terrain code = baked ? baked_terrain(*this, std::ranges::find(cells, number) - cells.begin())
                             : detail::TerrainCodes(*this)[number];
  return code == no_terrain ? std::nullopt : std::optional(code);
}

std::vector<Terrain> Grid::terrains() const {
  std::vector<Terrain> codes(symbols.size(), no_terrain);
  if (baked) {
    std::vector<std::uint8_t> seen(symbols.size());
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (cells[at] >= seen.size() || std::exchange(seen[cells[at]], 1) != 0) continue;
      codes[cells[at]] = baked_terrain(*this, at);
    }
  } else {
    const detail::TerrainCodes code_of(*this);
    for (std::size_t at = 0; at < codes.size(); ++at) codes[at] = code_of[at];
  }
  return codes;
}

Result<Grid> parse_grid(std::string_view bytes, std::string_view source, const ReadOptions& options) {
  return detail::catching([&] { return only_grid(parse_map_file(bytes, source, options), options); });
}

Result<Grid> read_grid(const std::filesystem::path& file, const ReadOptions& options) {
  return detail::catching([&] { return only_grid(read_map_file(file, options), options); });
}

}  // namespace tileway::io
