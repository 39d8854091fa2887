#include "io/grid_builder.hpp"

#include <string>
#include <utility>

#include "io/file.hpp"
#include "io/text.hpp"
#include "tileway/limits.hpp"

namespace tileway::io::detail {

Result<> check_size(std::uint64_t width, std::uint64_t height, std::string_view source, std::size_t line) {
  if (width <= limits::map_side && height <= limits::map_side && width * height <= limits::map_cells)
    return {};
  return file_error(source, line,
                    "a map of " + size_text(width, height) + " cells is too large; the limits are " +
                        std::to_string(limits::map_side) + " a side and " +
                        std::to_string(limits::map_cells) + " in all",
                    ErrorCode::too_large);
}

GridBuilder::GridBuilder(Grid grid) : grid_(std::move(grid)) {
  grid_.cells.reserve(static_cast<std::size_t>(grid_.width) * grid_.height);
}

std::uint32_t GridBuilder::index_of(std::string_view symbol) {
  const auto [entry, is_new] = indices_.try_emplace(symbol, static_cast<std::uint32_t>(indices_.size()));
  if (is_new) grid_.symbols.emplace_back(symbol);
  return entry->second;
}

}  // namespace tileway::io::detail
