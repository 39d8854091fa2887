// Reading maps, worlds, quests and scenarios.
#include <array>

#include "arrays.hpp"
#include "objects.hpp"
#include "world.hpp"

namespace tileway::python {
namespace {

using FileName = Typed<"FileName">;

io::Pixels read_pixels(nb::handle source) {
  constexpr std::array<std::string_view, 3> names{"detect", "maze", "grey"};
  return static_cast<io::Pixels>(read_choice(source, "pixels", names));
}

/// The keywords are the keys of a legend file, which is how the readers' messages name them.
io::LegendFile read_rules(const nb::kwargs& keywords) {
  const auto with = [given = dict_of(keywords)](const char* key, auto use) {
    if (const nb::object value = given.attr("pop")(key, nb::none()); !value.is_none()) use(value);
    return given;
  };
  io::LegendFile rules;
  with("legend", [&](nb::handle file) { rules = reading_file(file, io::read_legend); });
  io::ReadOptions& options = rules.options;
  with("wall", [&](nb::handle symbols) {
    const bool several = !nb::isinstance<nb::str>(symbols) && nb::hasattr(symbols, "__iter__");
    for (const nb::handle symbol : several ? nb::tuple(symbols) : nb::make_tuple(symbols))
      rules.legend.costs[read<std::string>(nb::str(symbol))] = wall;
  });
  with("costs", [&](nb::handle costs) { add_symbol_costs(costs, rules.legend); });
  with("others", [&](nb::handle cost) { rules.legend.others = read<Cost>(cost); });
  for (const auto& [key, names] : {std::pair{"tiles", &options.tile_layers},
                                   {"wall_layer", &options.wall_layers},
                                   {"wall_property", &options.wall_properties},
                                   {"wall_object", &options.wall_objects},
                                   {"portal_entity", &options.portal_entities}}) {
    with(key, [list = names](nb::handle more) {
      for (std::string& name : read<Names>(more)) list->push_back(std::move(name));
    });
  }
  with("level", [&](nb::handle level) { options.level = read<std::string>(nb::str(level)); });
  with("cost_property", [&](nb::handle name) { options.cost_property = read<std::string>(name); });
  with("wall_shapes", [&](nb::handle flag) { options.wall_shapes = read<Flag>(flag); });
  with("trust_thresholds", [&](nb::handle flag) { options.trust_thresholds = read<Flag>(flag); });
  with("separator", [&](nb::handle name) { options.separator = read_separator(name); });
  with("pixels", [&](nb::handle name) { options.pixels = read_pixels(name); });
  const nb::dict unknown = with("most_cells", [&](nb::handle count) {
    options.most_cells = static_cast<std::int64_t>(read<Count>(count));
  });
  if (!unknown.empty()) wrong_type("the keywords are those of tileway.ReadOptions", unknown.keys());
  return rules;
}

GridObject grid_in(nb::handle file, const io::ReadOptions& options) {
  return noted(reading_file(file, [&](const auto& name) { return io::read_grid(name, options); }));
}

MapObject read_map(const FileName& file, const nb::kwargs& keywords) {
  const io::LegendFile rules = read_rules(keywords);
  const auto grid = grid_in(file, rules.options).grid;
  return {released([&] { return io::make_map(*grid, rules.legend); }), grid};
}

io::ReadOptions read_options(const nb::kwargs& keywords) {
  if (keywords.contains("costs") || keywords.contains("wall") || keywords.contains("others")) {
    throw nb::type_error("a Grid has no costs; give them to Map(), or use read_map()");
  }
  return read_rules(keywords).options;
}

GridObject parse_grid(const Typed<"str | bytes">& contents, const std::string& source,
                      const nb::kwargs& keywords) {
  const io::ReadOptions options = read_options(keywords);
  const Array bytes(contents);
  const std::string text = bytes ? std::string(bytes.items<char>().begin(), bytes.items<char>().end())
                                 : read<std::string>(contents);
  return noted(released([&] { return io::parse_grid(text, source, options); }));
}

WorldObject read_world(const FileName& file, const Mover* mover, const nb::kwargs& keywords) {
  const io::LegendFile rules = read_rules(keywords);
  io::WorldFile found = reading_file(file, [&](const auto& name) {
    return io::read_world(name, rules.legend, rules.options, or_default(mover));
  });
  return WorldObject::with_grids(found.world, std::move(found.grids));
}

Typed<"QuestFile"> read_quest(const FileName& file) {
  io::QuestFile found = reading_file(file, io::read_quest);
  return record("QuestFile", WorldObject::with_grids(found.world, std::move(found.grids)),
                Recorder(found.world).of(found.quest));
}

Typed<"Scenario"> read_scenario(const FileName& file, const MapObject& map) {
  if (!map.grid) refuse("a scenario is for a map that was read from a file");
  Cells starts;
  Cells goals;
  std::vector<double> lengths;
  for (const auto& query :
       reading_file(file, [&](const auto& name) { return io::read_scenario(name, *map.grid); })) {
    starts.push_back(query.start);
    goals.push_back(query.goal);
    lengths.push_back(query.length);
  }
  return record("Scenario", starts, goals, new_array<double>(std::move(lengths), {starts.size()}));
}

}  // namespace

GridObject noted(io::Grid grid) {
  for (const std::string& note : grid.notes) call(imported("warnings", "warn"), note);
  return {std::make_shared<const io::Grid>(std::move(grid))};
}

io::Separator read_separator(nb::handle source) {
  constexpr std::array<std::string_view, 6> names{"detect", "none", "comma", "semicolon", "tab", "space"};
  return static_cast<io::Separator>(read_choice(source, "separator", names));
}

void bind_files(nb::module_& module) {
  module.def(
      "read_map", read_map, "file"_a, "options"_a,
      nb::sig("def read_map(file: FileName, **options: Unpack[ReadOptions]) -> Map"),
      R"(Read a Tiled, LDtk, ROS, PNG, text, CSV, Moving AI or baked map. ReadOptions lists the keywords.

The map keeps the file's names, so a query can go from 'player' to 'exit'.)");
  module.def(
      "read_grid",
      [](const FileName& file, const nb::kwargs& keywords) { return grid_in(file, read_options(keywords)); },
      "file"_a, "options"_a, nb::sig("def read_grid(file: FileName, **options: Unpack[ReadOptions]) -> Grid"),
      "Read a map file's symbols, which need no costs yet.");
  module.def(
      "parse_grid", parse_grid, "contents"_a, "source"_a = "<text>", "options"_a,
      nb::sig("def parse_grid(contents: str | bytes, source: str = '<text>', "
              "**options: Unpack[ReadOptions]) -> Grid"),
      "The same for a file's contents. `source` names them in messages, and side files are relative to it.");
  module.def("read_world", read_world, "file"_a, "mover"_a = nb::none(), "options"_a,
             nb::sig("def read_world(file: FileName, mover: Mover | None = None, "
                     "**options: Unpack[ReadOptions]) -> World"),
             "Read a file's levels as a world, with portals where LDtk levels touch or refer to each other.");
  module.def("read_quest", read_quest, "file"_a, "Read a quest in YAML or JSON, and the maps that it names.");
  module.def("read_scenario", read_scenario, "file"_a, "map"_a,
             "Read a Moving AI scenario's queries for a map.");
}

}  // namespace tileway::python
