// Path, Field and Range.
#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

Ints path_cells(nb::pointer_and_handle<PathObject> self) {
  const Cells& cells = self.p->path.cells;
  return array_over(reinterpret_cast<const int*>(cells.data()), {cells.size(), 2}, self.h);
}

Typed<"list[str]"> path_moves(const PathObject& self) {
  nb::list moves;
  for (const Direction move : self.path.moves()) moves.append(write_direction(move, self.path.layout));
  return {moves};
}

Typed<"collections.abc.Iterator[Cell]"> iterate(const Cells& cells) {
  return owned(PyObject_GetIter(tuple_of(cells, write<Cell>).ptr()));
}

nb::str path_repr(const PathObject& self) {
  const Path& path = self.path;
  if (path.cells.empty()) return format("<Path {}>", path.status);
  return format("<Path {} from {} to {}, cost {:g}, {} cells>", path.status, path.cells.front(),
                path.cells.back(), path.cost, path.cells.size());
}

void bind_path(nb::module_& module) {
  nb::class_<PathObject>(module, "Path", R"(The answer to a query. It is true if a goal was reached.

Iterating gives the cells as (x, y) tuples, and array[path.indices] the array's items along it.)")
      .def_prop_ro("status", [](const PathObject& self) { return self.path.status; })
      .def_prop_ro("found", [](const PathObject& self) { return self.path.found(); })
      .def_prop_ro(
          "cost", [](const PathObject& self) { return self.path.cost; }, "0 if there are no cells.")
      .def_prop_ro("cells", path_cells,
                   "A read-only array of (x, y) rows from the start to the end; empty without a path.")
      .def_prop_ro(
          "indices", [](nb::pointer_and_handle<PathObject> self) -> Typed<"Indices"> {
            const nb::object columns = path_cells(self).attr("T");
            return {nb::make_tuple(columns[1], columns[0])};
          },
          "The cells as (rows, columns), for indexing an array.")
      .def_prop_ro("moves", path_moves,
                   "A direction for each step: 'U', 'DR' and so on; off squares, 'N', 'SE'.")
      .def_prop_ro("turns", [](const PathObject& self) { return self.path.turns(); })
      .def_prop_ro(
          "waypoints", [](const PathObject& self) { return self.path.waypoints(); },
          "The start, each cell at which the path turns, and the end.")
      .def_prop_ro(
          "expanded", [](const PathObject& self) { return self.path.expanded; },
          "The work done, in search nodes.")
      .def_prop_ro(
          "answered_by", [](const PathObject& self) -> Typed<"AnsweredBy"> {
            return {nb::str(self.path.answered_by == AnsweredBy::index ? "index" : "search")};
          })
      .def("__bool__", [](const PathObject& self) { return self.path.found(); })
      .def("__len__", [](const PathObject& self) { return self.path.cells.size(); })
      .def(
          "__getitem__",
          [](const PathObject& self, Py_ssize_t position) {
            return self.path.cells[position_in(self.path.cells.size(), position)];
          },
          "position"_a)
      .def(
          "__getitem__", [](const PathObject& self, const nb::slice& part) -> Typed<"tuple[Cell, ...]"> {
            return nb::object(tuple_of(self.path.cells, write<Cell>)[part]);
          },
          "position"_a)
      .def("__iter__", [](const PathObject& self) { return iterate(self.path.cells); })
      .def(
          "__array__",
          [](nb::pointer_and_handle<PathObject> self, nb::handle dtype, nb::handle copy) {
            return call(imported("tileway._arrays", "exported"), path_cells(self), dtype, copy);
          },
          "dtype"_a = nb::none(), "copy"_a = nb::none(),
          nb::sig("def __array__(self, dtype: object = None, copy: object = None) -> NDArray[numpy.int32]"))
      .def(
          "__eq__",
          [](const PathObject& self, nb::handle other) {
            if (!nb::isinstance<PathObject>(other)) return false;
            const Path& path = nb::cast<const PathObject&>(other).path;
            return self.path.status == path.status && self.path.cost == path.cost &&
                   self.path.cells == path.cells;
          },
          "other"_a.none())
      .def("__hash__",
           [](const PathObject& self) {
             return nb::hash(nb::make_tuple(self.path.cost, self.path.cells.size()));
           })
      .def("__repr__", path_repr)
      .def("__getstate__", [](const PathObject& self) { return path_state(self.path); })
      .def("__setstate__",
           [](PathObject* self, const nb::tuple& state) { new (self) PathObject{path_from(state)}; });
}

template <class Item>
nb::object field_array(nb::pointer_and_handle<FieldObject> self, std::span<const Item> items) {
  const Field& field = self.p->field;
  return array_over(items.data(),
                    {static_cast<std::size_t>(field.height()), static_cast<std::size_t>(field.width())},
                    self.h);
}

void bind_field(nb::module_& module) {
  nb::class_<FieldObject>(module, "Field",
                          "A value and a direction for every cell. Later edits leave it alone.")
      .def_prop_ro(
          "values",
          [](nb::pointer_and_handle<FieldObject> self) -> Reals {
            return field_array(self, self.p->field.values());
          },
          "A read-only array with shape (height, width), and WALL where no path links a cell to a seed.")
      .def_prop_ro(
          "directions", [](nb::pointer_and_handle<FieldObject> self) -> Typed<"NDArray[numpy.uint8]"> {
            return field_array(self, self.p->field.directions());
          },
          "A read-only array of 0 to 7 for R, D, L, U, DR, DL, UL and UR, and 8 for none.")
      .def(
          "value", [](const FieldObject& self, Cell cell) { return self.field.value(cell); }, "cell"_a)
      .def(
          "direction", [](const FieldObject& self, Cell cell) -> Typed<"str | None"> {
            return write_direction(self.field.direction(cell), self.map.map.layout());
          },
          "cell"_a, "Which way the cell's seed lies.")
      .def(
          "next", [](const FieldObject& self, Cell cell) { return self.field.next(cell); }, "cell"_a,
          "Where direction() leads, or the cell itself if it has none.")
      .def("__repr__", [](const FieldObject& self) {
        return format("<Field width={} height={}>", self.field.width(), self.field.height());
      });
}

template <class T>
std::vector<T> column_of(const RangeObject& self, T Reach::* member) {
  std::vector<T> column;
  column.reserve(self.range.cells().size());
  for (const Reach& reach : self.range.cells()) column.push_back(reach.*member);
  return column;
}

void bind_range(nb::module_& module) {
  nb::class_<RangeObject>(module, "Range", "The cells that a unit can stop on. Later edits leave it alone.")
      .def_prop_ro(
          "cells", [](const RangeObject& self) { return column_of(self, &Reach::cell); },
          "An array of (x, y) rows, the start included.")
      .def_prop_ro(
          "costs",
          [](const RangeObject& self) -> Reals {
            return new_array<double>(column_of(self, &Reach::cost), {self.range.cells().size()});
          },
          "The cost of each of `cells`.")
      .def(
          "cost", [](const RangeObject& self, Cell cell) { return self.range.cost(cell); }, "cell"_a,
          "WALL for a cell out of range.")
      .def(
          "path_to",
          [](const RangeObject& self, Cell cell) { return PathObject{self.range.path_to(cell), {self.map}}; },
          "cell"_a, "A cheapest path, with no search.")
      .def(
          "__contains__", [](const RangeObject& self, Cell cell) { return self.range.contains(cell); },
          "cell"_a)
      .def("__len__", [](const RangeObject& self) { return self.range.cells().size(); })
      .def("__iter__", [](const RangeObject& self) { return iterate(column_of(self, &Reach::cell)); })
      .def("__repr__",
           [](const RangeObject& self) { return format("<Range of {} cells>", self.range.cells().size()); });
}

}  // namespace

std::size_t position_in(std::size_t size, Py_ssize_t position) {
  const auto from_start = static_cast<std::size_t>(position) + (position < 0 ? size : 0);
  if (from_start >= size) throw nb::index_error("the index is out of range");
  return from_start;
}

nb::tuple path_state(const Path& path) {
  return nb::make_tuple(static_cast<int>(path.status), path.cost,
                        nb::bytes(path.cells.data(), path.cells.size() * sizeof(Cell)), path.expanded,
                        write_direction(path.facing, path.layout), static_cast<int>(path.answered_by),
                        path.layout);
}

Path path_from(const nb::tuple& state) {
  const Array cells(state[2]);
  return {.status = static_cast<Status>(nb::cast<std::uint8_t>(state[0])),
          .cost = nb::cast<double>(state[1]),
          .cells = {cells.items<Cell>().begin(), cells.items<Cell>().end()},
          .expanded = nb::cast<std::uint64_t>(state[3]),
          .facing = state[4].is_none() ? std::nullopt : std::optional(read<Direction>(state[4])),
          .answered_by = static_cast<AnsweredBy>(nb::cast<std::uint8_t>(state[5])),
          .layout = read<Layout>(state[6])};
}

void bind_answers(nb::module_& module) {
  bind_path(module);
  bind_field(module);
  bind_range(module);
}

}  // namespace tileway::python
