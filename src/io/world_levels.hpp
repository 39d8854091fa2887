// A file's levels as maps of a world, and the portals between them.
#pragma once

#include <vector>

#include "tileway/io/legend.hpp"
#include "tileway/io/map_file.hpp"
#include "tileway/world.hpp"

namespace tileway::io::detail {

struct LevelPortals {
  std::vector<Portal> all;
  bool cross_borders = false;

  /// A unit wider than a cell would have to stand on two levels at once.
  [[nodiscard]] Result<> check_fit(const Mover& mover) const;
};

/// Adds each level to a world that has no maps yet, and its grid to `grids`. The portals are left for the
/// caller to add. Anything wrong is a Fault.
LevelPortals add_levels(World& world, std::vector<Grid>& grids, MapFile file, const Legend& legend,
                        const ReadOptions& options);

}  // namespace tileway::io::detail
