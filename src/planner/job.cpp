#include "planner/job.hpp"

#include <algorithm>
#include <limits>

#include "map/checks.hpp"

namespace tileway::detail {

Result<> check_query(const Lattice& lattice, const Mover& mover, const Query& query) {
  TILEWAY_TRY(check_cell(lattice, query.start, "the start"));
  for (const Cell goal : query.goal.cells()) TILEWAY_TRY(check_cell(lattice, goal, "the goal"));
  if (query.goal.terrain() == no_terrain) return check_terrain_cost(no_terrain, 0);
  if (query.facing && static_cast<unsigned>(*query.facing) >= static_cast<unsigned>(mover.moves)) {
    return invalid("a unit with " + std::to_string(static_cast<int>(mover.moves)) + " moves cannot face " +
                   std::string(name(*query.facing)));
  }
  return {};
}

Status Job::list_goals(const Query& query, std::vector<CellId>& goals) const {
  const Lattice& lattice = grid_.lattice();
  const Regions& regions = grid_.regions();
  const Regions::Label home = regions.label(lattice.id(query.start));
  goals.clear();
  if (home == 0) return Status::start_blocked;

  for (const Cell goal : query.goal.cells()) goals.push_back(lattice.id(goal));
  if (const auto terrain = query.goal.terrain()) ground_.find_terrain(*terrain, goals);
  bool any_open = false;
  std::erase_if(goals, [&](CellId goal) {
    any_open |= regions.label(goal) != 0;
    return regions.label(goal) != home;
  });
  if (!goals.empty()) return Status::found;
  return any_open ? Status::unreachable : Status::goal_blocked;
}

void Job::begin(const Query& query, bool plain_a_star) {
  status_ = list_goals(query, goals_);
  if (status_ == Status::found)
    search_.begin({grid_.lattice().id(query.start), goals_, query.facing, plain_a_star});
}

bool Job::advance(std::uint64_t& budget, std::vector<Event>* events) {
  return status_ != Status::found || search_.advance(budget, events);
}

Result<> Job::write(const Query& query, Path& path) {
  path.status = status_;
  path.facing = query.facing;
  path.answered_by = AnsweredBy::search;
  if (status_ != Status::found) {
    path.cost = 0;
    path.expanded = 0;
    path.cells.clear();
    return {};
  }
  if (search_.found()) search_.write(path);
  path.expanded = search_.expanded();
  if (search_.found() && path.cost != wall) return {};
  path = {};
  return Error{ErrorCode::too_large,
               "the cheapest path costs more than a double can hold; scale the costs down"};
}

bool Job::survives_edits(const Query& query) {
  if (list_goals(query, goals_now_) != status_) return false;
  return status_ != Status::found || (goals_now_ == goals_ && search_.survives_edits());
}

void Job::find_costs(Cell start, std::span<const Cell> goals, std::span<double> costs) {
  const Lattice& lattice = grid_.lattice();
  const Regions::Label home = grid_.regions().label(lattice.id(start));
  const auto reachable = [&](Cell goal) {
    return home != 0 && grid_.regions().label(lattice.id(goal)) == home;
  };
  goals_.clear();
  for (const Cell goal : goals) {
    if (reachable(goal) && goal != start) goals_.push_back(lattice.id(goal));
  }
  if (!goals_.empty()) {
    std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();
    search_.begin({.start = lattice.id(start), .goals = goals_, .every_goal = true});
    search_.advance(unlimited);
  }
  std::ranges::transform(goals, costs.begin(), [&](Cell goal) {
    if (!reachable(goal)) return wall;
    return goal == start ? 0 : search_.cost_to(lattice.id(goal));
  });
}

std::size_t Job::memory_bytes() const {
  return search_.memory_bytes() + capacity_bytes(goals_, goals_now_);
}

}  // namespace tileway::detail
