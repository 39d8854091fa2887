#include "planner/job.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "planner/query_checks.hpp"
#include "search/tied_space.hpp"

namespace tileway::detail {
namespace {

/// Lists the cells from `from` up to the one before `to`, each step being the one that gets nearest, walls
/// or no. It fails only where the map is too narrow for the unit's steps.
bool walk_straight(const NavGrid& grid, Cell from, Cell to, std::vector<Cell>& cells) {
  const Shape shape = grid.lattice().shape();
  cells.clear();
  for (Cell at = from; at != to;) {
    cells.push_back(at);
    for (DirSet rest = grid.directions(); rest != 0; rest &= rest - 1) {
      const Cell next = shape.after(cells.back(), first_of(rest));
      if (grid.lattice().bounds().contains(next) &&
          shape.distance_squared(next, to) < shape.distance_squared(at, to))
        at = next;
    }
    if (at == cells.back()) return false;
  }
  return true;
}

}  // namespace

void Job::begin(const Query& query, bool plain_a_star) {
  query_ = &query;
  plain_a_star_ = plain_a_star;
  overflowed_ = false;
  if (grid_.is_open(grid_.lattice().id(query.start))) {
    mode_ = Mode::direct;
    return attempt_.begin(query, {query.start, query.facing, query.cost_limit, plain_a_star});
  }
  best_.status = Status::start_blocked;
  best_.cost = 0;
  best_.cells.clear();
  best_.expanded = 0;
  ids_.clear();
  if (query.escape) list_exits();
  try_next_exit();
}

void Job::list_exits() {
  search_.mark(query_->start, query_->occupied);
  start_.set(query_->start);
  start_.list_nearest(std::nullopt, [this](CellId id) { return search_.can_stand_at(id); }, ids_);
}

void Job::try_next_exit() {
  const Shape shape = grid_.lattice().shape();
  for (mode_ = Mode::settled; mode_ == Mode::settled && !ids_.empty(); ids_.pop_back()) {
    const Cell exit = grid_.lattice().cell(ids_.back());
    if (!walk_straight(grid_, query_->start, exit, way_out_)) continue;
    const Dir last = shape.direction(way_out_.back(), exit);
    way_out_cost_ = grid_.costs()[ids_.back()] * (has(shape.corner_steps(), last) ? mover_.diagonal : 1);
    if (way_out_cost_ > query_->cost_limit) {
      if (best_.cells.empty()) best_.status = Status::unreachable;
      continue;
    }
    attempt_.begin(*query_,
                   {exit, static_cast<Direction>(last), query_->cost_limit - way_out_cost_, plain_a_star_});
    mode_ = Mode::escaping;
  }
}

void Job::keep_if_best() {
  best_.expanded += attempt_.expanded();
  overflowed_ |= attempt_.overflowed();
  if (!attempt_.has_path()) {
    if (best_.cells.empty()) best_.status = std::max(best_.status, attempt_.status());
    return;
  }
  attempt_.write(candidate_);
  candidate_.cells.insert(candidate_.cells.begin(), way_out_.begin(), way_out_.end());
  candidate_.cost += way_out_cost_;
  candidate_.status = attempt_.status();
  candidate_.expanded = best_.expanded;
  candidate_.facing = query_->facing;
  candidate_.layout = grid_.lattice().shape().layout();
  const bool ties =
      std::max(candidate_.cost, best_.cost) <= std::min(candidate_.cost, best_.cost) * tie_factor;
  const auto rank = [&](const Path& path, std::int64_t shortfall) {
    return std::tuple(path.status, shortfall, ties ? 0 : path.cost, mover_.turns.fewest ? path.turns() : 0);
  };
  if (!best_.cells.empty() && rank(candidate_, attempt_.shortfall()) >= rank(best_, best_shortfall_)) return;
  best_ = candidate_;
  best_shortfall_ = attempt_.shortfall();
}

bool Job::advance(std::uint64_t& budget, std::vector<Event>* events) {
  if (mode_ == Mode::direct) return attempt_.advance(budget, events);
  while (mode_ == Mode::escaping) {
    if (!attempt_.advance(budget, events)) return false;
    keep_if_best();
    try_next_exit();
  }
  return true;
}

Result<> Job::write(Path& path) {
  if (mode_ == Mode::direct) {
    path.status = attempt_.status();
    path.expanded = attempt_.expanded();
    path.cost = 0;
    overflowed_ = attempt_.overflowed();
    if (attempt_.has_path()) {
      attempt_.write(path);
    } else {
      path.cells.clear();
    }
  } else {
    path = best_;
  }
  path.facing = query_->facing;
  path.layout = grid_.lattice().shape().layout();
  path.answered_by = AnsweredBy::search;
  if (path.cost != wall && (!overflowed_ || path.found())) return {};
  path = {};
  return cost_overflow();
}

Result<> Job::answer(const Query& query, Path& path) {
  std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();
  begin(query);
  advance(unlimited);
  return write(path);
}

// On squares of one cost: the cost, if it takes only a few expansions to find.
std::optional<double> Job::dive(CellId start, CellId goal) {
  const Task task{Aim::path, start, {&goal, 1}};
  double cost = wall;
  if (beeline_.find(grid_, search_.legal_moves(), task)) {
    // With the lengths of the searches that give the other costs, so that equal paths tie.
    const auto [straight, diagonal] = beeline_.steps();
    cost = (static_cast<double>(straight) +
            (static_cast<double>(diagonal) * Lengths::for_jumps(mover_).diagonal)) *
           grid_.cost_range().cheapest();
  } else {
    std::uint64_t budget = 32;
    search_.begin(task);
    if (search_.advance(budget)) cost = search_.cost_to(goal);
  }
  return cost != wall ? std::optional(cost) : std::nullopt;
}

Result<> Job::find_costs(Cell start, std::span<const Cell> goals, std::span<const Cell> blockers,
                         std::span<double> costs) {
  const Lattice& lattice = grid_.lattice();
  const Regions::Label home = grid_.regions().label(lattice.id(start));
  search_.mark(start, blockers);
  const auto reachable = [&](Cell goal) {
    return home != 0 && grid_.regions().label(lattice.id(goal)) == home &&
           search_.can_stop_at(lattice.id(goal));
  };
  constexpr double unknown = -1;
  std::ranges::transform(goals, costs.begin(), [&](Cell goal) {
    if (!reachable(goal)) return wall;
    return goal == start ? 0 : unknown;
  });
  // Across open ground, a dive for each of a few goals is quicker than one search that spreads to them all.
  const bool may_dive = goals.size() <= 16 && blockers.empty() && !minds_turns(mover_) && grid_.is_plain() &&
                        grid_.cost_range().uniform();
  int misses_left = may_dive ? 2 : 0;
  ids_.clear();
  for (std::size_t i = 0; i < goals.size(); ++i) {
    if (costs[i] != unknown) continue;
    const CellId goal = lattice.id(goals[i]);
    if (misses_left > 0) {
      if (const std::optional<double> cost = dive(lattice.id(start), goal)) {
        costs[i] = *cost;
        continue;
      }
      --misses_left;
    }
    ids_.push_back(goal);
  }
  if (ids_.empty()) return {};

  search_.begin({Aim::every_goal, lattice.id(start), ids_});
  search_.finish();
  if (std::ranges::any_of(ids_, [this](CellId id) { return search_.overflowed_at(id); }))
    return cost_overflow();
  for (std::size_t i = 0; i < goals.size(); ++i) {
    if (costs[i] == unknown) costs[i] = search_.cost_to(lattice.id(goals[i]));
  }
  return {};
}

std::size_t Job::memory_bytes() const {
  return search_.memory_bytes() + beeline_.memory_bytes() + attempt_.memory_bytes() + start_.memory_bytes() +
         capacity_bytes(ids_, way_out_, candidate_.cells, best_.cells);
}

}  // namespace tileway::detail
