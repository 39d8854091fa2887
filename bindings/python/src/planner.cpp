// Planner.
#include "arrays.hpp"
#include "objects.hpp"
#include "observer.hpp"

namespace tileway::python {
namespace {

struct PlannerObject : Shared<Planner> {
  PlannerObject(MapObject on, Mover of)
      : Shared(released([&] { return Planner::create(on.map, of); })),
        map(std::move(on)),
        mover(std::move(of)) {}

  Query& aim(Query& query, nb::handle start, nb::handle goal) const {
    query.start = read_start(start, map.grid.get());
    query.goal = read_goal(goal, map.grid.get());
    return query;
  }

  MapObject map;
  Mover mover;
  Relay relay{mutex, map};
};

using PlannerClass = nb::class_<PlannerObject>;
using SeedsLike = Typed<"SeedsLike">;

// An observer often holds its planner, and these let the garbage collector see such a cycle.

int visit_observer(PyObject* self, visitproc visit, void* arg) {
  Py_VISIT(Py_TYPE(self));
  if (!nb::inst_ready(self)) return 0;
  for (const nb::object& hook : nb::inst_ptr<PlannerObject>(self)->relay.hooks()) Py_VISIT(hook.ptr());
  return 0;
}

int drop_observer(PyObject* self) {
  if (nb::inst_ready(self)) std::exchange(nb::inst_ptr<PlannerObject>(self)->relay.hooks(), {});
  return 0;
}

PathObject find(Query&& query, PlannerObject& self, const StartLike& start, const GoalLike& goal) {
  self.aim(query, start, goal);
  return {self.use([&](Planner& planner) { return planner.find(query); }), {self.map}};
}

double find_cost(Query&& query, PlannerObject& self, const StartLike& start, const GoalLike& goal) {
  self.aim(query, start, goal);
  return self.use([&](Planner& planner) { return planner.cost(query); });
}

/// Row by row, so that Ctrl-C is heard. Nothing if the map is edited meanwhile, as the rows might not agree.
std::optional<std::vector<double>> costs_by_row(PlannerObject& self, std::span<const Cell> starts,
                                                const Cells& goals, const Cells& blockers) {
  const auto revision = [&] { return released([&] { return self.map.map.revision(); }); };
  const std::uint64_t at_first = revision();
  std::vector<double> costs;
  costs.reserve(starts.size() * goals.size());
  while (!starts.empty()) {
    self.use([&](Planner& planner) {
      const auto until = std::chrono::steady_clock::now() + signal_interval;
      for (; !starts.empty() && std::chrono::steady_clock::now() < until; starts = starts.subspan(1)) {
        const std::vector<double> row = checked(planner.cost_matrix(starts.first(1), goals, blockers));
        costs.insert(costs.end(), row.begin(), row.end());
      }
    });
    check_signals();
  }
  return revision() == at_first ? std::optional(std::move(costs)) : std::nullopt;
}

Reals cost_matrix(PlannerObject& self, const Cells& starts, const Cells& goals, const Cells& blockers) {
  const bool in_one_call = starts.size() < 2 || goals.size() > limits::matrix_entries / starts.size() ||
                           (blockers.empty() && self.use([](Planner& planner) { return planner.indexed(); }));
  auto costs = in_one_call ? std::nullopt : costs_by_row(self, starts, goals, blockers);
  if (!costs)
    costs = self.use([&](Planner& planner) { return planner.cost_matrix(starts, goals, blockers); });
  return new_array<double>(std::move(*costs), {starts.size(), goals.size()});
}

RangeObject find_range(PlannerObject& self, const StartLike& start, Cost budget,
                       std::optional<Direction> facing, Cells blockers, Cells no_stop) {
  const RangeQuery query{
      read_start(start, self.map.grid.get()), budget, facing, {std::move(blockers), std::move(no_stop)}};
  return {self.use([&](Planner& planner) { return planner.range(query); }), self.map};
}

std::vector<Seed> read_seeds(const PlannerObject& self, nb::handle source) {
  std::vector<Seed> seeds;
  const auto add = [&](nb::handle places, double value) {
    for (const Cell cell : read_places(places, self.map.grid.get())) seeds.push_back({cell, value});
  };
  if (!nb::hasattr(source, "keys") || is_array(source)) {
    add(source, Seed{}.value);
  } else {
    for (const auto [places, value] : dict_of(source)) add(places, read<Cost>(value));
  }
  return seeds;
}

template <auto Flood, class... Options>
FieldObject find_field(PlannerObject& self, const SeedsLike& source, Options... options) {
  const std::vector<Seed> seeds = read_seeds(self, source);
  return {self.use([&](Planner& planner) { return (planner.*Flood)(seeds, options...); }), self.map};
}

/// Changes the search and its observer together. The old observer is dropped after the mutex is.
void replace_search(PlannerObject& self, Relay::Hooks hooks, auto change) {
  self.use([&](Planner& planner) {
    change(planner);
    const WithGil locked;
    hooks.swap(self.relay.hooks());
  });
}

void begin_search(Query&& query, PlannerObject& self, const StartLike& start, const GoalLike& goal,
                  const Typed<"object">& observer, Flag plain_a_star) {
  self.aim(query, start, goal);
  const Watch watch{observer.is_none() ? nullptr : &self.relay, plain_a_star};
  replace_search(self, Relay::hooks_of(observer),
                 [&](Planner& planner) { checked(planner.begin(query, watch)); });
}

/// A member of Planner whose arguments and result translate as they are.
template <auto Member, class... Args>
auto ask(PlannerObject& self, Args... args) {
  return self.use([&](Planner& planner) { return (planner.*Member)(args...); });
}

void bind_queries(PlannerClass& type) {
  def_query(type, "find", find, "start"_a, "goal"_a, nb::kw_only(),
            R"(A cheapest path. Having none is a status of the path, and not an exception.

start: a cell (x, y) or, on a map from text or a file, the name of a marker or symbol.
goal: the same, several cells, or a Goal. The path goes to the one that is cheapest to reach.
facing: the direction from which the first step may be a turn.
blockers: cells that are walls for this query. Those under the unit at its start are ignored.
no_stop: cells that may be crossed but not ended on.
cost_limit: paths that cost more do not count.
nearest: if no goal can be reached, go to the reachable cell nearest one.
escape: from a blocked start, first walk straight to the nearest open cell.)");
  def_query(type, "cost", find_cost, "start"_a, "goal"_a, nb::kw_only(),
            "The cost that find() would report, or WALL if there is no path.");
  type.def(
          "cost_matrix", cost_matrix, "starts"_a, "goals"_a, nb::kw_only(), "blockers"_a = nb::tuple(),
          "The costs, with a row for each start and a column for each goal, and WALL where there is no path.")
      .def("range", find_range, "start"_a, "budget"_a, nb::kw_only(), "facing"_a = nb::none(),
           "blockers"_a = nb::tuple(), "no_stop"_a = nb::tuple(),
           "Every cell that the unit can stop on for at most the budget.")
      .def("field_toward", find_field<&Planner::field_toward>, "seeds"_a,
           R"(For each cell, the least cost of going to a seed, plus that seed's value.

`seeds` is a cell, several, or a dict from cells to values. A lower value draws from further away.)")
      .def("field_from", find_field<&Planner::field_from>, "seeds"_a,
           "For each cell, the least of a seed's value plus the cost of coming from that seed.")
      .def("field_fleeing", find_field<&Planner::field_fleeing, double>, "threats"_a,
           "boldness"_a = Planner::usual_boldness,
           "A field that leads away from the threats, toward room to keep running.");
}

void bind_inspection(PlannerClass& type) {
  type.def("connected", ask<&Planner::connected, Cell, Cell>, "a"_a, "b"_a,
           "Whether the unit can walk between the cells, taking one-way cells as two-way. It takes constant "
           "time.")
      .def("would_disconnect", ask<&Planner::would_disconnect, Rect, Cell, Cell>, "area"_a, "a"_a, "b"_a,
           "Whether there is a path from `a` to `b`, but would be none if the area were a wall.")
      .def("line_of_sight", ask<&Planner::line_of_sight, Cell, Cell>, "a"_a, "b"_a,
           "Whether the unit could go in a straight line from the centre of `a` to that of `b`.")
      .def("cell_cost", ask<&Planner::cell_cost, Cell>, "cell"_a,
           "What the unit pays for a step of length 1 onto a cell: WALL where it cannot stand.")
      .def("step_cost", ask<&Planner::step_cost, Cell, Direction, const Cells&>, "cell"_a, "direction"_a,
           nb::kw_only(), "blockers"_a = nb::tuple(),
           "What one step from a cell costs, or WALL if the unit cannot take it.")
      .def(
          "smooth", [](PlannerObject & self, const Cells& cells, const Cells& blockers) -> Typed<"Polyline"> {
            const Polyline line = self.use([&](Planner& planner) { return planner.smooth(cells, blockers); });
            return record("Polyline", line.waypoints, line.length, line.cost);
          },
          "cells"_a, nb::kw_only(), "blockers"_a = nb::tuple(),
          "Pull a path straight wherever there is line of sight and the line costs no more.")
      .def(
          "first_obstacle",
          [](PlannerObject& self, const Cells& cells, const Cells& blockers) {
            const auto at =
                self.use([&](Planner& planner) { return planner.first_obstacle(cells, blockers); });
            return at ? std::optional(Count{*at}) : std::nullopt;
          },
          "cells"_a, nb::kw_only(), "blockers"_a = nb::tuple(),
          "The position in a stored path of the first cell that the unit cannot step to, if there is one.");
}

void bind_slices(PlannerClass& type) {
  def_query(type, "begin", begin_search, "start"_a, "goal"_a, nb::kw_only(), "observer"_a = nb::none(),
            "plain_a_star"_a = false, R"(Set up a search for step() to run in slices, in place of any other.

observer: an object with any of the methods of Observer. They may edit the map and use the planner.
plain_a_star: search cell by cell as a textbook A* does. It is slower and finds the same cost.)");
  type.def("step", ask<&Planner::step, Count>, "budget"_a,
           "Expand at most `budget` nodes, and say whether the search is over.")
      .def(
          "cancel", [](PlannerObject& self) { replace_search(self, {}, std::mem_fn(&Planner::cancel)); },
          "Drop the paused search and its observer.")
      .def_prop_ro("searching", ask<&Planner::searching>)
      .def_prop_ro("work_done", ask<&Planner::work_done>, "The nodes expanded since begin().")
      .def_prop_ro(
          "path", [](PlannerObject& self) { return PathObject{ask<&Planner::path>(self), {self.map}}; },
          "The answer, once step() has returned True. Before that it is a ValueError.");
}

}  // namespace

void bind_planner(nb::module_& module) {
  static const std::array<PyType_Slot, 3> slots{{{Py_tp_traverse, reinterpret_cast<void*>(visit_observer)},
                                                 {Py_tp_clear, reinterpret_cast<void*>(drop_observer)},
                                                 {0, nullptr}}};
  PlannerClass type(
      module, "Planner", nb::type_slots(slots.data()), nb::is_weak_referenceable(),
      R"(Answers queries for one kind of unit on one map, and always sees the map's latest edits.

Keep it between queries. Threads that share a planner take turns; with one each they run side by side.)");
  type.def(
          "__init__",
          [](PlannerObject* self, const MapObject& map, const Mover* mover) {
            new (self) PlannerObject(map, or_default(mover));
          },
          "map"_a, "mover"_a = nb::none())
      .def_prop_ro("map", [](const PlannerObject& self) { return self.map; })
      .def_prop_ro("mover", [](const PlannerObject& self) { return self.mover; })
      .def_prop_ro("memory_bytes", ask<&Planner::memory_bytes>)
      .def(
          "use_index",
          [](PlannerObject& self, const IndexObject& index) { ask<&Planner::use_index>(self, index.index); },
          "index"_a, "Let an index answer until the next edit, if it is of the cells as they are now.")
      .def("drop_index", ask<&Planner::drop_index>)
      .def_prop_ro("indexed", ask<&Planner::indexed>, "Whether an index is in use.")
      .def("__repr__", [](const PlannerObject& self) {
        return format("<Planner for {!r} on {!r}>", Mover(self.mover), MapObject(self.map));
      });
  bind_queries(type);
  bind_inspection(type);
  bind_slices(type);
}

}  // namespace tileway::python
