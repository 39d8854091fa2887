#include "io/tiled_objects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "io/fault.hpp"
#include "io/text.hpp"
#include "io/tiling.hpp"

namespace tileway::io::detail {
namespace {

void add_properties(Properties& all, const Tree& properties, const std::string& prefix) {
  // A record is the form of a class's members, and of all properties before Tiled 1.2.
  std::vector<std::pair<std::string, Tree>> named = properties.members();
  if (properties.is_list()) {
    for (const Tree& property : properties.items())
      named.emplace_back(property["name"].text(), property["value"]);
  }
  for (const auto& [name, value] : named) {
    if (name.empty() || prefix.size() > 1000) continue;
    if (value.is_list() || value.is_record()) {
      add_properties(all, value, prefix + name + ".");
    } else {
      all[prefix + name] = value.text();
    }
  }
}

/// Tiled 1.9 alone writes `class`.
std::string class_of(const Tree& thing) {
  const std::string type = thing["type"].text();
  return type.empty() ? thing["class"].text() : type;
}

std::map<std::uint32_t, Tile> tiles_of(const Tree& tileset) {
  std::map<std::uint32_t, Tile> tiles;
  const auto add = [&](std::uint32_t id, const Tree& tile) {
    tiles[id] = {class_of(tile), properties_of(tile["properties"]),
                 !tile["objectgroup"]["objects"].items().empty()};
  };
  if (tileset["tiles"].is_list()) {
    for (const Tree& tile : tileset["tiles"].items()) add(tile["id"].integer(), tile);
  }
  for (const auto& [key, tile] : tileset["tiles"].members()) {
    if (const auto id = parse_number<std::uint32_t>(key)) add(*id, tile);
  }
  for (const auto& [key, properties] : tileset["tileproperties"].members()) {
    if (const auto id = parse_number<std::uint32_t>(key)) tiles[*id].properties = properties_of(properties);
  }
  return tiles;
}

Tree read_part(const SideFile& side, const std::string& type, const Tree& named_by) {
  const std::filesystem::path& file = side.path();
  const std::string bytes = must(side.read(type, named_by.place()));
  const std::string_view text = must(as_text(bytes, file.string()));
  const bool is_json = trimmed(Lines(text).next_filled().value_or("")).starts_with('{');
  Tree part = is_json ? parse_json(text, file.string()) : parse_tiled_xml(text, file.string());
  if (part["type"] && part["type"].text() != type)
    fail(named_by.place(), file.string() + " is not a Tiled " + type);
  return part;
}

/// Where a tile object's position lies in its picture, from (0, 0) at the top left to (1, 1).
Point anchor_of(const std::string& alignment) {
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  return {alignment.ends_with("left") ? 0 : (alignment.ends_with("right") ? 1 : 0.5),
          alignment.starts_with("top") ? 0 : (alignment.starts_with("bottom") ? 1 : 0.5)};
}

std::vector<Point> box_outline(Point corner, Point size, bool round) {
  if (size.x == 0 && size.y == 0) return {};
  if (!round) {
    const Point end{corner.x + size.x, corner.y + size.y};
    return {corner, {end.x, corner.y}, end, {corner.x, end.y}};
  }
  constexpr int sides = 32;
  std::vector<Point> points;
  points.reserve(sides);
  for (int side = 0; side < sides; ++side) {
    const double angle = 2 * std::numbers::pi * side / sides;
    points.push_back(
        {corner.x + size.x * (1 + std::cos(angle)) / 2, corner.y + size.y * (1 + std::sin(angle)) / 2});
  }
  return points;
}

Point mean_of(const std::vector<Point>& points) {
  Point sum;
  for (const Point point : points) sum = {sum.x + point.x, sum.y + point.y};
  const auto count = static_cast<double>(std::max<std::size_t>(points.size(), 1));
  return {sum.x / count, sum.y / count};
}

/// Turns a shape clockwise about (0, 0), and moves that point to `anchor`.
void put_at(Object& object, Point anchor, double degrees) {
  const double cos = std::cos(degrees * std::numbers::pi / 180);
  const double sin = std::sin(degrees * std::numbers::pi / 180);
  // Rounding hides the last digits of sin and cos, which differ between platforms.
  const auto rounded = [](double pixels) { return std::round(pixels * 4096) / 4096; };
  const auto move = [&](Point& point) {
    point = {rounded(anchor.x + point.x * cos - point.y * sin),
             rounded(anchor.y + point.x * sin + point.y * cos)};
  };
  move(object.position);
  std::ranges::for_each(object.outline, move);
}

}  // namespace

Properties properties_of(const Tree& properties) {
  Properties all;
  add_properties(all, properties, "");
  return all;
}

TiledCatalogue::TiledCatalogue(const Tree& map, std::filesystem::path file, const Tiling& tiling)
    : file_(std::move(file)),
      tiling_(tiling),
      isometric_(map["orientation"].text() == "isometric"),
      tile_width_(map["tilewidth"].number()) {
  for (const Tree& entry : map["tilesets"].items()) add_tileset(tilesets_, entry, file_);
}

void TiledCatalogue::add_tileset(Tilesets& tilesets, const Tree& entry,
                                 const std::filesystem::path& named_in) {
  const auto read = [this](const Tree& tileset, const std::filesystem::path& held_in) {
    references_.add(held_in, tileset["image"].text());
    if (tileset["tiles"].is_list()) {
      for (const Tree& tile : tileset["tiles"].items()) references_.add(held_in, tile["image"].text());
    }
    for (const auto& [id, tile] : tileset["tiles"].members()) references_.add(held_in, tile["image"].text());
    return std::make_shared<const Tileset>(Tileset{tiles_of(tileset), tileset["objectalignment"].text()});
  };
  std::shared_ptr<const Tileset>& tileset = tilesets[entry["firstgid"].integer(1) & tile_id_mask];
  if (!entry["source"]) {
    tileset = read(entry.within("tileset", entry["name"].text()), named_in);
    return;
  }
  const SideFile file(named_in, entry["source"].view());
  std::shared_ptr<const Tileset>& known = tileset_files_[file.path()];
  if (!known) known = read(read_part(file, "tileset", entry), file.path());
  references_.add(named_in, entry["source"].view());
  tileset = known;
}

std::map<std::uint32_t, Tile> TiledCatalogue::tiles() {
  std::map<std::uint32_t, Tile> tiles;
  for (auto entry = tilesets_.begin(); entry != tilesets_.end(); ++entry) {
    const std::uint32_t end = std::next(entry) == tilesets_.end() ? tile_id_mask : std::next(entry)->first;
    for (const auto& [id, tile] : entry->second->tiles) {
      if (id >= end - entry->first) break;
      count_copy(sizeof tile + tile.kind.size());
      Tile& copy = tiles[entry->first + id] = {tile.kind, {}, tile.has_shapes};
      inherit(copy.properties, tile.properties);
    }
  }
  return tiles;
}

void TiledCatalogue::inherit(Properties& own, const Properties& from) {
  for (const auto& property : from) {
    count_copy(2 * sizeof property + property.first.size() + property.second.size());
    own.insert(property);
  }
}

void TiledCatalogue::count_copy(std::size_t bytes) {
  copied_bytes_ += bytes;
  if (copied_bytes_ <= limits::file_bytes) return;
  fail(file_.string(),
       "what it takes from tilesets, templates and groups is more than the limit of " +
           std::to_string(limits::file_bytes) + " bytes",
       ErrorCode::too_large);
}

const TiledCatalogue::Template& TiledCatalogue::template_of(const Tree& instance) {
  const SideFile file(file_, instance["template"].view());
  if (const auto known = templates_.find(file.path()); known != templates_.end()) return known->second;
  const Tree part = read_part(file, "template", instance);
  references_.add(file_, instance["template"].view());
  Template pattern{part["object"], {}};
  if (part["tileset"]) add_tileset(pattern.tilesets, part["tileset"], file.path());
  return templates_.emplace(file.path(), std::move(pattern)).first->second;
}

Object TiledCatalogue::object(const Tree& instance, Point offset) {
  const Template* const pattern = instance["template"] ? &template_of(instance) : nullptr;
  const Tree& base = pattern != nullptr ? pattern->object : instance;
  const auto field = [&](std::string_view key) { return instance[key] ? instance[key] : base[key]; };

  // What the instance says wins over its template, and that over its tile.
  Object object{.marker = {field("name").text(), class_of(instance), instance["id"].text()},
                .properties = properties_of(instance["properties"])};
  const auto take_after = [&](const Tile& from) {
    if (object.marker.kind.empty()) object.marker.kind = from.kind;
    inherit(object.properties, from.properties);
    object.has_shapes = from.has_shapes;
  };
  if (pattern != nullptr) take_after({class_of(base), properties_of(base["properties"])});

  const auto id = static_cast<std::uint32_t>(std::max(field("gid").number(0), 0.0)) & tile_id_mask;
  const Tilesets& tilesets = pattern != nullptr && !instance["gid"] ? pattern->tilesets : tilesets_;
  std::string alignment;
  if (auto owner = tilesets.upper_bound(id); id != 0 && owner != tilesets.begin()) {
    const auto& [first, tileset] = *--owner;
    if (const auto tile = tileset->tiles.find(id - first); tile != tileset->tiles.end())
      take_after(tile->second);
    alignment = tileset->alignment;
  }

  const Point cell = tiling_.cell;
  const Point size{field("width").number(id != 0 ? cell.x : 0), field("height").number(id != 0 ? cell.y : 0)};
  if (id != 0 && isometric_) {
    // Its picture is upright, so only the foot is on the ground.
    if (anchor_of(alignment).y == 1) object.position = {-cell.y / 2, -cell.y / 2};
  } else if (id != 0) {
    const Point corner{-anchor_of(alignment).x * size.x, -anchor_of(alignment).y * size.y};
    object.outline = box_outline(corner, size, false);
    object.position = {corner.x + size.x / 2, corner.y + size.y - std::min(size.y, cell.y) / 2};
  } else {
    object.filled = !field("polyline");
    for (const Tree& point : field(object.filled ? "polygon" : "polyline").items())
      object.outline.push_back({point["x"].number(), point["y"].number()});
    if (object.outline.empty()) object.outline = box_outline({}, size, field("ellipse").flag());
    object.position = mean_of(object.outline);
  }
  if (isometric_)
    offset = {offset.y + offset.x * cell.y / tile_width_, offset.y - offset.x * cell.y / tile_width_};
  put_at(object, {field("x").number(0) + offset.x, field("y").number(0) + offset.y},
         field("rotation").number(0));
  object.marker.cell = cell_under(tiling_, object.position);
  count_copy(object.outline.size() * sizeof(Point) + object.marker.name.size() + object.marker.kind.size());
  return object;
}

}  // namespace tileway::io::detail
