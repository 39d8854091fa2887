// Giving a planner an index: one that was baked with its map, or one that --prepare builds.
#pragma once

#include <optional>

#include "progress.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {

/// Shows how far it has come.
Index build_index(const Map& map, const Mover& mover, IndexOptions options, Progress& progress);

/// The index that the planner now uses, if the grid came with one that fits.
std::optional<Index> use_baked_index(Planner& planner, const io::Grid& grid);

/// The same, but otherwise it builds one, unless only a search can serve the mover.
std::optional<Index> prepare(Planner& planner, const io::Grid& grid, const Map& map, const Mover& mover,
                             int threads, Progress& progress);

}  // namespace tileway::cli
