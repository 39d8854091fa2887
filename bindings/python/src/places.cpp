// Places: goals, cells by name and the geometry of layouts.
#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

nb::str goal_repr(const Goal& goal) {
  const auto cells = [&] {
    const nb::list list(tuple_of(goal.cells(), write<Cell>));
    return call(imported("reprlib", "repr"), list.size() == 1 ? nb::object(list[0]) : nb::object(list));
  };
  nb::str text = goal.terrain() ? format("Goal.on_terrain({})", *goal.terrain())
                 : goal.area()  ? format("Goal.next_to({})", *goal.area())
                                : format("Goal({})", cells());
  if (goal.most_distance() == 0) return text;
  return format("{}.within({}, {})", text, goal.most_distance(), goal.least_distance());
}

void restore_goal(Goal* self, const nb::tuple& state) {
  const Goal goal = !state[1].is_none()   ? Goal::on_terrain(read<Code>(state[1]))
                    : !state[2].is_none() ? Goal::next_to(read<Rect>(state[2]))
                                          : Goal::any_of(read<Cells>(state[0]));
  new (self) Goal(goal.within(nb::cast<double>(state[3]), nb::cast<double>(state[4])));
}

void bind_goal(nb::module_& module) {
  nb::class_<Goal>(module, "Goal", "Where a path may end. A cell, or several, will do without this class.")
      .def(
          "__init__",
          [](Goal* self, const Typed<"CellLike | CellsLike">& cells) {
            new (self) Goal(read_goal(cells, nullptr));
          },
          "cells"_a)
      .def_static("any_of", &Goal::any_of, "cells"_a, "Whichever of the cells is cheapest to reach.")
      .def_static(
          "on_terrain", [](Code terrain) { return Goal::on_terrain(terrain); }, "terrain"_a,
          "Every cell that holds this terrain when the search runs.")
      .def_static("next_to", &Goal::next_to, "area"_a,
                  "One step from a cell or rectangle, such as a tree to fell or a building.")
      .def("within", &Goal::within, "most"_a, "least"_a = 0.0,
           "Every position whose distance() from one of the goal's cells is from `least` to `most`.")
      .def("__repr__", goal_repr)
      .def("__getstate__",
           [](const Goal& self) {
             return nb::make_tuple(Cells(self.cells().begin(), self.cells().end()),
                                   self.terrain() ? nb::object(nb::int_(*self.terrain())) : nb::none(),
                                   self.area(), self.most_distance(), self.least_distance());
           })
      .def("__setstate__", restore_goal);
}

template <class T>
T look_up(Result<T> (*search)(const io::Grid&, std::string_view), const io::Grid* grid, nb::handle name) {
  if (grid == nullptr) wrong_type("only a map from text or a file has names, so give a cell (x, y)", name);
  const auto text = read<std::string>(name);
  Result<T> found = search(*grid, text);
  if (!found) throw Failure({found.error().code, "'" + text + "': " + found.error().message});
  return std::move(*found);
}

}  // namespace

Cell read_start(nb::handle source, const io::Grid* grid) {
  if (!nb::isinstance<nb::str>(source)) return read<Cell>(source);
  return look_up(io::find_cell, grid, source);
}

Cells read_places(nb::handle source, const io::Grid* grid) {
  if (!nb::isinstance<nb::str>(source)) return read_one_or_more(source);
  return look_up(io::find_cells, grid, source);
}

Goal read_goal(nb::handle source, const io::Grid* grid) {
  if (is_one_cell(source)) return read<Cell>(source);
  if (nb::isinstance<Goal>(source)) return nb::cast<Goal>(source);
  return Goal::any_of(read_places(source, grid));
}

void bind_places(nb::module_& module) {
  bind_goal(module);
  module.def("neighbour", neighbour, "cell"_a, "direction"_a, "layout"_a = Layout::square,
             "Where a step leads, if the layout has such a step. The cell may be off the map.");
  module.def(
      "direction_between", [](Cell a, Cell b, Layout layout) -> Typed<"str | None"> {
        return write_direction(direction_between(a, b, layout), layout);
      },
      "a"_a, "b"_a, "layout"_a = Layout::square, "The step that leads from `a` to `b`, if there is one.");
  module.def("distance", distance, "a"_a, "b"_a, "layout"_a = Layout::square,
             "In a straight line between the cells' centres. On hexes, in steps.");
}

}  // namespace tileway::python
