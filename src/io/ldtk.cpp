// LDtk projects: worlds of levels, whose layers may be in files of their own.
#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "io/cell_budget.hpp"
#include "io/readers.hpp"
#include "io/text.hpp"
#include "io/tree.hpp"
#include "io/wall_rules.hpp"

namespace tileway::io::detail {
namespace {

using ValueNames = std::map<std::uint32_t, Tile>;

/// By the layer definition's uid.
std::map<int, ValueNames> value_names_of(const Tree& project) {
  std::map<int, ValueNames> names;
  for (const Tree& layer : project["defs"]["layers"].items()) {
    ValueNames& values = names[layer["uid"].integer()];
    // Before LDtk 0.8, a value was its position in the list.
    for (int position = 1; const Tree& value : layer["intGridValues"].items())
      values[value["value"].integer(position++)].kind = value["identifier"].text();
  }
  return names;
}

std::vector<std::uint32_t> int_grid_of(const Tree& entry, std::size_t count) {
  if (entry["intGridCsv"] || !entry["intGrid"]) return entry["intGridCsv"].cells(count);
  std::vector<std::uint32_t> values(count);
  for (const Tree& cell : entry["intGrid"].items()) {
    const auto at = static_cast<std::size_t>(cell["coordId"].integer());
    if (at >= count) fail(entry.place(), "the `coordId` " + cell["coordId"].text() + " is off the layer");
    values[at] = cell["v"].integer() + 1;
  }
  return values;
}

void mark_tiles(const Tree& tiles, Layer& layer) {
  for (const Tree& tile : tiles.items()) {
    const Cell pixel{tile["px"].item(0).integer(), tile["px"].item(1).integer()};
    const Cell cell{pixel.x / layer.cell_pixels, pixel.y / layer.cell_pixels};
    if (pixel.x >= 0 && pixel.y >= 0 && cell.x < layer.width && cell.y < layer.height)
      layer.values[static_cast<std::size_t>(cell.y) * layer.width + cell.x] = 1;
  }
}

Object entity_of(const Tree& entity, const Layer& layer) {
  const auto pair = [&](std::string_view key) {
    return Point{entity[key].item(0).number(0), entity[key].item(1).number(0)};
  };
  const Cell cell{entity["__grid"].item(0).integer(), entity["__grid"].item(1).integer()};
  const double side = layer.cell_pixels;
  Object object{.marker = {.kind = entity["__identifier"].text(), .id = entity["iid"].text(), .cell = cell},
                .position = {layer.origin.x + (cell.x + 0.5) * side, layer.origin.y + (cell.y + 0.5) * side}};
  if (entity["width"]) {
    const Point size{entity["width"].number(), entity["height"].number()};
    const Point low{layer.origin.x + pair("px").x - std::clamp(pair("__pivot").x, 0.0, 1.0) * size.x,
                    layer.origin.y + pair("px").y - std::clamp(pair("__pivot").y, 0.0, 1.0) * size.y};
    object.outline = {
        low, {low.x + size.x, low.y}, {low.x + size.x, low.y + size.y}, {low.x, low.y + size.y}};
  }
  for (const Tree& field : entity["fieldInstances"].items()) {
    const std::string name = field["__identifier"].text();
    const Tree value = field["__value"];
    if (std::string text = value.text(); !text.empty()) {
      if (is_word(name, "name")) object.marker.name = text;
      object.properties[name] = std::move(text);
    }
    for (const Tree& each : value.is_list() ? value.items() : std::vector{value}) {
      if (each["entityIid"]) object.marker.links.push_back(each["entityIid"].text());
    }
  }
  return object;
}

class LdtkReader {
 public:
  LdtkReader(const Tree& project, std::string_view source, const ReadOptions& options)
      : source_(source), value_names_(value_names_of(project)), budget_(options) {}

  /// `world` is the project itself, if that has no others.
  Level read_level(const Tree& entry, const Tree& world, std::string name) {
    Level level{.name = std::move(name)};
    const Tree named = entry.within("level", level.name);
    level.area = {0, 0, named["pxWid"].integer(), named["pxHei"].integer()};
    if (named["worldX"] && !world["worldLayout"].text().starts_with("Linear")) {
      level.area.x = named["worldX"].integer();
      level.area.y = named["worldY"].integer();
      level.plane = world["identifier"].text() + "/" + std::to_string(named["worldDepth"].integer(0));
    }
    std::vector<Tree> layers = contents_of(named)["layerInstances"].items();
    std::ranges::reverse(layers);
    for (const Tree& layer : layers) read_layer(layer.within("layer", layer["__identifier"].text()), level);
    return level;
  }

 private:
  [[nodiscard]] Tree contents_of(const Tree& level) const {
    if (level["layerInstances"]) return level;
    const SideFile file(source_, level["externalRelPath"].view());
    const std::string bytes = must(file.read("level", level.place()));
    const std::string name = file.path().string();
    Tree contents = parse_json(must(as_text(bytes, name)), name);
    if (!contents["layerInstances"]) fail(level.place(), name + " is not an LDtk level");
    return contents;
  }

  void read_layer(const Tree& entry, Level& level) {
    Layer layer{.name = entry["__identifier"].text(),
                .origin = {entry["__pxTotalOffsetX"].integer(0), entry["__pxTotalOffsetY"].integer(0)},
                .cell_pixels = entry["__gridSize"].integer()};
    if (layer.cell_pixels < 1) fail(entry.place(), "the grid size must be at least 1 pixel");
    const std::string type = entry["__type"].text();
    if (type == "Entities") {
      layer.kind = LayerKind::objects;
      for (const Tree& entity : entry["entityInstances"].items()) {
        level.objects.push_back(entity_of(entity, layer));
        level.objects.back().layer = level.layers.size();
      }
    } else {
      layer.width = entry["__cWid"].integer();
      layer.height = entry["__cHei"].integer();
      const std::size_t count = budget_.take(layer.width, layer.height, entry.place());
      if (type == "IntGrid") {
        layer.kind = LayerKind::int_grid;
        layer.values = int_grid_of(entry, count);
        layer.value_names = value_names_[entry["layerDefUid"].integer(0)];
      } else {
        layer.values.resize(count);
        mark_tiles(entry["gridTiles"], layer);
        mark_tiles(entry["autoLayerTiles"], layer);
      }
    }
    level.layers.push_back(std::move(layer));
  }

  std::string_view source_;
  std::map<int, ValueNames> value_names_;
  CellBudget budget_;
};

/// A level may lack an entity or a field, so a rule need only name one that the project defines.
void check_rules(const Tree& project, const MapFile& file, const ReadOptions& options) {
  Vocabulary defined;
  for (const Tree& entity : project["defs"]["entities"].items()) {
    defined.objects.insert(entity["identifier"].text());
    for (const Tree& field : entity["fieldDefs"].items())
      defined.properties.insert(field["identifier"].text());
  }
  check_names(file, file.levels, options, std::move(defined));
}

}  // namespace

MapFile read_ldtk(const Tree& project, std::string_view source, const ReadOptions& options) {
  std::vector<Tree> worlds = project["worlds"].items();
  const bool has_worlds = !worlds.empty();
  if (!has_worlds) worlds.push_back(project);
  std::vector<std::string> names;
  std::vector<std::pair<Tree, const Tree*>> entries;
  References references;
  for (const Tree& tileset : project["defs"]["tilesets"].items())
    references.add(source, tileset["relPath"].text());
  for (const Tree& world : worlds) {
    for (const Tree& level : world["levels"].items()) {
      for (const char* key : {"externalRelPath", "bgRelPath"}) references.add(source, level[key].text());
      names.push_back((has_worlds ? world["identifier"].text() + "/" : "") + level["identifier"].text());
      entries.emplace_back(level, &world);
    }
  }
  MapFile file{.source = std::string(source), .format = Format::ldtk, .other_files = references.list()};
  LdtkReader reader(project, source, options);
  for (const std::size_t at : chosen_levels(names, options, source))
    file.levels.push_back(reader.read_level(entries[at].first, *entries[at].second, names[at]));
  check_rules(project, file, options);
  return file;
}

}  // namespace tileway::io::detail
