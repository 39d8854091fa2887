#include "search/search.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>

#include "search/cell_space.hpp"
#include "search/fill_space.hpp"
#include "search/heading_space.hpp"
#include "search/jump_space.hpp"
#include "search/occupants.hpp"
#include "search/path_writer.hpp"
#include "search/tied_space.hpp"

namespace tileway::detail {

Search::Search(const NavGrid& grid, const Mover& mover)
    : grid_(grid),
      mover_(mover),
      methods_(grid, mover),
      frontier_(grid.lattice().size(), pays_for_turns(mover) ? States::headings : States::cells) {}

Marks& Search::marks() {
  if (!marks_) marks_ = std::make_unique<Marks>(grid_.lattice());
  return *marks_;
}

void Search::mark(Cell start, std::span<const Cell> blockers, std::span<const Cell> no_stop) {
  if (marks_) marks_->clear();
  if (!blockers.empty()) mark_blockers(grid_, start, blockers, marks());
  if (!no_stop.empty()) mark_no_stop(grid_, start, no_stop, marks());
}

Method Search::choose_method() const {
  return methods_.choose(task_, marks_ && marks_->forbidden() != nullptr, may_step_);
}

Dir Search::facing() const {
  return task_.facing ? static_cast<Dir>(*task_.facing) : no_heading;
}

void Search::begin(const Task& task) {
  const Lattice& lattice = grid_.lattice();
  if (method_.space == Space::fill) {  // it wrote scores that the frontier has no record of
    lattice.for_each_row(area_reached(), [this](CellId first, CellId count) {
      std::fill_n(&frontier_.scores[first], count, 0);
    });
  }
  if (arrivals_.empty() && (task.dearest_source || mover_.turns.fewest))
    arrivals_ = ZeroedArray<std::uint8_t>(lattice.size());
  task_ = task;
  revision_ = grid_.revision();
  seen_ = task.start == 0 ? Rect() : lattice.cell(task.start);
  next_goal_ = 0;
  expanded_before_ = 0;
  costs_known_ = counting_turns_ = false;

  marked_ = task.goals.size() > 1 || (marks_ && !marks_->empty()) || !lattice.shape().is_square();
  if (marked_) {
    for (const CellId goal : task.goals) marks().add(goal, Marks::goal);
  }
  steps_apart_ = task.aim == Aim::path ? steps_apart(lattice, task) : 0;
  may_step_ = task.aim == Aim::path && steps_apart_ <= longest_stepping && (marked_ || counts_turns());
  start();
}

void Search::start() {
  const Lattice& lattice = grid_.lattice();
  method_ = choose_method();
  seen_count_ = 0;
  // A path at exactly the limit counts, though the search's lengths are rounded.
  limit_ =
      task_.cost_limit == wall ? wall : std::nextafter(task_.cost_limit / method_.unit * (1 + 0x1p-24), wall);

  const Octile octile(method_.lengths, method_.least_cost);
  boxes_ = GoalBoxes(lattice, task_.goals, octile);
  const double least_f = floods() ? 0 : boxes_.distance(lattice.shape(), lattice.cell(task_.start), octile);
  frontier_.reset(least_f, method_.bucket_width, std::min(limit_, least_f + method_.longest_detour));
  const bool jumps = method_.space == Space::uniform_jumps || method_.space == Space::weighted_jumps;
  if (jumps && marked_) marks_->sum_up_lines();
  if (task_.aim == Aim::path && !counts_turns())
    frontier_.dive_length = 32 + (jumps ? steps_apart_ / 8 : 2 * steps_apart_);
  if (task_.plain_a_star) frontier_.open.become_strict();
  if (task_.start != 0) frontier_.add_source(place_of(task_.start, 0), 0, method_.space != Space::headings);
}

void Search::add_source(CellId id, double cost) {
  const double g = cost * method_.lengths.straight;
  if (score_of(g) <= frontier_.scores[id]) return;
  if (frontier_.fresh_count == Frontier::most_offers) open_fresh(frontier_, NoGoal(), 1);
  frontier_.add_source(place_of(id, 0), g);
  arrivals_[id] = no_arrival;
}

template <class Goal>
bool Search::run(const Goal& goal, Slice& slice) {
  const auto in = [&](const auto& space) { return best_first(frontier_, space, goal, slice); };
  const LegalMoves legal = legal_moves();
  const Lengths lengths = method_.lengths;
  const bool fills = method_.space == Space::fill;
  if constexpr (std::is_same_v<Goal, NoGoal>) {
    if (task_.aim == Aim::backward_flood) {
      return fills ? in(FillSpace<Goal, Pays::for_leaving>(grid_, legal, lengths, goal, arrivals_.data()))
                   : in(CellSpace<Pays::for_leaving>(grid_, legal, lengths, false));
    }
  } else {
    if (method_.space == Space::uniform_jumps) return in(JumpSpace<true, Goal>(grid_, legal, lengths, goal));
    if (method_.space == Space::weighted_jumps)
      return in(JumpSpace<false, Goal>(grid_, legal, lengths, goal));
  }
  if (fills) return in(FillSpace<Goal, Pays::for_entering>(grid_, legal, lengths, goal, arrivals_.data()));
  if (method_.space == Space::headings)
    return in(HeadingSpace(grid_, legal, {grid_, lengths, mover_.turns}, facing()));
  // No step leaves a goal, so pruning in its favour could hide another goal that ties and takes fewer turns.
  const bool may_prune = !task_.plain_a_star && !(counts_turns() && task_.goals.size() > 1);
  return in(CellSpace<Pays::for_entering>(grid_, legal, lengths, may_prune));
}

bool Search::find_costs(Slice& slice) {
  if (floods()) return run(NoGoal(), slice);
  const Octile octile(method_.lengths, method_.least_cost);
  if (!marked_) return run(PointGoal(grid_.lattice(), task_.goals[0], octile), slice);
  return run(MarkedGoals(grid_.lattice(), *marks_, boxes_, octile, task_.aim == Aim::path), slice);
}

// Floods a little at a time, until no waiting node could reach any goal more cheaply.
bool Search::find_every_cost(Slice& slice) {
  constexpr std::uint64_t between_looks = 128;
  while (slice.budget > 0) {
    Slice part{std::min(slice.budget, between_looks), 1, slice.events};
    slice.budget -= part.budget;
    if (find_costs(part)) return true;
    while (frontier_.open.all_beyond(least_g(task_.goals[next_goal_]))) {
      if (++next_goal_ == task_.goals.size()) return true;
    }
  }
  return false;
}

bool Search::count_turns(Slice& slice) {
  const TiedSpace space(grid_, legal_moves(), frontier_, {grid_, method_.lengths, mover_.turns}, task_.start,
                        facing());
  if (!counting_turns_) {
    if (!turn_frontier_)
      turn_frontier_ = std::make_unique<Frontier>(grid_.lattice().size(), States::headings);
    turn_frontier_->reset(0, 1);
    const double tie = frontier_.goal.g * tie_factor;
    for (const CellId goal : task_.goals) {
      if (least_g(goal) > tie) continue;
      for (Dir arrival = 0; arrival < 8; ++arrival) {
        if (space.cost_of_entering(goal, arrival) <= tie)
          turn_frontier_->add_source(place_of(goal, arrival), 0);
      }
      open_fresh(*turn_frontier_, space, 1);
    }
    counting_turns_ = true;
  }
  Slice unwatched{slice.budget};
  const bool over = best_first(*turn_frontier_, space, space, unwatched);
  slice.budget = unwatched.budget;
  return over;
}

bool Search::needs_longer_detour() const {
  if (method_.longest_detour == wall) return false;
  // The limit may have cut off ways that tie with the one found, and take fewer turns.
  return !found() || (counts_turns() && frontier_.bound <= frontier_.goal.g * tie_factor);
}

bool Search::advance(std::uint64_t& budget, std::vector<Event>* events) {
  Slice slice{budget, counts_turns() ? tie_factor : 1, events};
  while (!costs_known_) {
    const std::size_t first_event = events != nullptr ? events->size() : 0;
    costs_known_ = task_.aim == Aim::every_goal ? find_every_cost(slice) : find_costs(slice);
    const bool gives_up = costs_known_ && needs_longer_detour();
    if (costs_known_ && !gives_up && found() && events != nullptr) {
      events->push_back({true, cell_of(frontier_.goal.place), frontier_.goal.g, 0});
    }
    for (Event& event : events != nullptr ? std::span(*events).subspan(first_event) : std::span<Event>()) {
      event.g *= method_.unit;
      event.h *= method_.unit;
    }
    if (!gives_up) break;
    area_seen(0);  // which stays read
    expanded_before_ = frontier_.expanded;
    costs_known_ = may_step_ = false;
    start();
  }
  const bool has_steps = found() && frontier_.goal.parent != no_parent;
  const bool over = costs_known_ && (!counts_turns() || !has_steps || count_turns(slice));
  budget = slice.budget;
  return over;
}

void Search::finish() {
  std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();
  advance(unlimited);
}

double Search::least_g(CellId id) const {
  if (id == task_.start) return 0;
  if (method_.space != Space::headings) return g_of(frontier_.scores[id]);
  const Score* const headings = &frontier_.scores[place_of(id, 0)];
  return g_of(*std::max_element(headings, headings + 8));
}

std::uint64_t Search::expanded() const {
  return expanded_before_ + frontier_.expanded + (counting_turns_ ? turn_frontier_->expanded : 0);
}

void Search::write(Path& path) {
  const Lattice& lattice = grid_.lattice();
  const auto follow = [&](const Frontier& frontier, CellId first) {
    nodes_.assign(1, lattice.cell(first));
    for (std::uint32_t i = frontier.goal.parent; i != no_parent; i = frontier.log[i].parent) {
      nodes_.push_back(lattice.cell(cell_of(frontier.log[i].place)));
    }
  };
  if (counting_turns_) {
    follow(*turn_frontier_, task_.start);
    std::ranges::reverse(nodes_);
  } else {
    follow(frontier_, cell_of(frontier_.goal.place));
  }
  StepCounts steps;
  if (lattice.shape().is_square()) {
    steps = write_cells(nodes_, mover_.moves, path.cells);
  } else {
    path.cells.assign(nodes_.rbegin(), nodes_.rend());
  }
  path.cost = method_.space == Space::uniform_jumps ? price(grid_.cost_range().cheapest(), mover_, steps)
                                                    : price(grid_, mover_, path.cells, task_.facing);
}

const std::uint8_t* Search::arrivals() {
  if (method_.space == Space::fill) return arrivals_.data();
  // Later expansions of a cell are the cheaper ones.
  for (const auto [place, parent] : std::span(frontier_.log.data(), frontier_.expanded)) {
    arrivals_[cell_of(place)] =
        parent == no_parent ? no_arrival : static_cast<std::uint8_t>(arrival_of(place));
  }
  return arrivals_.data();
}

// Filled cells are joined to the expansions, so they end before the first ring round those that has no score.
Rect Search::area_reached() {
  const Lattice& lattice = grid_.lattice();
  if (frontier_.expanded > lattice.size() / 64) return lattice.bounds();  // quicker than walking the log
  Rect area = area_seen(0);
  for (bool scored = method_.space == Space::fill && !is_empty(area); scored && area != lattice.bounds();) {
    const Rect ring = grown(area, 1);
    scored = false;
    for (const Rect side :
         {Rect{ring.x, ring.y, ring.width, 1}, Rect{ring.x, area.y + area.height, ring.width, 1},
          Rect{ring.x, area.y, 1, area.height}, Rect{area.x + area.width, area.y, 1, area.height}}) {
      lattice.for_each_cell(side, [&](CellId id) { scored |= frontier_.scores[id] != 0; });
    }
    if (scored) area = overlap(ring, lattice.bounds());
  }
  return area;
}

// Around the expansions so far.
Rect Search::area_seen(int margin) {
  const Lattice& lattice = grid_.lattice();

  for (; seen_count_ < frontier_.expanded && seen_ != lattice.bounds(); ++seen_count_) {
    seen_ = hull(seen_, lattice.cell(cell_of(frontier_.log[seen_count_].place)));
  }
  return lattice.around(seen_, margin);
}

// A sweep or a fill reads some way beyond its node. A ray reads up to a cell that has a score, or toward a
// goal or an occupant.
bool Search::survives_edits(Rect occupied) {
  const Lattice& lattice = grid_.lattice();
  int beyond = method_.space == Space::uniform_jumps ? longest_sweep : 0;
  if (method_.space == Space::weighted_jumps) beyond = sweep_window;
  if (method_.space == Space::fill) beyond = fill_reach;
  Rect read = hull(area_seen(beyond), occupied);
  const auto add = [&](Place place) { read = hull(read, lattice.cell(cell_of(place))); };
  frontier_.for_each_waiting(add);
  for (const CellId goal : beyond > 0 ? task_.goals : std::span<const CellId>()) add(place_of(goal, 0));
  if (choose_method() != method_ || grid_.changed_since(revision_, grown(read, 2 * lattice.border())))
    return false;
  revision_ = grid_.revision();
  return true;
}

std::size_t Search::memory_bytes() const {
  return frontier_.memory_bytes() + (marks_ ? marks_->memory_bytes() : 0) +
         (turn_frontier_ ? turn_frontier_->memory_bytes() : 0) + capacity_bytes(nodes_) +
         arrivals_.memory_bytes();
}

}  // namespace tileway::detail
