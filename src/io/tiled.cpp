// Tiled maps: their orientation, groups and layers.
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "io/cell_budget.hpp"
#include "io/readers.hpp"
#include "io/text.hpp"
#include "io/tiled_objects.hpp"
#include "io/unpack.hpp"

namespace tileway::io::detail {
namespace {

Tiling tiling_of(const Tree& map) {
  Tiling tiling{.cell = {map["tilewidth"].number(), map["tileheight"].number()}};
  if (tiling.cell.x < 1 || tiling.cell.y < 1) fail(map.place(), "the tile size must be at least 1 pixel");
  const std::string orientation = map["orientation"].text();
  if (orientation == "isometric") {
    tiling.cell.x = tiling.cell.y;  // its objects are measured along the grid's own axes
  } else if (orientation == "hexagonal" || orientation == "staggered") {
    const bool hexagonal = orientation == "hexagonal";
    const bool columns = map["staggeraxis"].text() == "x";
    const int variant = (columns ? 2 : 0) + (map["staggerindex"].text() == "even" ? 1 : 0);
    const Layout first = hexagonal ? Layout::hex_odd_rows : Layout::staggered_odd_rows;
    tiling.layout = static_cast<Layout>(static_cast<int>(first) + variant);
    tiling.hex_side = hexagonal ? std::max(map["hexsidelength"].number(0), 0.0) : 0;
    // Tiled shifts by whole pixels, so it lays out a tile of an odd size as a smaller one.
    const auto laid_out = [](double size, double side) {
      return std::max(2 * std::floor((size - side) / 2) + side, 1.0);
    };
    tiling.cell = {laid_out(tiling.cell.x, columns ? tiling.hex_side : 0),
                   laid_out(tiling.cell.y, columns ? 0 : tiling.hex_side)};
  } else if (orientation != "orthogonal" && orientation != "oblique" && !orientation.empty()) {
    fail(map.place(), "the orientation " + quote(orientation) + " is unknown");
  }
  return tiling;
}

/// The box around both. An empty rectangle adds nothing.
Rect box_around(Rect a, Rect b) {
  if (a.width == 0 || b.width == 0) return a.width == 0 ? b : a;
  const Cell corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {corner.x, corner.y, std::max(a.x + a.width, b.x + b.width) - corner.x,
          std::max(a.y + a.height, b.y + b.height) - corner.y};
}

Rect area_of_chunk(const Tree& chunk) {
  const Rect area(chunk["x"].integer(), chunk["y"].integer(), chunk["width"].integer(),
                  chunk["height"].integer());
  if (area.width < 1 || area.height < 1) fail(chunk.place(), "a chunk's width and height must be at least 1");
  return area;
}

/// `holder` is the layer itself or one of its chunks.
std::vector<std::uint32_t> tile_ids(const Tree& layer, const Tree& holder, std::size_t count) {
  const Tree data = holder["data"];
  const std::string encoding = layer["encoding"].text();
  std::vector<std::uint32_t> ids;
  if (data.is_list() || !data) {
    ids = data.cells(count);
  } else if (encoding == "csv") {
    ids = unpack_csv(data.view(), count, holder.place());
  } else if (encoding == "base64" || encoding.empty()) {
    ids = unpack_base64(data.view(), layer["compression"].text(), count, holder.place());
  } else {
    fail(layer.place(), "the encoding " + quote(encoding) + " is unknown; use csv or base64");
  }
  for (std::uint32_t& id : ids) id &= tile_id_mask;
  return ids;
}

class TiledReader {
 public:
  TiledReader(const Tree& map, std::string_view source, const ReadOptions& options)
      : file_{.source = std::string(source), .format = Format::tiled, .tiling = tiling_of(map)},
        catalogue_(map, source, file_.tiling),
        budget_(options),
        infinite_(map["infinite"].flag()) {
    if (infinite_) return;
    level_.area = {0, 0, map["width"].integer(), map["height"].integer()};
    CellBudget(options).take(level_.area.width, level_.area.height, source);
  }

  MapFile read(const Tree& map) && {
    read_group(map, "", {}, {});
    file_.tiles = catalogue_.tiles();
    file_.other_files = catalogue_.references().list();
    file_.levels.push_back(std::move(level_));
    return std::move(file_);
  }

 private:
  void read_group(const Tree& group, const std::string& path, Point offset, const Properties& shared) {
    if (path.size() > 4096) fail(group.place(), "the names of its groups are too long", ErrorCode::too_large);
    for (const Tree& entry : group["layers"].items()) {
      Layer layer{.name = path + entry["name"].text()};
      const Tree named = entry.within("layer", layer.name);
      const Point moved{offset.x + named["offsetx"].number(0), offset.y + named["offsety"].number(0)};
      const std::string type = named["type"].text();
      layer.properties = properties_of(named["properties"]);
      catalogue_.inherit(layer.properties, shared);
      if (type == "group") {
        read_group(entry, layer.name + "/", moved, layer.properties);
      } else if (type == "objectgroup") {
        layer.kind = LayerKind::objects;
        read_objects(named, moved);
        level_.layers.push_back(std::move(layer));
      } else if (type == "tilelayer") {
        infinite_ || named["chunks"] ? read_chunks(named, layer) : read_whole(named, layer);
        level_.layers.push_back(std::move(layer));
      } else if (type == "imagelayer") {
        catalogue_.references().add(file_.source, named["image"].text());
      }
    }
  }

  void read_objects(const Tree& group, Point offset) {
    for (const Tree& instance : group["objects"].items()) {
      level_.objects.push_back(catalogue_.object(instance.within("object", instance["id"].text()), offset));
      level_.objects.back().layer = level_.layers.size();
    }
  }

  void read_whole(const Tree& entry, Layer& layer) {
    layer.width = entry["width"].integer(level_.area.width);
    layer.height = entry["height"].integer(level_.area.height);
    if (layer.width != level_.area.width || layer.height != level_.area.height) {
      fail(entry.place(), "it is " + size_text(layer.width, layer.height) + " but the map is " +
                              size_text(level_.area.width, level_.area.height));
    }
    layer.values = tile_ids(entry, entry, budget_.take(layer.width, layer.height, entry.place()));
  }

  void read_chunks(const Tree& entry, Layer& layer) {
    const std::vector<Tree> chunks = entry["chunks"].items();
    if (chunks.empty()) return;
    Rect box;
    for (const Tree& chunk : chunks) box = box_around(box, area_of_chunk(chunk));
    layer.origin = {box.x, box.y};
    layer.width = box.width;
    layer.height = box.height;
    layer.values.resize(budget_.take(box.width, box.height, entry.place()));
    level_.area = box_around(level_.area, box);

    std::size_t room = layer.values.size();
    for (const Tree& chunk : chunks) {
      const Rect area = area_of_chunk(chunk);
      const Tree named = chunk.within("chunk", std::to_string(area.x) + "," + std::to_string(area.y));
      const std::size_t count = static_cast<std::size_t>(area.width) * area.height;
      if (count > room) fail(named.place(), "it overlaps another chunk");
      room -= count;
      const std::vector<std::uint32_t> ids = tile_ids(entry, named, count);
      for (std::ptrdiff_t row = 0; row < area.height; ++row) {
        std::copy_n(ids.begin() + row * area.width, area.width,
                    layer.values.begin() + (area.y - box.y + row) * box.width + (area.x - box.x));
      }
    }
  }

  MapFile file_;
  TiledCatalogue catalogue_;
  CellBudget budget_;
  bool infinite_;
  Level level_;
};

}  // namespace

MapFile read_tiled(const Tree& map, std::string_view source, const ReadOptions& options) {
  const std::string type = map["type"].text();
  if (!type.empty() && type != "map")
    fail(source, "this holds a " + quote(type) + " and no Tiled map; name the map's own file");
  return TiledReader(map, source, options).read(map);
}

}  // namespace tileway::io::detail
