// What --json prints.
#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "tileway/geometry.hpp"

namespace tileway::cli {

/// Keeps keys in the order in which they are added.
using Json = nlohmann::ordered_json;

/// `[[x, y], ...]`
Json cells_json(std::span<const Cell> cells);
/// `["R", "DR", ...]`
Json moves_json(std::span<const Direction> moves);

/// One line on standard output.
void print_json(const Json& document);

}  // namespace tileway::cli
