// From a map file to a baked one. read_grid() goes the other way.
#pragma once

#include "tileway/baked.hpp"
#include "tileway/io/grid.hpp"

namespace tileway::io {

/// A map that was made from `grid`, with the grid's symbols. Its names, markers and place in the world go in
/// the note.
Result<Baked> to_baked(const Grid& grid, const Map& map);

}  // namespace tileway::io
