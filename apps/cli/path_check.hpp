// Walks a path by the rules alone, sharing no code with the searches.
#pragma once

#include <optional>
#include <span>

#include "tileway/map.hpp"
#include "tileway/mover.hpp"

namespace tileway::cli {

/// What walking these cells costs, or nothing if a step is illegal.
std::optional<double> walking_cost(const Map& map, const Mover& mover, std::span<const Cell> cells);

}  // namespace tileway::cli
