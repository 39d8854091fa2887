// Between an editor's pixels and its cells.
#pragma once

#include <cstdint>
#include <functional>

#include "tileway/io/map_file.hpp"

namespace tileway::io::detail {

Point centre_of(const Tiling& tiling, Cell cell);
Cell cell_under(const Tiling& tiling, Point pixel);

/// The layout of the part of a map that starts at `origin`: an odd offset swaps odd and even.
Layout layout_from(Layout layout, Cell origin);

/// Calls `visit` with each cell of `area` that the object overlaps, perhaps more than once. The steps taken
/// come off `work`, and if that would go below zero it stops and returns false.
bool for_each_overlapped(const Tiling& tiling, const Object& object, Rect area, std::int64_t& work,
                         const std::function<void(Cell)>& visit);

}  // namespace tileway::io::detail
