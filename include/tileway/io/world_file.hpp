// A file's levels as a world.
#pragma once

#include <filesystem>
#include <vector>

#include "tileway/io/grid.hpp"
#include "tileway/io/legend.hpp"
#include "tileway/mover.hpp"
#include "tileway/result.hpp"
#include "tileway/world.hpp"

namespace tileway::io {

struct WorldFile {
  World world;                ///< A map for each level, under the level's name.
  std::vector<Grid> grids{};  ///< By the map's number.
};

/// Where LDtk levels touch, a straight step across the border is a portal that costs what the cell entered
/// does. An entity's reference is a free one-way portal, if ReadOptions::portal_entities takes it.
/// A mover wider than a cell cannot cross a border, so it is refused if there is one.
Result<WorldFile> read_world(const std::filesystem::path& file, const Legend& legend = {},
                             const ReadOptions& options = {}, const Mover& mover = {});

}  // namespace tileway::io
