// Mover, Goal and the geometry of layouts.
#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

/// Every argument of Mover(), by name.
nb::dict keywords_of(const Mover& mover) {
  nb::dict keywords;
  keywords["moves"] = static_cast<int>(mover.moves);
  keywords["corners"] = mover.corners;
  keywords["diagonal"] = mover.diagonal;
  keywords["turn_cost"] = mover.turns.cost;
  keywords["straight_factor"] = mover.turns.straight_factor;
  keywords["fewest_turns"] = mover.turns.fewest;
  keywords["costs"] = mover.costs;
  keywords["size"] = mover.size;
  keywords["radius"] = mover.radius;
  keywords["clearance_distance"] = mover.clearance.distance;
  keywords["clearance_cost"] = mover.clearance.cost;
  return keywords;
}

Mover mover_from(const nb::dict& keywords) {
  return nb::cast<Mover>(nb::type<Mover>()(**keywords));
}

nb::str mover_repr(const Mover& mover) {
  const nb::dict defaults = keywords_of({});
  nb::list given;
  for (const auto [key, value] : keywords_of(mover)) {
    if (!value.equal(defaults[key])) given.append(format("{}={!r}", key, value));
  }
  return format("Mover({})", nb::str(", ").attr("join")(given));
}

void init_mover(Mover* self, int moves, Corners corners, const Typed<"float">& diagonal, double turn_cost,
                double straight_factor, Flag fewest_turns, std::optional<CostTable> costs, int size,
                double radius, double clearance_distance, double clearance_cost) {
  if (is_bool(diagonal)) wrong_type("moves=4 or moves=8 chooses the steps; `diagonal` is a length", diagonal);
  new (self) Mover{.moves = static_cast<Moves>(std::clamp(moves, 0, 255)),
                   .corners = corners,
                   .diagonal = static_cast<double>(nb::float_(diagonal)),
                   .turns = {turn_cost, straight_factor, fewest_turns},
                   .costs = std::move(costs).value_or(CostTable{}),
                   .size = size,
                   .radius = radius,
                   .clearance = {clearance_distance, clearance_cost}};
}

void bind_mover(nb::module_& module) {
  const Mover usual;
  nb::class_<Mover>(module, "Mover",
                    R"(How one kind of unit moves. It cannot be changed, and is checked when it is used.

A step costs its length times the cost of the cell entered.

moves: 8, or 4 for no diagonal steps.
corners: a diagonal step needs both cells beside it open ('never'), 'one', or neither ('always').
diagonal: the length of a diagonal step, from 1 to 2.
turn_cost: added for each turn.
straight_factor: scales a step that keeps its direction.
fewest_turns: among the cheapest paths, take one with the fewest turns.
costs: what terrain costs this unit, where that differs from the map.
size: the unit covers size x size cells, of which its position is the top left.
radius: the unit is a disc round the centre of its cell.
clearance_distance, clearance_cost: within that distance of a wall, a cell costs up to that much more.)")
      .def("__init__", init_mover, nb::kw_only(), "moves"_a = static_cast<int>(usual.moves),
           "corners"_a = usual.corners, "diagonal"_a = usual.diagonal, "turn_cost"_a = usual.turns.cost,
           "straight_factor"_a = usual.turns.straight_factor, "fewest_turns"_a = usual.turns.fewest,
           "costs"_a = nb::none(), "size"_a = usual.size, "radius"_a = usual.radius,
           "clearance_distance"_a = usual.clearance.distance, "clearance_cost"_a = usual.clearance.cost)
      .def_prop_ro("moves", [](const Mover& self) { return static_cast<int>(self.moves); })
      .def_ro("corners", &Mover::corners)
      .def_ro("diagonal", &Mover::diagonal)
      .def_prop_ro("turn_cost", [](const Mover& self) { return self.turns.cost; })
      .def_prop_ro("straight_factor", [](const Mover& self) { return self.turns.straight_factor; })
      .def_prop_ro("fewest_turns", [](const Mover& self) { return self.turns.fewest; })
      .def_ro("costs", &Mover::costs)
      .def_ro("size", &Mover::size)
      .def_ro("radius", &Mover::radius)
      .def_prop_ro("clearance_distance", [](const Mover& self) { return self.clearance.distance; })
      .def_prop_ro("clearance_cost", [](const Mover& self) { return self.clearance.cost; })
      .def(
          "replace",
          [](const Mover& self, const nb::kwargs& changes) {
            nb::dict keywords = keywords_of(self);
            keywords.update(changes);
            return mover_from(keywords);
          },
          nb::sig("def replace(self, **changes: object) -> Mover"), "A mover that differs in these keywords.")
      .def(
          "__eq__",
          [](const Mover& self, nb::handle other) {
            return nb::isinstance<Mover>(other) && self == nb::cast<const Mover&>(other);
          },
          "other"_a.none())
      .def("__hash__",
           [](const Mover& self) {
             return nb::hash(
                 nb::make_tuple(static_cast<int>(self.moves), self.corners, self.size, self.radius));
           })
      .def("__repr__", mover_repr)
      .def("__getstate__", keywords_of)
      .def("__setstate__", [](Mover* self, const nb::dict& state) { new (self) Mover(mover_from(state)); });
}

nb::str goal_repr(const Goal& goal) {
  const auto cells = [&] {
    const nb::list list(tuple_of(goal.cells(), write<Cell>));
    return call(imported("reprlib", "repr"), list.size() == 1 ? nb::object(list[0]) : nb::object(list));
  };
  nb::str text = goal.terrain()  ? format("Goal.on_terrain({})", *goal.terrain())
                 : goal.beside() ? format("Goal.next_to({})", *goal.beside())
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
                                   self.beside(), self.most_distance(), self.least_distance());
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

void bind_rules(nb::module_& module) {
  bind_mover(module);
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
