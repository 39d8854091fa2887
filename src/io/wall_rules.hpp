// The rules in ReadOptions, applied to one level of a Tiled or LDtk file.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "tileway/io/map_file.hpp"

namespace tileway::io::detail {

enum class LayerRole : std::uint8_t { none, symbols, walls };

/// What each of the level's layers is for. A rule that names nothing in the file is a Fault.
std::vector<LayerRole> layer_roles(const MapFile& file, const Level& level, const ReadOptions& options);

/// Whether the options say what the walls are, so that the rest is floor.
bool has_wall_rule(Format format, const ReadOptions& options);

bool blocks(const Tile& tile, const ReadOptions& options);
bool blocks(const Object& object, const ReadOptions& options);
/// What the cost property says, if the tile has it.
std::optional<double> cost_of(const Tile& tile, const ReadOptions& options, std::string_view place);

}  // namespace tileway::io::detail
