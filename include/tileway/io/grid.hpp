// A map file as it is written, before any symbol has a cost.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/costs.hpp"
#include "tileway/geometry.hpp"
#include "tileway/result.hpp"

namespace tileway::io {

/// The format decides which symbols have a cost by default.
enum class Format : std::uint8_t { text, moving_ai };

/// A rectangle of symbols. Every reader gives one, and a Legend turns it into a Map.
struct Grid {
  std::string source;  ///< The file's name, for messages.
  Format format = Format::text;
  std::size_t first_line = 0;  ///< The line that holds row 0, counted from 1; 0 where rows are not lines.
  int width = 0;
  int height = 0;
  std::vector<std::string> symbols;  ///< Each once, in order of first appearance.
  std::vector<std::uint32_t> cells;  ///< Row by row from the top; each is an index into `symbols`.

  /// Empty for a cell off the grid.
  [[nodiscard]] std::string_view symbol(Cell cell) const;
  [[nodiscard]] std::vector<Cell> cells_with(std::string_view symbol) const;
  /// The symbol's terrain code in a map made from this grid: a single ASCII character is its own code, as
  /// in Map::from_rows. Nothing if the grid lacks the symbol, or has more symbols than there are codes.
  [[nodiscard]] std::optional<Terrain> terrain(std::string_view symbol) const;
};

/// What stands between the cells of a row of text.
enum class Separator : std::uint8_t {
  detect,
  none,  ///< Each character is a cell.
  comma,
  semicolon,
  tab,
  space,  ///< Any run of spaces and tabs.
};

struct ReadOptions {
  Separator separator = Separator::detect;
};

/// Reads a text, CSV or Moving AI map in UTF-8, telling them apart by their content.
Result<Grid> read_grid(const std::filesystem::path& file, const ReadOptions& options = {});
/// The same for a file's bytes. `source` names them in messages.
Result<Grid> parse_grid(std::string_view bytes, std::string_view source, const ReadOptions& options = {});

}  // namespace tileway::io
