// What --json prints.
#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "tileway/geometry.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/path.hpp"

namespace tileway::cli {

/// Keeps keys in the order in which they are added.
using Json = nlohmann::ordered_json;

/// An empty object with room for its keys, since one that grows copies all of its values.
Json json_document();

/// `[[x, y], ...]`, in the editor's coordinates.
Json cells_json(std::span<const Cell> cells, const io::Grid& grid);
/// The same for the cells' centres in metres, on a grid that has a pose.
Json metres_json(std::span<const Cell> cells, const io::Grid& grid);
/// The keys that docs/command.md lists for a path.
Json path_json(const Path& path, const io::Grid& grid);

/// One line on standard output.
void print_json(const Json& document);

}  // namespace tileway::cli
