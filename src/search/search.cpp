#include "search/search.hpp"

#include <algorithm>

#include "search/cell_space.hpp"
#include "search/heading_space.hpp"
#include "search/jump_space.hpp"
#include "search/path_writer.hpp"
#include "search/tied_space.hpp"

namespace tileway::detail {
namespace {

bool pays_for_turns(const Mover& mover) {
  return mover.turns.cost > 0 || mover.turns.straight_factor < 1;
}

// Bucket widths, in typical cell costs. Wider ones make longer batches and more repeated expansions.
constexpr double uniform_bucket = 2;
constexpr double weighted_bucket = 1;
constexpr double cell_bucket = 0.5;

}  // namespace

Search::Search(const NavGrid& grid, const Mover& mover)
    : grid_(grid),
      mover_(mover),
      exact_lengths_(Lengths::exact(mover)),
      jump_lengths_(Lengths::for_jumps(mover)),
      frontier_(grid.lattice().size(), pays_for_turns(mover) ? States::headings : States::cells) {}

Search::Method Search::choose_method() const {
  const CostRange& range = grid_.cost_range();
  const double cheapest = range.cheapest();
  const double unit = 1 / exact_lengths_.straight;
  if (pays_for_turns(mover_)) {
    return {Space::headings, exact_lengths_, cheapest * mover_.turns.straight_factor,
            range.typical() * cell_bucket, unit};
  }
  if (!task_.plain_a_star && !counts_turns() && cheapest > 0) {
    if (range.uniform()) return {Space::uniform_jumps, jump_lengths_, 1, uniform_bucket, cheapest};
    // Jumping drops a move because another is cheaper, so that difference must survive rounding.
    const bool diagonals_save = mover_.moves == Moves::four || mover_.diagonal < 1.99;
    if (diagonals_save && range.dearest() * 0x1p-27 <= cheapest) {
      return {Space::weighted_jumps, exact_lengths_, cheapest, range.typical() * weighted_bucket, unit};
    }
  }
  return {Space::cells, exact_lengths_, cheapest, range.typical() * cell_bucket, unit};
}

Dir Search::facing() const {
  return task_.facing ? static_cast<Dir>(*task_.facing) : no_heading;
}

void Search::begin(const Task& task) {
  task_ = task;
  method_ = choose_method();
  revision_ = grid_.revision();
  seen_ = grid_.lattice().cell(task.start);
  seen_count_ = 0;
  next_goal_ = 0;
  costs_known_ = counting_turns_ = false;

  const Lattice& lattice = grid_.lattice();
  marked_ = task.goals.size() > 1;
  boxes_ = GoalBoxes(lattice, task.goals);
  if (marked_) {
    if (!marks_) marks_ = std::make_unique<Marks>(lattice);
    marks_->clear();
    for (const CellId goal : task.goals) marks_->add(goal, Marks::goal);
  }
  const double least_f =
      boxes_.distance(lattice.cell(task.start), Octile(method_.lengths, method_.least_cost));
  frontier_.reset(least_f, method_.bucket_width);
  if (task.plain_a_star) frontier_.open.become_strict();
  frontier_.add_source(place_of(task.start, 0), 0, method_.space != Space::headings);
}

template <class Goal>
bool Search::run(const Goal& goal, Slice& slice) {
  switch (method_.space) {
    case Space::uniform_jumps:
      return best_first(frontier_, JumpSpace<true, Goal>(grid_, method_.lengths, goal), goal, slice);
    case Space::weighted_jumps:
      return best_first(frontier_, JumpSpace<false, Goal>(grid_, method_.lengths, goal), goal, slice);
    case Space::cells:
      return best_first(frontier_, CellSpace(grid_, method_.lengths, !task_.plain_a_star), goal, slice);
    case Space::headings:
      break;
  }
  return best_first(frontier_, HeadingSpace(grid_, {grid_, method_.lengths, mover_.turns}, facing()), goal,
                    slice);
}

bool Search::find_costs(Slice& slice) {
  const Octile octile(method_.lengths, method_.least_cost);
  if (!marked_) return run(PointGoal(grid_.lattice(), task_.goals[0], octile), slice);
  return run(MarkedGoals(grid_.lattice(), *marks_, boxes_, octile, !task_.every_goal), slice);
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
  const TiedSpace space(grid_, frontier_, {grid_, method_.lengths, mover_.turns}, task_.start, facing());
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

bool Search::advance(std::uint64_t& budget, std::vector<Event>* events) {
  Slice slice{budget, counts_turns() ? tie_factor : 1, events};
  if (!costs_known_) {
    costs_known_ = task_.every_goal ? find_every_cost(slice) : find_costs(slice);
    if (costs_known_ && found() && events != nullptr) {
      events->push_back({true, cell_of(frontier_.goal.place), frontier_.goal.g, 0});
    }
  }
  const bool has_steps = found() && frontier_.goal.parent != no_parent;
  const bool over = costs_known_ && (!counts_turns() || !has_steps || count_turns(slice));
  budget = slice.budget;
  return over;
}

double Search::least_g(CellId id) const {
  if (id == task_.start) return 0;
  if (method_.space != Space::headings) return g_of(frontier_.scores[id]);
  const Score* const headings = &frontier_.scores[place_of(id, 0)];
  return g_of(*std::max_element(headings, headings + 8));
}

std::uint64_t Search::expanded() const {
  return std::uint64_t{frontier_.expanded} + (counting_turns_ ? turn_frontier_->expanded : 0);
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
  const StepCounts steps = write_cells(nodes_, mover_.moves, path.cells);
  path.cost = method_.space == Space::uniform_jumps ? price(grid_, mover_, steps)
                                                    : price(grid_, mover_, path.cells, task_.facing);
}

bool Search::survives_edits() {
  for (; seen_count_ < frontier_.expanded; ++seen_count_) {
    seen_ = hull(seen_, grid_.lattice().cell(cell_of(frontier_.log[seen_count_].place)));
  }
  const bool jumps = method_.space == Space::uniform_jumps || method_.space == Space::weighted_jumps;
  const Rect read = grown(seen_, jumps ? jump_reach : 2);
  if (choose_method() != method_ || grid_.changed_since(revision_, read)) return false;
  revision_ = grid_.revision();
  return true;
}

std::size_t Search::memory_bytes() const {
  return frontier_.memory_bytes() + (marks_ ? marks_->memory_bytes() : 0) +
         (turn_frontier_ ? turn_frontier_->memory_bytes() : 0) + capacity_bytes(nodes_);
}

}  // namespace tileway::detail
