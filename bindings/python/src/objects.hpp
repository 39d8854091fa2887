// What the Python classes hold, and what the files of the binding share.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "tileway/io.hpp"
#include "tileway/tileway.hpp"
#include "translation.hpp"

namespace tileway::python {

struct GridObject {
  std::shared_ptr<const io::Grid> grid;
};

struct MapObject {
  Map map;
  std::shared_ptr<const io::Grid> grid{};  ///< Of a map that was read: it names places and terrain.
};

/// What an answer is drawn on: its map or, after find_path() on an array, what would make one.
struct Backdrop {
  std::optional<MapObject> map{};
  nb::object array{};
  Zero zero = Zero::refuse;
};

struct PathObject {
  Path path;
  Backdrop backdrop{};
};

using Answers = std::vector<Result<Path>>;

struct PathsObject {
  Answers answers;
  std::optional<MapObject> map{};
  // Made when first asked for.
  nb::object costs{};
  nb::object offsets{};
  nb::object cells{};
};

struct FieldObject {
  Field field;
  MapObject map;
};

struct RangeObject {
  Range range;
  MapObject map;
};

struct IndexObject {
  Index index;
  Map cells;  ///< A copy of the indexed map that nobody edits, for an index is only ever baked with its map.
};

using MapLike = Typed<"Map | Grid | MapLike">;
using StartLike = Typed<"CellLike | str">;
using GoalLike = Typed<"Goal | CellLike | CellsLike | str">;
using LegendLike = Typed<"Legend">;

/// How the cells given to Map() or find_path() are to be read.
struct Reading {
  Zero zero = Zero::refuse;
  nb::handle costs = nb::none();
  std::optional<Cost> others{};
  std::optional<Layout> layout{};

  bool has_legend() const { return !costs.is_none() || others; }
};

MapObject make_map(nb::handle cells, const Reading& reading);
/// Nothing unless the cells are text, a file or a Grid.
std::optional<MapObject> map_of_symbols(nb::handle cells, const Reading& reading);
Map map_of_costs(nb::handle cells, const Reading& reading);
Map map_of_terrain(nb::handle cells, const Reading& reading);
/// Text, a file's name or a Grid as a grid; nothing for anything else.
std::shared_ptr<const io::Grid> grid_from(nb::handle source, std::optional<Layout> layout = {});
/// Gives the grid's notes as warnings.
GridObject noted(io::Grid grid);
void add_symbol_costs(nb::handle costs, io::Legend& legend);
io::Separator read_separator(nb::handle source);

/// Runs `read` without the GIL. A file that is missing or shut raises what open() would.
auto reading_file(nb::handle file, auto read_it) {
  const auto name = read<std::filesystem::path>(file);
  try {
    return released([&] { return read_it(name); });
  } catch (const Failure&) {
    call(imported("tileway._files", "check_readable"), file);
    throw;
  }
}

inline Mover or_default(const Mover* mover) {
  return mover != nullptr ? *mover : Mover{};
}

// A place is a cell or, on a map with a grid, a name.
Cell read_start(nb::handle source, const io::Grid* grid);
Cells read_places(nb::handle source, const io::Grid* grid);
Goal read_goal(nb::handle source, const io::Grid* grid);

nb::bytes baked_bytes(const Baked& baked);
/// Of a baked file's name or bytes.
Baked baked_from(nb::handle source);

/// A grid or none, for pickles.
nb::object grid_state(const std::shared_ptr<const io::Grid>& grid);
std::shared_ptr<const io::Grid> restored_grid(nb::handle state);

/// An index into a sequence, which counts from the end if it is negative.
std::size_t position_in(std::size_t size, Py_ssize_t position);

/// A path's fields as a tuple, for pickles.
nb::tuple path_state(const Path& path);
Path path_from(const nb::tuple& state);

/// Defines a function that ends in the keywords of a query. `work` gets them first, as a Query that still
/// lacks its start and goal. `extras` names the other arguments, and holds nb::kw_only() and the docstring.
template <class Answer, class... Args>
void def_query(auto& scope, const char* name, Answer (*work)(Query&&, Args...), const auto&... extras) {
  scope.def(
      name,
      [work](Args... args, std::optional<Direction> facing, Cells blockers, Cells no_stop, Cost cost_limit,
             Flag nearest, Flag escape) {
        return work({.facing = facing,
                     .occupied = {std::move(blockers), std::move(no_stop)},
                     .cost_limit = cost_limit,
                     .nearest = nearest,
                     .escape = escape},
                    std::forward<Args>(args)...);
      },
      extras..., "facing"_a = nb::none(), "blockers"_a = nb::tuple(), "no_stop"_a = nb::tuple(),
      "cost_limit"_a.sig("WALL") = Query{}.cost_limit, "nearest"_a = Query{}.nearest,
      "escape"_a = Query{}.escape);
}

void bind_mover(nb::module_& module);
void bind_places(nb::module_& module);
void bind_grid(nb::module_& module);
void bind_map(nb::module_& module);
void bind_answers(nb::module_& module);
void bind_index(nb::module_& module);
void bind_baked(nb::module_& module);
void bind_planner(nb::module_& module);
void bind_find_path(nb::module_& module);
void bind_paths(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_queue(nb::module_& module);
void bind_world(nb::module_& module);
void bind_files(nb::module_& module);
void bind_drawing(nb::module_& module);

}  // namespace tileway::python
