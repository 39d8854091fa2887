#include "planner/attempt.hpp"

namespace tileway::detail {

Status Attempt::keep_reachable(std::vector<CellId>& goals) const {
  const Regions& regions = grid_.regions();
  const Regions::Label home = regions.label(grid_.lattice().id(setting_.start));
  bool any_open = false;
  std::erase_if(goals, [&](CellId goal) {
    const bool open = search_.can_stop_at(goal);
    any_open |= open;
    return !open || regions.label(goal) != home;
  });
  if (!goals.empty()) return Status::found;
  return any_open ? Status::unreachable : Status::goal_blocked;
}

Status Attempt::list_goals(std::vector<CellId>& goals) {
  const Goal& goal = query_->goal;
  const double least = goal.least_distance();
  const double most = goal.most_distance();
  targets_.set(goal, ground_);
  goals.clear();
  if (goal.area()) {
    targets_.list_next_to(*goal.area(), goals);
  } else if (most == 0) {
    goals.assign(targets_.ids().begin(), targets_.ids().end());
  } else if (may_stay() && targets_.are_within(setting_.start, least, most)) {
    goals.push_back(grid_.lattice().id(setting_.start));
  } else {
    // A path ends where it first enters the area, unless it may not stop there.
    if (query_->occupied.no_stop.empty()) targets_.list_within(least, most, true, goals);
    if (keep_reachable(goals) == Status::found) return Status::found;
    targets_.list_within(least, most, false, goals);
  }
  return keep_reachable(goals);
}

Task Attempt::task() const {
  return {stage_ == Stage::flooding ? Aim::flood : Aim::path,
          grid_.lattice().id(setting_.start),
          goals_,
          setting_.facing,
          setting_.cost_limit,
          setting_.plain_a_star};
}

void Attempt::start_search(Stage stage) {
  stage_ = stage;
  if (stage == Stage::flooding) goals_.clear();
  const Task task = this->task();
  by_beeline_ = beeline_.find(grid_, search_.legal_moves(), task);
  if (!by_beeline_) search_.begin(task);
}

template <class Reachable>
void Attempt::go_to_nearest(Stage stage, Reachable reachable) {
  const auto accept = [&](CellId id) { return reachable(id) && search_.can_stop_at(id); };
  goals_.clear();
  const auto keep = [&](CellId id) {
    if (accept(id)) goals_.push_back(id);
  };
  // Comparing each of a few reachable cells is quicker than looking outward from the targets.
  const Frontier& flood = search_.frontier();
  if (stage == Stage::to_nearest_reached &&
      std::uint64_t{flood.expanded} * targets_.ids().size() < grid_.lattice().size()) {
    for (const Frontier::Expansion& reached : std::span(flood.log.data(), flood.expanded))
      keep(cell_of(reached.place));
  } else if (const auto box = targets_.box_if_far(setting_.start, reachable)) {
    grid_.lattice().for_each_cell(*box, keep);
  }
  shortfall_ = goals_.empty() ? targets_.list_nearest(
                                    may_stay() ? std::optional(setting_.start) : std::nullopt, accept, goals_)
                              : targets_.keep_nearest(goals_);
  stage_ = Stage::over;
  if (!goals_.empty()) start_search(stage);
}

void Attempt::begin(const Query& query, const Setting& setting) {
  query_ = &query;
  setting_ = setting;
  stage_ = Stage::over;
  overflowed_ = false;
  shortfall_ = 0;
  expanded_ = 0;
  search_.mark(query.start, query.occupied);
  status_ = list_goals(goals_);
  if (status_ == Status::found) {
    status_ = Status::unreachable;
    start_search(Stage::to_goals);
  } else if (query.nearest && !targets_.ids().empty()) {
    const Regions& regions = grid_.regions();
    const Regions::Label home = regions.label(grid_.lattice().id(setting.start));
    go_to_nearest(Stage::to_nearest_in_region, [&](CellId id) { return regions.label(id) == home; });
  }
}

// It counts as a search that expands only its start.
bool Attempt::take_beeline(std::uint64_t& budget, std::vector<Event>* events) const {
  if (budget == 0) return false;
  --budget;
  if (events == nullptr) return true;
  const Lattice& lattice = grid_.lattice();
  for (const bool closed : {false, true})
    events->push_back({closed, lattice.id(setting_.start), 0, beeline_.cost()});
  for (const bool closed : {false, true})
    events->push_back({closed, lattice.id(beeline_.end()), beeline_.cost(), 0});
  return true;
}

void Attempt::conclude_search() {
  const bool found = by_beeline_ || search_.found();
  expanded_ += by_beeline_ ? 1 : search_.expanded();
  overflowed_ = !found && search_.frontier().overflowed;
  if (found) {
    status_ = stage_ == Stage::to_goals ? Status::found : Status::partial;
    stage_ = Stage::over;
  } else if (stage_ == Stage::flooding) {
    go_to_nearest(Stage::to_nearest_reached, [&](CellId id) { return search_.cost_to(id) != wall; });
  } else if (query_->nearest && !overflowed_ && stage_ != Stage::to_nearest_reached) {
    search_.mark(query_->start, query_->occupied);  // and so unmarks the goals that were out of reach
    start_search(Stage::flooding);
  } else {
    stage_ = Stage::over;
  }
}

bool Attempt::advance(std::uint64_t& budget, std::vector<Event>* events) {
  while (stage_ != Stage::over) {
    if (!(by_beeline_ ? take_beeline(budget, events) : search_.advance(budget, events))) return false;
    conclude_search();
  }
  return true;
}

bool Attempt::survives_edits() {
  // The nearest cell depends on the map in ways that are not worth tracking.
  if (stage_ != Stage::to_goals || by_beeline_ || !grid_.is_open(grid_.lattice().id(setting_.start)))
    return false;
  Rect occupied;
  for (const std::vector<Cell>* cells : {&query_->occupied.blockers, &query_->occupied.no_stop}) {
    for (const Cell cell : *cells) occupied = hull(occupied, grid_.rules().positions_near(cell));
  }
  return list_goals(goals_now_) == Status::found && goals_now_ == goals_ &&
         search_.survives_edits(occupied) && !beeline_.find(grid_, search_.legal_moves(), task());
}

}  // namespace tileway::detail
