// The terrain codes that a grid's symbols get in a Map.
#pragma once

#include <cstddef>

#include "tileway/costs.hpp"
#include "tileway/io/grid.hpp"

namespace tileway::io::detail {

inline constexpr std::size_t ascii_codes = 128;

/// False for a grid such as a table of measured costs, whose cells then get costs of their own.
inline bool has_terrain_codes(const Grid& grid) {
  return ascii_codes + grid.symbols.size() <= no_terrain;
}

inline Terrain terrain_code(const Grid& grid, std::size_t symbol) {
  const std::string& text = grid.symbols[symbol];
  const std::size_t byte = text.size() == 1 ? static_cast<unsigned char>(text.front()) : ascii_codes;
  return static_cast<Terrain>(byte < ascii_codes ? byte : ascii_codes + symbol);
}

}  // namespace tileway::io::detail
