// A planner's questions about given cells, steps and paths.
#include <algorithm>

#include "map/checks.hpp"
#include "planner/planner_state.hpp"
#include "search/sight.hpp"
#include "tileway/planner.hpp"

namespace tileway {

using namespace detail;

namespace {

/// The marks for a unit that sets out from `start`; null without blockers, which spares making a search.
Result<const Marks*> marks_for(PlannerState& planner, Cell start, std::span<const Cell> blockers) {
  if (blockers.empty()) return nullptr;
  TILEWAY_TRY(check_cells(planner.grid().lattice(), blockers, "the blocker"));
  Search& search = planner.job().search();
  search.mark(start, blockers);
  return &search.marks();
}

std::optional<std::size_t> find_obstacle(const NavGrid& grid, const Marks* marks,
                                         std::span<const Cell> cells) {
  const Lattice& lattice = grid.lattice();
  const LegalMoves legal(grid, marks);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!lattice.bounds().contains(cells[i]) || !grid.is_open(lattice.id(cells[i]))) return i;
    if (i == 0) continue;
    const auto step = direction_between(cells[i - 1], cells[i], lattice.shape().layout());
    if (!step || !is_among(*step, legal.from(lattice.id(cells[i - 1])))) return i;
  }
  return std::nullopt;
}

}  // namespace

Result<bool> Planner::connected(Cell a, Cell b) const {
  return with_map_locked(state_, [&]() -> Result<bool> {
    const NavGrid& grid = state_->grid();
    TILEWAY_TRY(check_cells(grid.lattice(), std::array{a, b}, "cell"));
    const Regions::Label label = grid.regions().label(grid.lattice().id(a));
    return label != 0 && label == grid.regions().label(grid.lattice().id(b));
  });
}

Result<bool> Planner::would_disconnect(Rect area, Cell a, Cell b) {
  return with_map_locked(state_, [&]() -> Result<bool> {
    const NavGrid& grid = state_->grid();
    TILEWAY_TRY(check_cells(grid.lattice(), std::array{a, b}, "cell"));
    TILEWAY_TRY(check_area(grid.lattice(), area));
    Query query{a, b};
    Path path;
    TILEWAY_TRY(state_->job().answer(query, path));
    if (!path.found()) return false;

    std::vector<Cell>& blockers = query.occupied.blockers;
    if (is_empty(area)) return false;
    if (grid.rules().covers_any(a, area) || grid.rules().covers_any(b, area)) return true;
    const Rect inside = grown(area, -grid.lattice().border());  // which no step from outside reaches
    grid.lattice().for_each_cell(area, [&](CellId id) {
      if (!inside.contains(grid.lattice().cell(id))) blockers.push_back(grid.lattice().cell(id));
    });
    if (!find_obstacle(grid, *marks_for(*state_, a, blockers), path.cells)) return false;
    TILEWAY_TRY(state_->job().answer(query, path));
    return !path.found();
  });
}

Result<bool> Planner::line_of_sight(Cell from, Cell to) const {
  return with_map_locked(state_, [&]() -> Result<bool> {
    TILEWAY_TRY(check_cells(state_->grid().lattice(), std::array{from, to}, "cell"));
    return Sight(state_->grid(), nullptr).cost(from, to) != wall;
  });
}

Result<Polyline> Planner::smooth(std::span<const Cell> cells, std::span<const Cell> blockers) {
  return with_map_locked(state_, [&]() -> Result<Polyline> {
    if (cells.empty()) return Polyline();
    TILEWAY_TRY(check_cells(state_->grid().lattice(), cells, "cell"));
    const Result<const Marks*> marks = marks_for(*state_, cells[0], blockers);
    TILEWAY_TRY(marks);
    if (const auto obstacle = find_obstacle(state_->grid(), *marks, cells)) {
      return invalid("the path cannot be smoothed, as the unit cannot step to its cell " +
                     to_text(cells[*obstacle]));
    }
    return Sight(state_->grid(), *marks).smooth(cells);
  });
}

double Planner::cell_cost(Cell position) const {
  if (!state_ || !state_->grid().lattice().bounds().contains(position)) return wall;
  const auto lock = state_->map().lock_for_reading();
  const NavGrid& grid = state_->grid();
  const CellId id = grid.lattice().id(position);
  return grid.is_open(id) ? grid.costs()[id] : wall;
}

Result<double> Planner::step_cost(Cell from, Direction direction, std::span<const Cell> blockers) {
  return with_map_locked(state_, [&]() -> Result<double> {
    const NavGrid& grid = state_->grid();
    TILEWAY_TRY(check_cell(grid.lattice(), from, "cell"));
    const Result<const Marks*> marks = marks_for(*state_, from, blockers);
    TILEWAY_TRY(marks);
    const CellId id = grid.lattice().id(from);
    if (!is_among(direction, LegalMoves(grid, *marks).from(id))) return wall;
    const double length =
        is_among(direction, grid.lattice().shape().corner_steps()) ? state_->mover().diagonal : 1;
    return length * grid.costs()[grid.lattice().neighbour(id, static_cast<Dir>(direction))];
  });
}

Result<std::optional<std::size_t>> Planner::first_obstacle(std::span<const Cell> cells,
                                                           std::span<const Cell> blockers) {
  return with_map_locked(state_, [&]() -> Result<std::optional<std::size_t>> {
    const bool starts_on_map = !cells.empty() && state_->grid().lattice().bounds().contains(cells[0]);
    const Result<const Marks*> marks = marks_for(*state_, starts_on_map ? cells[0] : Cell(), blockers);
    TILEWAY_TRY(marks);
    return find_obstacle(state_->grid(), *marks, cells);
  });
}

}  // namespace tileway
