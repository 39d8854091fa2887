// From symbols to costs, and from grids to maps.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/io/grid.hpp"
#include "tileway/map.hpp"
#include "tileway/result.hpp"

namespace tileway::io {

/// What symbols cost. Those that it leaves out have their format's defaults:
///
/// - Text and CSV: `.`, space, `S` and `G` cost 1, `#` is a wall, and a positive number is its own cost.
/// - Moving AI: `.`, `G` and `S` cost 1, and `@`, `O`, `T` and `W` are walls.
/// - Tiled: everything costs 1, once a rule in ReadOptions or a symbol named here applies to the map.
/// - LDtk: 0 costs 1 once any symbol is named, and so do other values once there is a wall layer.
/// - ROS: `free` costs 1, an occupancy N from 1 to 99 costs 1 + N / 10, and `occupied` and `unknown` are
/// walls.
/// - Pictures: see Pixels.
///
/// Walls are never guessed: 0, a negative number, 1 beside `.` and any other symbol are errors until named.
/// On a map of only 0 and 1, making one a wall makes the other floor.
struct Legend {
  /// How an error tells the user to name a symbol: `costs: {X: wall}` or `--wall X`.
  enum class Advice : std::uint8_t { table, flags };

  /// A number stands for all its spellings: "0" also names "0.0". Symbols that a map lacks are fine.
  std::map<std::string, double> costs{};
  /// The cost of every symbol not in `costs`, in place of the defaults.
  std::optional<double> others{};
  Advice advice = Advice::table;
};

/// A number from 0 up, or "wall".
Result<double> parse_cost(std::string_view text);

/// The cost of each of the grid's symbols, in their order, or nothing for one that needs naming.
Result<std::vector<std::optional<double>>> known_costs(const Grid& grid, const Legend& legend = {});
/// The same where a symbol without a cost is an error.
Result<std::vector<double>> symbol_costs(const Grid& grid, const Legend& legend = {});

/// The flag and its value, safe to paste into a shell.
[[nodiscard]] std::string flag_text(const Hint& hint);

/// Grid::terrain gives the map's terrain codes.
Result<Map> make_map(const Grid& grid, const Legend& legend = {});
Result<Map> read_map(const std::filesystem::path& file, const Legend& legend = {},
                     const ReadOptions& options = {});

/// Adds a grid of the map's size as a layer. `#`, 0, false, the format's walls and the walls in
/// `legend.costs` block; every other symbol is open. In an editor's file or a picture, the walls block.
Result<> add_layer(Map& map, std::string_view name, const Grid& layer, const Legend& legend = {});

}  // namespace tileway::io
