// The rules in ReadOptions, applied to one level of a Tiled or LDtk file.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/io/map_file.hpp"

namespace tileway::io::detail {

enum class LayerRole : std::uint8_t { none, symbols, walls };

/// What rules may name.
struct Vocabulary {
  std::set<std::string> objects;
  std::set<std::string> properties;
};

/// A slip of the pen must not give a map without walls: a rule that names an object or a property which is
/// neither in the levels nor `known` is a Fault.
void check_names(const MapFile& file, std::span<const Level> levels, const ReadOptions& options,
                 Vocabulary known = {});

/// What each of the level's layers is for. A rule that names nothing in the file is a Fault.
std::vector<LayerRole> layer_roles(const MapFile& file, const Level& level, const ReadOptions& options);

/// Whether the options say what the walls are, so that the rest is floor.
bool has_wall_rule(Format format, const ReadOptions& options);

bool blocks(const Tile& tile, const ReadOptions& options);
bool blocks(const Object& object, const ReadOptions& options);
/// What the cost property says, if it is among these.
std::optional<double> cost_of(const Properties& properties, const ReadOptions& options,
                              std::string_view place);

}  // namespace tileway::io::detail
