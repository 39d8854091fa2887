// A file's levels as maps of a world, and the portals between them.
#pragma once

#include <vector>

#include "tileway/io/legend.hpp"
#include "tileway/io/map_file.hpp"
#include "tileway/world.hpp"

namespace tileway::io::detail {

/// Adds each level to a world that has no maps yet, and its grid to `grids`. The portals are left for the
/// caller to add. Anything wrong is a Fault.
std::vector<Portal> add_levels(World& world, std::vector<Grid>& grids, MapFile file, const Legend& legend,
                               const ReadOptions& options);

}  // namespace tileway::io::detail
