// Mover.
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

}  // namespace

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

}  // namespace tileway::python
