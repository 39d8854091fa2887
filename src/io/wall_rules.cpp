#include "io/wall_rules.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <string>

#include "io/fault.hpp"
#include "io/text.hpp"

namespace tileway::io {
namespace detail {
namespace {

bool is_true(std::string_view value) {
  return is_word(value, "true") || is_word(value, "yes") || parse_number<double>(value).value_or(0) != 0;
}

bool is_false(std::string_view value) {
  return is_word(value, "false") || is_word(value, "no") || parse_number<double>(value) == 0;
}

bool has_property(const Properties& properties, const std::string& rule) {
  const std::size_t equals = rule.find('=');
  const auto found = properties.find(rule.substr(0, equals));
  if (found == properties.end()) return false;
  const std::string wanted = equals == std::string::npos ? "true" : lower_case(rule.substr(equals + 1));
  if (wanted == "true") return is_true(found->second);
  if (wanted == "false") return is_false(found->second);
  const auto number = parse_number<double>(wanted);
  return number ? parse_number<double>(found->second) == number : is_word(found->second, wanted);
}

bool has_wall_property(const Properties& properties, const ReadOptions& options) {
  return std::ranges::any_of(options.wall_properties,
                             [&](const std::string& rule) { return has_property(properties, rule); });
}

bool is_called(const Layer& layer, const std::string& name) {
  return lower_case("/" + layer.name + "/").find("/" + lower_case(name) + "/") != std::string::npos;
}

bool is_called(const Object& object, const std::string& name) {
  return is_word(object.marker.name, lower_case(name)) || is_word(object.marker.kind, lower_case(name));
}

/// The values that each property has anywhere in the level or the tilesets.
std::map<std::string, std::set<std::string>> property_values(const MapFile& file, const Level& level) {
  std::map<std::string, std::set<std::string>> values;
  const auto add = [&](const Properties& properties) {
    for (const auto& [name, value] : properties) values[name].insert(value);
  };
  for (const auto& [id, tile] : file.tiles) add(tile.properties);
  for (const Layer& layer : level.layers) add(layer.properties);
  for (const Object& object : level.objects) add(object.properties);
  return values;
}

[[noreturn]] void nothing_called(const MapFile& file, const std::string& what, const std::string& name,
                                 std::set<std::string> names) {
  names.erase("");
  fail(file.source,
       "no " + what + " is called " + quote(name) +
           (names.empty() ? "; there are none" : "; there are " + listed({names.begin(), names.end()})));
}

/// IntGrid values mean something only within their layer, so several layers are never merged unasked.
void choose_int_grid(const MapFile& file, const Level& level, std::vector<LayerRole>& roles) {
  const auto walls = static_cast<std::size_t>(std::ranges::find(roles, LayerRole::walls) - roles.begin());
  std::vector<std::string> names;
  for (std::size_t at = 0; at < roles.size(); ++at) {
    const Layer& layer = level.layers[at];
    if (layer.kind != LayerKind::int_grid || roles[at] != LayerRole::none) continue;
    if (walls < roles.size() && layer.cell_pixels != level.layers[walls].cell_pixels) continue;
    roles[at] = LayerRole::symbols;
    names.push_back(layer.name);
  }
  if (names.size() > 1 && walls == roles.size()) {
    fail(file.source, "it has the IntGrid layers " + listed(names) +
                          "; choose one with --tiles NAME, or --wall-layer NAME if all of it blocks");
  }
}

void add_property_hints(const MapFile& file, const Level& level, std::vector<Hint>& hints) {
  for (const auto& [name, values] : property_values(file, level)) {
    const auto is_boolean = [](const std::string& value) {
      return is_word(value, "true") || is_word(value, "false");
    };
    const auto is_number = [](const std::string& value) { return parse_number<double>(value).has_value(); };
    if (std::ranges::all_of(values, is_boolean)) {
      if (std::ranges::any_of(values, is_true)) hints.push_back({"wall-property", name, "where it is true"});
      if (std::ranges::any_of(values, is_false))
        hints.push_back({"wall-property", name + "=false", "where it is false"});
    } else if (file.format == Format::tiled && std::ranges::all_of(values, is_number)) {
      hints.push_back({"cost-property", name, "its number is a cost"});
    }
  }
}

}  // namespace

void check_names(const MapFile& file, std::span<const Level> levels, const ReadOptions& options,
                 Vocabulary known) {
  std::vector<std::string> properties = options.wall_properties;
  if (!options.cost_property.empty()) properties.push_back(options.cost_property);
  std::vector<std::string> objects = options.wall_objects;
  if (file.format == Format::ldtk) std::ranges::copy(options.portal_entities, std::back_inserter(objects));
  if (properties.empty() && objects.empty()) return;

  for (const Level& level : levels) {
    for (const auto& [name, values] : property_values(file, level)) known.properties.insert(name);
    for (const Object& object : level.objects) known.objects.insert({object.marker.name, object.marker.kind});
  }
  for (const std::string& rule : properties) {
    const std::string name = rule.substr(0, rule.find('='));
    if (!known.properties.contains(name)) nothing_called(file, "property", name, known.properties);
  }
  for (const std::string& name : objects) {
    const std::string lower = lower_case(name);
    if (std::ranges::none_of(known.objects, [&](const std::string& each) { return is_word(each, lower); }))
      nothing_called(file, "object", name, known.objects);
  }
}

std::vector<LayerRole> layer_roles(const MapFile& file, const Level& level, const ReadOptions& options) {
  const std::vector<Layer>& layers = level.layers;
  std::vector<LayerRole> roles(layers.size());
  const auto assign = [&](const std::string& name, LayerRole role) {
    bool found = false;
    std::set<std::string> names;
    for (std::size_t at = 0; at < layers.size(); ++at) {
      if (role == LayerRole::symbols && layers[at].kind == LayerKind::objects) continue;
      names.insert(layers[at].name);
      if (!is_called(layers[at], name)) continue;
      roles[at] = role;
      found = true;
    }
    if (!found) nothing_called(file, role == LayerRole::symbols ? "layer of cells" : "layer", name, names);
  };
  for (const std::string& name : options.tile_layers) assign(name, LayerRole::symbols);
  for (const std::string& name : options.wall_layers) assign(name, LayerRole::walls);
  if (file.format == Format::ldtk) {
    if (options.tile_layers.empty()) choose_int_grid(file, level, roles);
    return roles;
  }
  check_names(file, {&level, 1}, options);
  if (options.wall_shapes &&
      std::ranges::none_of(file.tiles, [](const auto& tile) { return tile.second.has_shapes; }) &&
      std::ranges::none_of(level.objects, &Object::has_shapes))
    fail(file.source, "no tile has a collision shape; choose another rule for the walls");
  for (std::size_t at = 0; at < layers.size(); ++at) {
    if (has_wall_property(layers[at].properties, options)) roles[at] = LayerRole::walls;
    if (options.tile_layers.empty() && roles[at] == LayerRole::none) roles[at] = LayerRole::symbols;
  }
  return roles;
}

bool has_wall_rule(Format format, const ReadOptions& options) {
  return !options.wall_layers.empty() ||
         (format == Format::tiled && (!options.wall_properties.empty() || !options.wall_objects.empty() ||
                                      options.wall_shapes || !options.cost_property.empty()));
}

bool blocks(const Tile& tile, const ReadOptions& options) {
  return (options.wall_shapes && tile.has_shapes) || has_wall_property(tile.properties, options);
}

bool blocks(const Object& object, const ReadOptions& options) {
  return (options.wall_shapes && object.has_shapes) || has_wall_property(object.properties, options) ||
         std::ranges::any_of(options.wall_objects,
                             [&](const std::string& name) { return is_called(object, name); });
}

std::optional<double> cost_of(const Properties& properties, const ReadOptions& options,
                              std::string_view place) {
  const auto found = properties.find(options.cost_property);
  if (options.cost_property.empty() || found == properties.end()) return std::nullopt;
  const auto number = parse_number<double>(trimmed(found->second));
  if (number && *number < 0) return wall;
  if (number >= 0) return std::abs(*number);
  if (is_word(found->second, "wall")) return wall;
  fail(place, "its " + quote(found->first) + " is " + quote(found->second) + "; give it a number, or wall");
}

}  // namespace detail

std::vector<Hint> hints_for(const MapFile& file, const Level& level) {
  if (level.grid) return level.grid->hints;
  std::vector<Hint> hints;
  std::set<std::string> kinds;
  for (const Layer& layer : level.layers) {
    if (!layer.name.empty()) hints.push_back({"wall-layer", layer.name, "everything in the layer"});
    for (const auto& [value, tile] : layer.value_names)
      kinds.insert(tile.kind.empty() ? std::to_string(value) : tile.kind);
  }
  for (const auto& [id, tile] : file.tiles) kinds.insert(tile.kind);
  kinds.erase("");
  for (const std::string& kind : kinds) hints.push_back({"wall", kind, "the cells that hold it"});
  detail::add_property_hints(file, level, hints);
  if (std::ranges::any_of(file.tiles, [](const auto& tile) { return tile.second.has_shapes; }))
    hints.push_back({"wall-shapes", "", "tiles with a collision shape"});
  kinds.clear();
  for (const Object& object : level.objects) {
    if (!object.outline.empty())
      kinds.insert(object.marker.kind.empty() ? object.marker.name : object.marker.kind);
  }
  kinds.erase("");
  for (const std::string& kind : kinds) hints.push_back({"wall-object", kind, "the cells that they overlap"});

  const auto sounds_like_walls = [](const Hint& hint) {
    const std::string value = detail::lower_case(hint.value);
    const auto mentions = [&](std::string_view word) { return value.find(word) != std::string::npos; };
    return value.empty() || (!mentions("=") && (mentions("wall") || mentions("colli") || mentions("solid") ||
                                                mentions("block") || mentions("obstacle")));
  };
  std::vector<Hint> ordered;
  std::ranges::copy_if(hints, std::back_inserter(ordered), sounds_like_walls);
  std::ranges::remove_copy_if(hints, std::back_inserter(ordered), sounds_like_walls);
  return ordered;
}

}  // namespace tileway::io
