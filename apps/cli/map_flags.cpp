#include "map_flags.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <iterator>
#include <map>
#include <stdexcept>

#include "flags.hpp"
#include "terminal.hpp"
#include "tileway/io/places.hpp"

namespace tileway::cli {
namespace {

double parse_cost(std::string_view flag, std::string_view value, std::string_view cost_text) {
  const auto cost = io::parse_cost(cost_text);
  if (!cost) refuse(flag, value, cost.error().message);
  return *cost;
}

/// A legend prices tiles, so a name in it that only objects have would do nothing without a word.
void note_object_names(io::Grid& grid, const io::LegendFile& rules) {
  for (const auto& [name, cost] : rules.legend.costs) {
    const auto has_it = [&symbol = name](const io::Marker& marker) {
      return marker.kind == symbol || marker.name == symbol;
    };
    if (name.empty() || std::ranges::none_of(grid.markers, has_it) || !grid.cells_with(name).empty() ||
        std::ranges::count(rules.options.wall_objects, name) > 0)
      continue;
    grid.notes.push_back(grid.source + ": '" + name + "' names objects here, and no cell. " +
                         (cost == wall ? io::flag_text({"wall-object", name}) + " makes them block"
                                       : "Objects take their cost from --cost-property"));
  }
}

/// Of the same size is not enough where files say where they lie.
void check_aligned(const io::Grid& map, const io::Grid& layer) {
  bool aligned = map.format != layer.format || map.origin == layer.origin;
  if (map.pose && layer.pose) {
    for (const Cell corner : {Cell{0, 0}, Cell{map.width, map.height}}) {
      const io::Point here = *io::metres_of(map, corner);
      const io::Point there = *io::metres_of(layer, corner);
      aligned = aligned && std::hypot(here.x - there.x, here.y - there.y) < map.pose->resolution / 2;
    }
  }
  if (aligned || map.width != layer.width || map.height != layer.height) return;
  throw std::runtime_error(layer.source + ": this layer does not lie on " + map.source +
                           "; give them the same origin and resolution");
}

}  // namespace

Map MapFiles::make_map() const {
  Map map = io::make_map(grid, legend).value();
  std::size_t number = map.layer_names()->size();
  for (const io::Grid& layer : layers) io::add_layer(map, std::to_string(++number), layer, legend).value();
  return map;
}

Option MapFlags::file() {
  return {"MAP", &file_, "", "A Tiled, LDtk, ROS, PNG, text, CSV or Moving AI map"};
}

OptionGroup MapFlags::options() {
  io::ReadOptions& given = lists_and_switches_;
  return {"Map",
          {{"--cost", &costs_, "SYMBOL=NUMBER|wall", "What it costs to enter a symbol; may repeat"},
           {"--wall", &walls_, "SYMBOL", "A symbol that blocks; may repeat"},
           {"--others", &others_, "NUMBER|wall", "The cost of every symbol that no flag names"},
           {"--layer", &layers_, "FILE", "A grid whose #, 0 and --wall symbols block; may repeat"},
           {"--separator", &separator_, "NAME", "none, comma, semicolon, tab or space (default: detect)"},
           {"--legend", &legend_, "FILE", "These flags, kept in a YAML file"},
           {"--level", &level_, "NAME|NUMBER", "One of the levels in an LDtk or text file"},
           {"--tiles", &given.tile_layers, "LAYER", "Take the symbols from this layer; may repeat"},
           {"--wall-layer", &given.wall_layers, "LAYER", "Everything in this layer blocks; may repeat"},
           {"--wall-property", &given.wall_properties, "NAME[=VALUE]",
            "Tiles and objects that have it block; may repeat"},
           {"--wall-object", &given.wall_objects, "NAME", "Objects of this name or class block; may repeat"},
           {"--wall-shapes", &given.wall_shapes, "", "Tiles with a collision shape block"},
           {"--cost-property", &cost_property_, "NAME", "The property that holds a cost"},
           {"--pixels", &pixels_, "maze|grey", "In a picture, dark is a wall, or darker is dearer"},
           {"--trust-thresholds", &given.trust_thresholds, "",
            "Let a ROS map's free_thresh make unknown space free"}}};
}

void MapFlags::add_costs(io::Legend& legend) const {
  std::map<std::string, double> costs;
  for (const std::string& symbol : walls_) costs[symbol] = wall;
  for (const std::string& value : costs_) {
    const std::size_t equals = value.rfind('=');  // the last, since = may be the symbol
    if (equals == std::string::npos) refuse("--cost", value, "write SYMBOL=NUMBER or SYMBOL=wall");
    const double cost = parse_cost("--cost", value, value.substr(equals + 1));
    if (costs.emplace(value.substr(0, equals), cost).first->second != cost) {
      refuse("--cost", value, "another flag gives this symbol a different cost; keep one");
    }
  }
  if (others_) legend.others = parse_cost("--others", *others_, *others_);
  for (const auto& [symbol, cost] : costs) legend.costs[symbol] = cost;
  legend.advice = io::Legend::Advice::flags;
}

void MapFlags::add_options(io::ReadOptions& options) const {
  using io::ReadOptions;
  using io::Separator;
  for (const auto list : {&ReadOptions::tile_layers, &ReadOptions::wall_layers, &ReadOptions::wall_properties,
                          &ReadOptions::wall_objects}) {
    std::ranges::copy(lists_and_switches_.*list, std::back_inserter(options.*list));
  }
  options.wall_shapes |= lists_and_switches_.wall_shapes;
  options.trust_thresholds |= lists_and_switches_.trust_thresholds;
  options.level = level_.value_or(options.level);
  options.cost_property = cost_property_.value_or(options.cost_property);
  if (pixels_) {
    options.pixels = parse_choice<io::Pixels>(
        "--pixels", *pixels_,
        {{"maze", io::Pixels::maze}, {"grey", io::Pixels::grey}, {"gray", io::Pixels::grey}});
  }
  if (separator_) {
    options.separator = parse_choice<Separator>("--separator", *separator_,
                                                {{"detect", Separator::detect},
                                                 {"none", Separator::none},
                                                 {"comma", Separator::comma},
                                                 {"semicolon", Separator::semicolon},
                                                 {"tab", Separator::tab},
                                                 {"space", Separator::space}});
  }
}

io::LegendFile MapFlags::rules() const {
  io::LegendFile rules = legend_ ? io::read_legend(*legend_).value() : io::LegendFile{};
  add_costs(rules.legend);
  add_options(rules.options);
  return rules;
}

MapFiles MapFlags::read() const {
  io::LegendFile given = rules();
  io::ReadOptions& options = given.options;
  MapFiles files{io::read_grid(*file_, options).value(), {}, given.legend};
  note_object_names(files.grid, given);
  print_notes(files.grid);
  if (legend_) files.grid.other_files.push_back(*legend_);
  options.level.clear();
  for (const std::string& layer : layers_) {
    files.layers.push_back(io::read_grid(layer, options).value());
    check_aligned(files.grid, files.layers.back());
    print_notes(files.layers.back());
    files.grid.other_files.push_back(layer);
    std::ranges::copy(files.layers.back().other_files, std::back_inserter(files.grid.other_files));
  }
  return files;
}

void spare_input(std::string_view flag, const std::string& output, const std::string& input) {
  std::error_code unknown;
  if (std::filesystem::equivalent(input, output, unknown))
    refuse(flag, output, "this holds the map itself or a part of it, which would be lost; name another file");
}

void spare_input(std::string_view flag, const std::string& output, const io::Grid& grid) {
  spare_input(flag, output, grid.source);
  for (const std::string& input : grid.other_files) spare_input(flag, output, input);
}

void print_notes(const io::Grid& grid) {
  for (const std::string& note : grid.notes)
    std::fputs(("tileway: " + printable(note) + "\n").c_str(), stderr);
}

}  // namespace tileway::cli
