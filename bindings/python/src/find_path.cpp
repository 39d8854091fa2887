// The one-call forms.
#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

PathObject find_on_map(MapObject map, Query& query, nb::handle start, nb::handle goal, const Mover& mover) {
  query.start = read_start(start, map.grid.get());
  query.goal = read_goal(goal, map.grid.get());
  Path path = released([&] { return checked(Planner::create(map.map, mover)).find(query); });
  return {std::move(path), {std::move(map)}};
}

/// Whether the engine can read an array where it lies. A subclass, such as a masked array, may mean more.
bool is_ready(nb::handle cells, const Array& array) {
  const char kind = array.grid_format();
  return (kind == 'd' || kind == 'f' || kind == 'B') && cells.type().is(imported("numpy", "ndarray"));
}

PathObject find_on_array(nb::handle cells, const Array& array, const Reading& reading, const Query& query,
                         const Mover& mover) {
  CostArray costs{array.width(), array.height(), array.items<const std::uint8_t>(), reading.zero,
                  reading.layout.value_or(Layout::square)};
  if (array.grid_format() == 'd') costs.costs = array.items<const double>();
  if (array.grid_format() == 'f') costs.costs = array.items<const float>();
  return {released([&] { return find_path(costs, query, mover); }),
          {.array = nb::borrow(cells), .zero = reading.zero}};
}

PathObject find_once(Query&& query, const MapLike& cells, const StartLike& start, const GoalLike& goal,
                     const Mover* mover, Zero zero, const LegendLike& costs, std::optional<Cost> others,
                     std::optional<Layout> layout) {
  Reading reading{zero, costs, others, layout};
  if (nb::isinstance<MapObject>(cells)) {
    if (zero != Zero::refuse || reading.has_legend() || layout) {
      refuse("a Map has its costs and layout already; give zero, costs, others and layout to Map()");
    }
    return find_on_map(nb::cast<MapObject>(cells), query, start, goal, or_default(mover));
  }
  const Array given(cells);
  const bool ready = is_ready(cells, given);
  if (!ready) {
    if (auto map = map_of_symbols(cells, reading))
      return find_on_map(*map, query, start, goal, or_default(mover));
  }
  if (reading.has_legend())
    return find_on_map({map_of_terrain(cells, reading)}, query, start, goal, or_default(mover));

  query.start = read_start(start, nullptr);
  query.goal = read_goal(goal, nullptr);
  if (ready) return find_on_array(cells, given, reading, query, or_default(mover));
  const nb::object converted = call(imported("tileway._arrays", "costs"), cells);
  const Array array(converted);
  if (array.grid_format() == 'B') reading.zero = Zero::blocks;
  return find_on_array(converted, array, reading, query, or_default(mover));
}

std::uint8_t byte_code(Code code) {
  if (code > 255) refuse("a byte's code goes from 0 to 255, not " + std::to_string(code));
  return static_cast<std::uint8_t>(code);
}

PathObject find_in_bytes(const Typed<"NDArray[numpy.uint8]">& tiles, Cell start, const Mover* mover,
                         Code wall_code, Code goal, std::optional<Code> path) {
  const Array bytes(tiles, path ? PyBUF_WRITABLE : 0);
  if (bytes.grid_format() != 'B') {
    wrong_type("a two-dimensional uint8 array in C order is needed, writable if `path` is given", tiles);
  }
  const ByteCodes codes{byte_code(wall_code), byte_code(goal),
                        path ? std::optional(byte_code(*path)) : std::nullopt};
  return {released([&] {
    return find_path_in_bytes(bytes.items<std::uint8_t>(), bytes.width(), bytes.height(), start, codes,
                              or_default(mover));
  })};
}

}  // namespace

void bind_find_path(nb::module_& module) {
  def_query(module, "find_path", find_once, "cells"_a, "start"_a, "goal"_a, "mover"_a = nb::none(),
            nb::kw_only(), "zero"_a = Zero::refuse, "costs"_a = nb::none(), "others"_a = nb::none(),
            "layout"_a = nb::none(),
            R"(A cheapest path, for callers who ask once. For more, keep a Map and a Planner.

    >>> find_path([[1, 9, 1], [1, 1, 1]], (0, 0), (2, 0), Mover(moves=4)).moves
    ['D', 'R', 'R', 'U']

A cell is (x, y), which in an array is [y, x]: the array's shape is (height, width).

`cells`, `zero`, `costs`, `others` and `layout` are as for Map(), and the rest as for Planner.find().)");
  module.def("find_path_in_bytes", find_in_bytes, "tiles"_a, "start"_a, "mover"_a = nb::none(), nb::kw_only(),
             "wall"_a, "goal"_a, "path"_a = nb::none(),
             R"(The cheapest path to any tile that holds the code `goal`. Every code but `wall` costs 1.

If `path` is given, that code is written into the array between the start and the goal.)");
}

}  // namespace tileway::python
