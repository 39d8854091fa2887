// Map.
#include <climits>

#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

using MapClass = nb::class_<MapObject>;

template <class Item>
nb::object cell_array(const Map& map, Result<> (Map::*read_all)(std::span<Item>) const) {
  std::vector<Item> items(map.cell_count());
  released([&] { return (map.*read_all)(items); });
  return new_array<Item>(std::move(items),
                         {static_cast<std::size_t>(map.height()), static_cast<std::size_t>(map.width())});
}

Reals cost_array(const MapObject& self) {
  return cell_array(self.map, &Map::copy_costs);
}

Typed<"NDArray[numpy.uint16]"> terrain_array(const MapObject& self) {
  return cell_array(self.map, &Map::copy_terrains);
}

/// The engine looks at a map's size before its cells, so it can refuse one without being given any.
void check_size(Count width, Count height) {
  const auto side = [](Count count) { return static_cast<int>(std::min<std::uint64_t>(count, INT_MAX)); };
  const Result<Map> map = Map::from_terrain(side(width), side(height), {}, {});
  if (!map && map.error().code == ErrorCode::too_large) throw Failure(map.error());
}

void add_layer(MapObject& self, const std::string& name, const Typed<"Grid | MapLike">& open) {
  Map& map = self.map;
  if (open.is_none()) return released([&] { return map.add_layer(name); });
  if (const auto grid = grid_from(open)) return released([&] { return io::add_layer(map, name, *grid); });
  const Array mask("mask", open);
  if (mask.width() != map.width() || mask.height() != map.height()) {
    refuse(read<std::string>(format("the layer has shape ({}, {}), but the map's (height, width) is ({}, {})",
                                    mask.height(), mask.width(), map.height(), map.width())));
  }
  released([&] { return map.add_layer(name, mask.items<std::uint8_t>()); });
}

void bind_making(MapClass& type) {
  type.def(
          "__init__",
          [](MapObject* self, const Typed<"Grid | MapLike">& cells, Zero zero, const LegendLike& costs,
             std::optional<Cost> others, std::optional<Layout> layout) {
            new (self) MapObject(make_map(cells, {zero, costs, others, layout}));
          },
          "cells"_a, nb::kw_only(), "zero"_a = Zero::refuse, "costs"_a = nb::none(), "others"_a = nb::none(),
          "layout"_a = nb::none())
      .def_static(
          "filled",
          [](int width, int height, Cost cost, Layout layout) {
            return MapObject{released([&] { return Map::filled(width, height, cost, layout); })};
          },
          "width"_a, "height"_a, "cost"_a = 1.0, "layout"_a = Layout::square, "A map of one cost.")
      .def_static(
          "from_costs",
          [](const Typed<"MapLike">& costs, Zero zero, Layout layout) {
            return MapObject{map_of_costs(costs, {.zero = zero, .layout = layout})};
          },
          "costs"_a, "zero"_a = Zero::refuse, "layout"_a = Layout::square,
          "Map(), for an array of costs only.")
      .def_static(
          "from_terrain",
          [](const Typed<"MapLike">& terrain, const Typed<"CostTable">& costs, Layout layout) {
            return MapObject{map_of_terrain(terrain, {.costs = costs, .layout = layout})};
          },
          "terrain"_a, "costs"_a, "layout"_a = Layout::square, "Map(), for an array of terrain codes only.")
      .def_static(
          "from_rows",
          [](const Names& rows, const CostTable& costs, Layout layout) {
            return MapObject{released([&] { return Map::from_rows(rows, costs, layout); })};
          },
          "rows"_a, "costs"_a.sig("...") = Map::floor_and_walls(), "layout"_a = Layout::square,
          "Each character is a terrain code that `costs` must name. By default it has '.' and '#'.")
      .def(
          "clone",
          [](const MapObject& self) {
            return MapObject{released([&] { return self.map.clone(); }), self.grid};
          },
          "A separate map with the same cells, barriers and layers.")
      .def("__getstate__",
           [](const MapObject& self) {
             return nb::make_tuple(baked_bytes({self.map}), grid_state(self.grid));
           })
      .def("__setstate__", [](MapObject* self, const nb::tuple& state) {
        new (self) MapObject{baked_from(state[0]).map, restored_grid(state[1])};
      });
}

void bind_reading(MapClass& type) {
  type.def_prop_ro("width", [](const MapObject& self) { return self.map.width(); })
      .def_prop_ro("height", [](const MapObject& self) { return self.map.height(); })
      .def_prop_ro(
          "shape", [](const MapObject& self) -> Typed<"tuple[int, int]"> {
            return {nb::make_tuple(self.map.height(), self.map.width())};
          },
          "(height, width), as of an array.")
      .def_prop_ro("layout", [](const MapObject& self) { return self.map.layout(); })
      .def_prop_ro(
          "grid", [](const MapObject& self) -> Typed<"Grid | None"> {
            return self.grid ? nb::cast(GridObject{self.grid}) : nb::none();
          },
          "The symbols and names of the text or file that the map came from. Edits leave it alone.")
      .def_prop_ro(
          "revision", [](const MapObject& self) { return released([&] { return self.map.revision(); }); },
          "Grows with every edit that changes something.")
      .def_prop_ro("memory_bytes",
                   [](const MapObject& self) { return released([&] { return self.map.memory_bytes(); }); })
      .def_prop_ro("terrain_costs",
                   [](const MapObject& self) { return released([&] { return self.map.terrain_costs(); }); })
      .def_prop_ro("layer_names",
                   [](const MapObject& self) { return released([&] { return self.map.layer_names(); }); })
      .def(
          "__contains__", [](const MapObject& self, Cell cell) { return self.map.contains(cell); }, "cell"_a)
      .def(
          "cost",
          [](const MapObject& self, Cell cell) { return released([&] { return self.map.cost(cell); }); },
          "cell"_a,
          "The cost of entering a cell: WALL if it is one, is blocked by a layer or is off the map.")
      .def("costs", cost_array, "A new array of every cell's cost(), with shape (height, width).")
      .def("terrains", terrain_array,
           "The same for terrain(), with 65535 where a cell has a cost of its own.")
      .def(
          "terrain",
          [](const MapObject& self, Cell cell) {
            const Terrain code = released([&] { return self.map.terrain(cell); });
            return code == no_terrain ? std::nullopt : std::optional(Code{code});
          },
          "cell"_a, "A cell's terrain code, or None if it has a cost of its own or is off the map.")
      .def("__repr__", [](const MapObject& self) {
        return format("<Map width={} height={} layout={!r}>", self.map.width(), self.map.height(),
                      self.map.layout());
      });
}

void bind_edits(MapClass& type) {
  type.def(
          "set_cost",
          [](MapObject& self, Rect area, Cost cost) {
            released([&] { return self.map.set_cost(area, cost); });
          },
          "area"_a, "cost"_a, "Give a cell (x, y) or a rectangle (x, y, width, height) a cost of its own.")
      .def(
          "set_terrain",
          [](MapObject& self, Rect area, Code terrain) {
            released([&] { return self.map.set_terrain(area, terrain); });
          },
          "area"_a, "terrain"_a, "Fill a cell or rectangle with a terrain that has a cost.")
      .def(
          "set_terrain_cost",
          [](MapObject& self, Code terrain, Cost cost) {
            released([&] { return self.map.set_terrain_cost(terrain, cost); });
          },
          "terrain"_a, "cost"_a, "Add a terrain to the cost table, or reprice it all over the map.")
      .def(
          "set_thin_wall",
          [](MapObject& self, Cell cell, Direction side, Flag present) {
            released([&] { return self.map.set_thin_wall(cell, side, present); });
          },
          "cell"_a, "side"_a, "present"_a = true, "Put up or take down a wall on one side of a cell.")
      .def(
          "has_thin_wall",
          [](const MapObject& self, Cell cell, Direction side) {
            return released([&] { return self.map.has_thin_wall(cell, side); });
          },
          "cell"_a, "side"_a)
      .def(
          "set_one_way",
          [](MapObject& self, Rect area, std::optional<Direction> flow) {
            released([&] { return self.map.set_one_way(area, flow); });
          },
          "area"_a, "flow"_a.none(), "No step into or out of the area may go against `flow`. None undoes it.")
      .def(
          "one_way", [](const MapObject& self, Cell cell) -> Typed<"str | None"> {
            return write_direction(released([&] { return self.map.one_way(cell); }), self.map.layout());
          },
          "cell"_a);
}

void bind_layers(MapClass& type) {
  type.def("add_layer", add_layer, "name"_a, "open"_a = nb::none(),
           R"(Add a named mask. A cell is open only if it is open on the map and in every enabled layer.

In an array False and 0 block, and in text '#' does too. Without `open` the layer starts all open.)")
      .def(
          "edit_layer",
          [](MapObject& self, const std::string& name, Rect area, Flag open) {
            released([&] { return self.map.edit_layer(name, area, open); });
          },
          "name"_a, "area"_a, "open"_a, "Open or block a cell or rectangle in a layer.")
      .def(
          "enable_layer",
          [](MapObject& self, const std::string& name, Flag enabled) {
            released([&] { return self.map.enable_layer(name, enabled); });
          },
          "name"_a, "enabled"_a = true)
      .def(
          "remove_layer",
          [](MapObject& self, const std::string& name) {
            released([&] { return self.map.remove_layer(name); });
          },
          "name"_a);
}

}  // namespace

void bind_map(nb::module_& module) {
  module.def("_check_size", check_size, "width"_a, "height"_a);
  MapClass type(module, "Map",
                R"(An editable grid of cells, which any number of planners and threads may share.

`cells` is copied, and is one of:

- An array or nested lists of costs, with shape (height, width). WALL (infinity) blocks, and so does
  False. A 0 is an error until `zero` says that it 'blocks' or 'is_free'.
- An array of terrain codes, with `costs` such as {0: 1, 1: WALL}. `others` prices the codes left out.
- Text, or a list of rows of it: '.' is floor, '#' a wall and a digit its own cost. `costs` and
  `others` price any other symbol.
- A Grid, or the pathlib.Path of a file. read_map() has more options.

The cell (x, y) is cells[y][x]: x is the column and y the row.)");
  bind_making(type);
  bind_reading(type);
  bind_edits(type);
  bind_layers(type);
}

}  // namespace tileway::python
