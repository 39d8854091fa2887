#include "tileway/io/grid.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "io/baked_reader.hpp"
#include "io/file.hpp"
#include "io/readers.hpp"
#include "io/terrain_codes.hpp"
#include "io/text.hpp"

namespace tileway::io {

using tileway::detail::guarded;

std::string_view Grid::symbol(Cell cell) const {
  if (!Rect(0, 0, width, height).contains(cell)) return {};
  return symbols[cells[static_cast<std::size_t>(cell.y) * width + cell.x]];
}

std::vector<Cell> Grid::cells_with(std::string_view symbol) const {
  const auto wanted = static_cast<std::size_t>(std::ranges::find(symbols, symbol) - symbols.begin());
  std::vector<Cell> found;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at] == wanted) found.push_back({static_cast<int>(at % width), static_cast<int>(at / width)});
  }
  return found;
}

std::optional<Terrain> Grid::terrain(std::string_view symbol) const {
  if (baked) {
    const std::vector<Cell> holders = cells_with(symbol);
    const Terrain code = holders.empty() ? no_terrain : baked->map.terrain(holders.front());
    return code == no_terrain ? std::nullopt : std::optional(code);
  }
  const auto found = std::ranges::find(symbols, symbol);
  if (found == symbols.end() || !detail::has_terrain_codes(*this)) return std::nullopt;
  return detail::terrain_code(*this, static_cast<std::size_t>(found - symbols.begin()));
}

Result<Grid> parse_grid(std::string_view bytes, std::string_view source, const ReadOptions& options) {
  return guarded([&]() -> Result<Grid> {
    if (detail::has_baked_header(bytes)) return detail::parse_baked_grid(bytes, source);
    const auto text = detail::as_text(bytes, source);
    TILEWAY_TRY(text);
    if (detail::has_moving_ai_header(*text)) return detail::parse_moving_ai_map(*text, source);
    return detail::parse_text_grid(*text, source, options.separator);
  });
}

Result<Grid> read_grid(const std::filesystem::path& file, const ReadOptions& options) {
  return guarded([&]() -> Result<Grid> {
    const auto bytes = detail::read_file(file);
    TILEWAY_TRY(bytes);
    return parse_grid(*bytes, file.string(), options);
  });
}

}  // namespace tileway::io
