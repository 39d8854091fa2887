// A path to a near goal, found without the Map, which on a large grid takes far longer to set up.
#pragma once

#include <optional>
#include <span>

#include "tileway/io/grid.hpp"
#include "tileway/mover.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"

namespace tileway::cli {

/// What a planner would find on a map of this grid alone, or nothing if a planner had better answer.
/// `costs` has one for each of the grid's symbols.
std::optional<Path> find_near_path(const io::Grid& grid, std::span<const double> costs, const Query& query,
                                   const Mover& mover);

}  // namespace tileway::cli
