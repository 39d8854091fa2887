// Baked files as grids.
#pragma once

#include <span>
#include <string_view>

#include "tileway/io/grid.hpp"
#include "tileway/map.hpp"

namespace tileway::io::detail {

bool has_baked_header(std::string_view bytes);
Result<Grid> parse_baked_grid(std::string_view bytes, std::string_view source);

/// A copy of a baked grid's map, with these costs for its symbols.
Result<Map> repriced_baked_map(const Grid& grid, std::span<const double> costs);

}  // namespace tileway::io::detail
