// tileway info: what a map file holds, and the flags that would use it.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include "command.hpp"
#include "info_report.hpp"
#include "json_output.hpp"
#include "map_flags.hpp"
#include "path_text.hpp"
#include "places.hpp"
#include "progress.hpp"
#include "terminal.hpp"

namespace tileway::cli {
namespace {

struct InfoFlags {
  MapFlags map;
  bool json = false;
  bool cells = false;
};

// In the order of their enumerations.
constexpr std::array format_names = {"text", "moving_ai", "tiled", "ldtk", "ros", "picture"};
constexpr std::array layer_kind_names = {"tiles", "int_grid", "objects"};
constexpr std::array layout_names = {"square",
                                     "hex-odd-rows",
                                     "hex-even-rows",
                                     "hex-odd-columns",
                                     "hex-even-columns",
                                     "staggered-odd-rows",
                                     "staggered-even-rows",
                                     "staggered-odd-columns",
                                     "staggered-even-columns"};

const char* name_in(const auto& names, auto value) {
  return names.at(static_cast<std::size_t>(value));
}

/// In cells for Tiled, and in the world's pixels for LDtk.
Cell origin_of(const io::MapFile& file, const io::Level& level, const io::Layer& layer) {
  if (file.format != io::Format::ldtk) return layer.origin;
  return {level.area.x + layer.origin.x, level.area.y + layer.origin.y};
}

Json pair_json(Cell cell) {
  return Json::array({cell.x, cell.y});
}

Json& add_record(Json& list, const io::Level& level) {
  Json& record = list.emplace_back();
  record["level"] = level.name.empty() ? Json() : Json(level.name);
  return record;
}

void add_counts(Json& record, const Occupancy& occupancy) {
  record["free"] = occupancy.free;
  record["occupied"] = occupancy.occupied;
  record["unknown"] = occupancy.unknown;
  record["partial"] = occupancy.partial;
}

Json layers_json(const InfoReport& report, bool with_cells) {
  Json list = Json::array();
  const auto add = [&](const io::Level& level, Json name, const auto& cells) -> Json& {
    Json& record = add_record(list, level);
    record["name"] = std::move(name);
    record["width"] = cells.width;
    record["height"] = cells.height;
    record["nonempty"] = count_nonempty(cells);
    return record;
  };
  for (const io::Level& level : report.file.levels) {
    if (level.grid) add(level, nullptr, *level.grid);
    if (report.occupancy) add_counts(list.back(), *report.occupancy);
    for (const io::Layer& layer : level.layers) {
      if (layer.kind == io::LayerKind::objects) continue;
      Json& record = add(level, layer.name, layer);
      record["kind"] = name_in(layer_kind_names, layer.kind);
      record["origin"] = pair_json(origin_of(report.file, level, layer));
      if (with_cells) record["cells"] = layer.values;
    }
  }
  return list;
}

Json objects_json(const io::MapFile& file) {
  Json list = Json::array();
  for (const io::Level& level : file.levels) {
    for (const io::Object& object : level.objects) {
      Json& record = add_record(list, level);
      record["layer"] = level.layers[object.layer].name;
      record["name"] = object.marker.name;
      record["class"] = object.marker.kind;
      record["id"] = object.marker.id;
      record["cell"] = pair_json(object.marker.cell);
    }
  }
  return list;
}

void add_grid_json(Json& document, const InfoReport& report, bool with_cells) {
  const io::Grid& grid = *report.grid;
  document["width"] = grid.width;
  document["height"] = grid.height;
  document["layout"] = name_in(layout_names, grid.layout);
  document["origin"] = pair_json(grid.origin);
  if (grid.pose) {
    document["resolution"] = grid.pose->resolution;
    document["pose"] = Json::array({grid.pose->origin.x, grid.pose->origin.y, grid.pose->yaw});
  }
  document["notes"] = grid.notes;
  if (with_cells) document["cells"] = grid.cells;
  Json& symbols = document["symbols"] = Json::array();
  for (const SymbolUse& use : report.symbols) {
    Json& record = symbols.emplace_back();
    record["symbol"] = use.symbol;
    record["names"] = use.names;
    record["count"] = use.count;
    record["cost"] = !use.cost ? Json() : (use.cost == wall ? Json("wall") : Json(*use.cost));
  }
  if (!report.missing.empty()) return;
  Json& regions = document["regions"] = Json::array();
  for (const Region& region : report.regions) regions.push_back(region.size);
}

Json info_json(const InfoReport& report, bool with_cells) {
  Json document;
  document["format"] = name_in(format_names, report.file.format);
  document["layers"] = layers_json(report, with_cells);
  if (report.occupancy) add_counts(document, *report.occupancy);
  if (report.grid) add_grid_json(document, report, with_cells);
  if (!report.missing.empty()) document["missing"] = report.missing;
  document["properties"] = report.properties;
  document["objects"] = objects_json(report.file);
  Json& flags = document["flags"] = Json::array();
  for (const io::Hint& hint : report.hints) flags.push_back(io::flag_text(hint));
  return document;
}

/// A heading and its first lines, which may hold the file's own text.
void print_section(std::string_view heading, const std::vector<std::string>& lines) {
  constexpr std::size_t most_lines = 30;
  if (!lines.empty()) fmt::print("\n{}\n", heading);
  for (const std::string& line : std::span(lines).first(std::min(lines.size(), most_lines)))
    fmt::print("  {}\n", printable(line));
  if (lines.size() > most_lines) fmt::print("  and {} more (--json lists all)\n", lines.size() - most_lines);
}

std::vector<std::string> layer_lines(const io::MapFile& file) {
  std::vector<std::string> lines;
  for (const io::Level& level : file.levels) {
    if (level.grid && !level.name.empty())
      lines.push_back(fmt::format("level {:<18} {} x {}", level.name, level.grid->width, level.grid->height));
    for (const io::Layer& layer : level.layers) {
      const std::string name = level.name.empty() ? layer.name : level.name + ": " + layer.name;
      lines.push_back(layer.kind == io::LayerKind::objects
                          ? fmt::format("{:<24} objects", name)
                          : fmt::format("{:<24} {}, {} x {}, {} filled", name,
                                        name_in(layer_kind_names, layer.kind), layer.width, layer.height,
                                        count_nonempty(layer)));
    }
  }
  return lines;
}

std::vector<std::string> symbol_lines(std::vector<SymbolUse> symbols) {
  std::ranges::sort(symbols, [](const SymbolUse& a, const SymbolUse& b) {
    return a.count != b.count ? a.count > b.count : a.symbol < b.symbol;
  });
  std::vector<std::string> lines;
  for (const auto& [symbol, names, count, cost] : symbols) {
    std::string called = "'" + symbol + "'";
    for (const std::string& name : names) {
      if (name.find_first_not_of("0123456789") != std::string::npos) called += " " + name;
    }
    lines.push_back(
        fmt::format("{:<24} {}, {}", called, counted(count, "cell"),
                    !cost ? "no cost yet" : (cost == wall ? "wall" : "cost " + cost_text(*cost))));
  }
  return lines;
}

std::vector<std::string> property_lines(const InfoReport& report) {
  std::vector<std::string> lines;
  for (const auto& [name, values] : report.properties) {
    std::string text;
    for (const auto& [value, count] : values) {
      if (text.size() > 50) {
        text += ", ...";
        break;
      }
      text += fmt::format("{}{:.30} ({})", text.empty() ? "" : ", ", value, count);
    }
    lines.push_back(fmt::format("{:<24} {}", name, text));
  }
  return lines;
}

std::vector<std::string> object_lines(const io::MapFile& file) {
  std::vector<std::string> lines;
  for (const io::Level& level : file.levels) {
    std::map<std::string, std::vector<Cell>> by_name;
    for (const io::Object& object : level.objects) {
      const io::Marker& marker = object.marker;
      by_name[!marker.name.empty() ? marker.name : (!marker.kind.empty() ? marker.kind : "#" + marker.id)]
          .push_back(marker.cell);
    }
    for (const auto& [name, cells] : by_name) {
      lines.push_back(fmt::format("{:<24} at {}{}", level.name.empty() ? name : level.name + ": " + name,
                                  cell_text(cells.front()),
                                  cells.size() > 1 ? fmt::format(" and {} more", cells.size() - 1) : ""));
    }
  }
  return lines;
}

void print_info(const InfoReport& report) {
  fmt::print("{}: {}", printable(report.file.source), name_in(format_names, report.file.format));
  if (report.file.levels.size() > 1) fmt::print(", {} levels", report.file.levels.size());
  if (const auto& grid = report.grid) {
    fmt::print(", {} x {} {} cells from {}", grid->width, grid->height, name_in(layout_names, grid->layout),
               cell_text(grid->origin));
    if (const auto& pose = grid->pose) {
      fmt::print("\nA cell is {} m. The lower left corner is at {}m,{}m, with yaw {}.", pose->resolution,
                 pose->origin.x, pose->origin.y, pose->yaw);
    }
  }
  fmt::print("\n");
  if (const auto& counts = report.occupancy) {
    fmt::print("By the file's thresholds: {} free, {} occupied, {} unknown, {} partial.\n", counts->free,
               counts->occupied, counts->unknown, counts->partial);
  }
  print_section("Layers", layer_lines(report.file));
  print_section("Symbols", symbol_lines(report.symbols));
  print_section("Properties", property_lines(report));
  print_section("Objects, for --from and --to", object_lines(report.file));
  std::vector<std::string> lines;
  lines.reserve(report.regions.size());
  for (const Region& region : report.regions)
    lines.push_back(
        fmt::format("{} from {}", counted(region.size, "cell"), cell_text(region.first, *report.grid)));
  if (!report.missing.empty()) lines.push_back("Not yet known: " + report.missing);
  print_section("Regions", lines);
  lines.clear();
  for (const io::Hint& hint : report.hints)
    lines.push_back(fmt::format("{:<34} {}", io::flag_text(hint), hint.effect));
  print_section("Flags that apply", lines);
  if (report.grid) print_section("Notes", report.grid->notes);
}

Exit run_info(const InfoFlags& flags) {
  if (flags.map.has_layers()) throw std::runtime_error("info describes one file; leave out --layer");
  const InfoReport report = [&] {
    const Progress progress("Reading the map");
    return report_on(flags.map.file_name(), flags.map.rules());
  }();
  flags.json || flags.cells ? print_json(info_json(report, flags.cells)) : print_info(report);
  return Exit::success;
}

}  // namespace

Command info_command() {
  const auto flags = std::make_shared<InfoFlags>();
  return {
      "info",
      "Show what a map file holds, and the flags that would use it",
      "  tileway info town.tmx\n"
      "  tileway info game.ldtk --level Cellar --wall walls --json\n",
      {{"Options",
        {flags->map.file(),
         {"--json", &flags->json, "", "Print JSON"},
         {"--cells", &flags->cells, "", "Print JSON with every cell of the map and its layers"}}},
       flags->map.options()},
      [flags] { return run_info(*flags); },
  };
}

}  // namespace tileway::cli
