// Everything in a map file: its levels, layers, tiles and objects. read_grid is enough to find paths.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/io/grid.hpp"

namespace tileway::io {

/// Values are text, as in "true" or "2.5". A member of a class property is named "outer.inner".
using Properties = std::map<std::string, std::string>;

/// What a Tiled tileset says about a tile, or LDtk about an IntGrid value.
struct Tile {
  std::string kind{};  ///< Its class or identifier.
  Properties properties{};
  bool has_shapes = false;
};

enum class LayerKind : std::uint8_t { tiles, int_grid, objects };

struct Layer {
  std::string name{};  ///< With the groups that hold it, as in "town/walls".
  LayerKind kind = LayerKind::tiles;
  int width = 0;
  int height = 0;
  Cell origin{};        ///< Tiled: in cells. LDtk: in pixels within the level.
  int cell_pixels = 0;  ///< LDtk.
  /// Row by row, with 0 for empty: global tile ids without their flags, IntGrid values, or 1 for LDtk tiles.
  std::vector<std::uint32_t> values{};
  std::map<std::uint32_t, Tile> value_names{};  ///< Of an IntGrid.
  Properties properties{};
};

struct Object {
  Marker marker{};        ///< Its cell is the editor's.
  std::size_t layer = 0;  ///< Among the level's.
  Properties properties{};
  bool has_shapes = false;       ///< It shows a tile that has collision shapes.
  Point position{};              ///< In pixels: where it stands.
  std::vector<Point> outline{};  ///< In pixels. A point has none.
  bool filled = true;            ///< False for a polyline.
};

/// How cells lie in the pixels that objects are measured in.
struct Tiling {
  Layout layout = Layout::square;
  Point cell{1, 1};
  double hex_side = 0;
};

struct Level {
  std::string name{};           ///< "world/level" in an LDtk project with several worlds.
  std::optional<Grid> grid{};   ///< In a format without layers, and then all that there is.
  std::vector<Layer> layers{};  ///< From the bottom up.
  std::vector<Object> objects{};
  Rect area{};  ///< Tiled: in cells. LDtk: in pixels within its world.
  /// LDtk levels can touch if they lie on the same plane: one depth of one world. A linear layout has none.
  std::optional<std::string> plane{};
};

struct MapFile {
  std::string source{};
  Format format = Format::text;
  std::vector<Level> levels{};             ///< Only the one that ReadOptions::level names, if it names one.
  std::map<std::uint32_t, Tile> tiles{};   ///< Tiled, by global id.
  Tiling tiling{};                         ///< Tiled.
  std::vector<std::string> other_files{};  ///< Tiled and LDtk: as Grid::other_files.
};

Result<MapFile> read_map_file(const std::filesystem::path& file, const ReadOptions& options = {});
/// The same for a file's bytes. `source` names them in messages, and side files are relative to it.
Result<MapFile> parse_map_file(std::string_view bytes, std::string_view source,
                               const ReadOptions& options = {});

/// One of the file's levels as a single grid, under the rules in `options`. Moving the level in saves a copy.
Result<Grid> make_grid(const MapFile& file, Level level, const ReadOptions& options = {});

/// The rules that could say what this level's walls and costs are, likeliest first.
std::vector<Hint> hints_for(const MapFile& file, const Level& level);

}  // namespace tileway::io
