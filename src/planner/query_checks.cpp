#include "planner/query_checks.hpp"

#include "map/checks.hpp"

namespace tileway::detail {
namespace {

Result<> check_setting(const NavGrid& grid, Cell start, std::optional<Direction> facing,
                       const Occupied& occupied) {
  const Lattice& lattice = grid.lattice();
  TILEWAY_TRY(check_cell(lattice, start, "the start"));
  if (facing && !is_among(*facing, grid.directions())) {
    return invalid("the unit cannot face " + std::string(name(*facing, lattice.shape().layout())) +
                   ", as it has no such step");
  }
  TILEWAY_TRY(check_cells(lattice, occupied.blockers, "the blocker"));
  return check_cells(lattice, occupied.no_stop, "the no-stop cell");
}

}  // namespace

Result<> check_query(const NavGrid& grid, const Query& query) {
  TILEWAY_TRY(check_setting(grid, query.start, query.facing, query.occupied));
  const Goal& goal = query.goal;
  TILEWAY_TRY(check_cells(grid.lattice(), goal.cells(), "the goal"));
  if (goal.terrain() == no_terrain) return check_terrain_cost(no_terrain, 0);
  if (goal.terrain()) TILEWAY_TRY(check_not_meant_as_digit(*goal.terrain(), grid.terrain_costs()));
  if (!(goal.least_distance() >= 0 && goal.least_distance() <= goal.most_distance())) {
    return invalid("a goal's distances must run from 0 up, the least first, not from " +
                   to_text(goal.least_distance()) + " to " + to_text(goal.most_distance()));
  }
  if (goal.area()) {
    TILEWAY_TRY(check_area(grid.lattice(), *goal.area()));
    if (goal.most_distance() > 0)
      return invalid("a goal is either next to an area or within a distance, but not both");
  }
  if (!is_cost(query.cost_limit))
    return invalid("the cost limit must be from 0 up, not " + to_text(query.cost_limit));
  return {};
}

Result<> check_query(const NavGrid& grid, const RangeQuery& query) {
  if (!is_cost(query.budget)) return invalid("the budget must be from 0 up, not " + to_text(query.budget));
  return check_setting(grid, query.start, query.facing, query.occupied);
}

}  // namespace tileway::detail
