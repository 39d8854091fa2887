// Grid.
#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

Typed<"tuple[Marker, ...]"> markers_of(const GridObject& self) {
  return tuple_of(self.grid->markers, [](const io::Marker& marker) {
    return record("Marker", marker.name, marker.kind, marker.id, marker.cell, marker.links);
  });
}

Typed<"NDArray[numpy.uint32]"> symbol_numbers(nb::pointer_and_handle<GridObject> self) {
  const io::Grid& grid = *self.p->grid;
  return array_over(grid.cells.data(),
                    {static_cast<std::size_t>(grid.height), static_cast<std::size_t>(grid.width)}, self.h);
}

}  // namespace

void bind_grid(nb::module_& module) {
  nb::class_<GridObject>(module, "Grid", "A map file as it is written, before any symbol has a cost.")
      .def_prop_ro("width", [](const GridObject& self) { return self.grid->width; })
      .def_prop_ro("height", [](const GridObject& self) { return self.grid->height; })
      .def_prop_ro("layout", [](const GridObject& self) { return self.grid->layout; })
      .def_prop_ro("level", [](const GridObject& self) { return self.grid->level; })
      .def_prop_ro(
          "origin", [](const GridObject& self) { return self.grid->origin; },
          "What the editor calls cell (0, 0). Only an infinite Tiled map starts elsewhere.")
      .def_prop_ro(
          "symbols", [](const GridObject& self) { return self.grid->symbols; },
          "In order of first appearance.")
      .def_prop_ro("cells", symbol_numbers,
                   "A read-only array of positions in `symbols`, with shape (height, width).")
      .def_prop_ro("markers", markers_of, "Tiled's objects, or LDtk's entities.")
      .def_prop_ro(
          "notes", [](const GridObject& self) { return self.grid->notes; },
          "What you should know about how the file was read.")
      .def(
          "symbol", [](const GridObject& self, Cell cell) { return std::string(self.grid->symbol(cell)); },
          "cell"_a, "Empty for a cell off the grid.")
      .def(
          "cells_with",
          [](const GridObject& self, const std::string& symbol) { return self.grid->cells_with(symbol); },
          "symbol"_a, "The cells whose symbol is this one or has this name.")
      .def(
          "terrain",
          [](const GridObject& self, const std::string& symbol) {
            if (const auto code = self.grid->terrain(symbol)) return *code;
            refuse("'" + symbol + "' is not exactly one of the grid's terrains; see its symbols");
          },
          "symbol"_a, "The symbol's terrain code in a map made from this grid.")
      .def(
          "find_cell",
          [](const GridObject& self, const std::string& place) {
            return checked(io::find_cell(*self.grid, place));
          },
          "place"_a, "The one cell that a marker's name or class, a symbol, '3,4' or '1.5m,-2m' stands for.")
      .def(
          "find_cells",
          [](const GridObject& self, const std::string& place) {
            return checked(io::find_cells(*self.grid, place));
          },
          "place"_a, "The same where there may be several.")
      .def(
          "metres_of", [](const GridObject& self, Cell cell) -> Typed<"tuple[float, float] | None"> {
            const auto point = io::metres_of(*self.grid, cell);
            return point ? nb::object(nb::make_tuple(point->x, point->y)) : nb::none();
          },
          "cell"_a, "The centre of a cell of a ROS map, with y pointing up.")
      .def(
          "cell_at",
          [](const GridObject& self, double x, double y) { return io::cell_at(*self.grid, {x, y}); }, "x"_a,
          "y"_a, "The cell of a ROS map that holds a position in metres, if there is one.")
      .def("__getstate__", [](const GridObject& self) { return nb::make_tuple(grid_state(self.grid)); })
      .def("__setstate__",
           [](GridObject* self, const nb::tuple& state) { new (self) GridObject{restored_grid(state[0])}; })
      .def("__repr__", [](const GridObject& self) {
        return format("<Grid {!r} width={} height={}>", self.grid->source, self.grid->width,
                      self.grid->height);
      });
}

}  // namespace tileway::python
