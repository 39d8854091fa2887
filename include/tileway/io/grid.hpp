// A map file as it is written, before any symbol has a cost.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/baked.hpp"
#include "tileway/costs.hpp"
#include "tileway/geometry.hpp"
#include "tileway/io/read_options.hpp"
#include "tileway/result.hpp"

namespace tileway::io {

/// The format decides which symbols have a cost by default.
enum class Format : std::uint8_t { text, moving_ai, tiled, ldtk, ros, picture };

/// What a file, or a rule in ReadOptions, says about a symbol.
struct Meaning {
  /// What else the symbol is called, such as a tile's class. The first that a legend names counts.
  std::vector<std::string> names{};
  std::optional<double> cost{};
};

/// A Tiled object or an LDtk entity.
struct Marker {
  std::string name{};
  std::string kind{};  ///< Its class.
  std::string id{};
  Cell cell{};                       ///< In the grid, or off it.
  std::vector<std::string> links{};  ///< The ids of the entities that it refers to.
};

/// A rule that might say what a file's walls or costs are.
struct Hint {
  std::string flag{};  ///< Such as "wall-layer". With `_` for `-` it is a key of a legend file.
  std::string value{};
  std::string effect{};
};

struct Point {
  double x = 0;
  double y = 0;
};

/// Where a ROS map lies in the world, in metres with y pointing up.
struct Pose {
  double resolution = 1;  ///< The side of a cell.
  Point origin{};         ///< The lower left corner.
  double yaw = 0;         ///< In radians, counter-clockwise about that corner.
};

/// A rectangle of symbols. Every reader gives one, and a Legend turns it into a Map.
struct Grid {
  std::string source;  ///< The file's name, for messages.
  Format format = Format::text;
  std::size_t first_line = 0;  ///< The line that holds row 0, counted from 1; 0 where rows are not lines.
  int width = 0;
  int height = 0;
  std::vector<std::string> symbols;  ///< Each once, in order of first appearance.
  std::vector<std::uint32_t> cells;  ///< Row by row from the top; each is an index into `symbols`.
  std::vector<Meaning> meanings{};   ///< One for each symbol, or none at all.

  std::string level{};
  Layout layout = Layout::square;
  /// What the editor calls cell (0, 0). Only an infinite Tiled map starts elsewhere.
  Cell origin{};
  int cell_pixels = 0;  ///< LDtk.
  std::optional<Pose> pose{};
  std::vector<Marker> markers{};
  bool has_wall_rule = false;  ///< ReadOptions said what the walls are, so the rest is floor.
  std::vector<Hint> hints{};
  std::vector<std::string> notes{};      ///< What the user should know about how the file was read.
  std::shared_ptr<const Baked> baked{};  ///< Of a baked file: its map as it was saved, and its indexes.
  /// Those that `source` refers to, read or not: images, tilesets, templates and levels. Of a world's or a
  /// quest's grids, the first lists the files that they share.
  std::vector<std::string> other_files{};

  /// Empty for a cell off the grid.
  [[nodiscard]] std::string_view symbol(Cell cell) const;
  /// The cells whose symbol is this one or has this name.
  [[nodiscard]] std::vector<Cell> cells_with(std::string_view symbol) const;
  /// The symbol's terrain code in a map made from this grid: a single ASCII character is its own code, as
  /// in Map::from_rows, and so is a longer whole number. Where two want one code, as "5" and "53" do, one
  /// yields. Nothing if the grid lacks the symbol, a name stands for several, or there are more
  /// symbols than codes.
  [[nodiscard]] std::optional<Terrain> terrain(std::string_view symbol) const;
  /// The code of each of `symbols`, or `no_terrain`.
  [[nodiscard]] std::vector<Terrain> terrains() const;
};

/// Reads a map in any format of docs/map-files.md, telling them apart by their content.
Result<Grid> read_grid(const std::filesystem::path& file, const ReadOptions& options = {});
/// The same for a file's bytes. `source` names them in messages, and side files are relative to it.
Result<Grid> parse_grid(std::string_view bytes, std::string_view source, const ReadOptions& options = {});

}  // namespace tileway::io
