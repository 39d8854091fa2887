#include "io/grid_builder.hpp"

#include <string>
#include <utility>

#include "core/byte_lanes.hpp"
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

std::size_t GridBuilder::add_short_fields(std::string_view& row, char delimiter, std::size_t most) {
  using namespace tileway::detail;
  if (row.find('"') != std::string_view::npos) return 0;
  std::string_view rest = row;
  std::size_t added = 0;
  for (; added < most && rest.size() >= sizeof(Lanes); ++added) {
    const Lanes text = load_lanes(reinterpret_cast<const std::uint8_t*>(rest.data()));
    const Lanes others = text ^ in_each_lane(static_cast<unsigned char>(delimiter));
    const Lanes ends = (others - in_each_lane(1)) & ~others & in_each_lane(0x80);  // the lowest bit is exact
    if (ends == 0) break;
    const auto length = static_cast<std::size_t>(std::countr_zero(ends)) / 8;
    const Lanes field = text & (ends ^ (ends - 1));
    auto& [known, index] = recent_fields_[(field * 0x9E3779B97F4A7C15U) >> 54U];
    if (known != field) index = index_of(trimmed(rest.substr(0, length)));
    known = field;
    grid_.cells.push_back(index);
    rest.remove_prefix(length + 1);
  }
  row = rest;
  return added;
}

std::uint32_t GridBuilder::index_of(std::string_view symbol) {
  const auto [entry, is_new] = indices_.try_emplace(symbol, static_cast<std::uint32_t>(indices_.size()));
  if (is_new) grid_.symbols.emplace_back(symbol);
  return entry->second;
}

}  // namespace tileway::io::detail
