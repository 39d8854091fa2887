// One search at a time on one grid: sets the space and the goal up, runs the loop, and writes the path.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "map/nav_grid.hpp"
#include "search/best_first.hpp"
#include "search/goals.hpp"
#include "search/legal_moves.hpp"
#include "search/method.hpp"
#include "tileway/mover.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"

namespace tileway::detail {

/// The caller holds the map's lock during each call.
class Search {
 public:
  /// Both arguments must outlive it.
  Search(const NavGrid& grid, const Mover& mover);

  /// Replaces the last query's marks. A task adds its goals to them, so call this before each task too.
  void mark(Cell start, std::span<const Cell> blockers, std::span<const Cell> no_stop = {});
  void mark(Cell start, const Occupied& occupied) { mark(start, occupied.blockers, occupied.no_stop); }
  Marks& marks();
  [[nodiscard]] bool can_stand_at(CellId id) const {
    return grid_.is_open(id) && !is_marked(id, Marks::blocked);
  }
  [[nodiscard]] bool can_stop_at(CellId id) const {
    return grid_.is_open(id) && !is_marked(id, Marks::blocked | Marks::no_stop);
  }
  [[nodiscard]] LegalMoves legal_moves() const { return {grid_, marks_.get()}; }

  void begin(const Task& task);
  /// After begin(), for a flood. The cost is from 0 up.
  void add_source(CellId id, double cost);
  /// Returns whether the search is over. Takes the work done off `budget`.
  bool advance(std::uint64_t& budget, std::vector<Event>* events = nullptr);
  void finish();

  [[nodiscard]] bool found() const { return frontier_.found_goal(); }
  [[nodiscard]] std::uint64_t expanded() const;
  /// Sets the cells and the cost.
  void write(Path& path);
  /// After a flood, or for a goal after Aim::every_goal. It is `wall` past the cost limit.
  [[nodiscard]] double cost_to(CellId id) const {
    const double g = least_g(id);
    return g < limit_ ? g * method_.unit : wall;
  }
  /// After a flood, a rectangle that holds every cell with a cost.
  Rect area_reached();
  /// After a flood from sources: for each cell reached, the direction of its last step, or `no_arrival`.
  [[nodiscard]] const std::uint8_t* arrivals();
  static constexpr std::uint8_t no_arrival = 8;
  /// Whether a cost_to() of `wall` may stand for a cost that is too large for a double.
  [[nodiscard]] bool overflowed_at(CellId id) const {
    return cost_to(id) == wall && (frontier_.overflowed || least_g(id) < limit_);
  }
  [[nodiscard]] const Frontier& frontier() const { return frontier_; }
  /// What the frontier's costs are multiplied by to give the caller's.
  [[nodiscard]] double unit() const { return method_.unit; }

  /// Whether the edits since begin() have left all that the search has read as it was. `occupied` holds the
  /// cells that were given to mark().
  [[nodiscard]] bool survives_edits(Rect occupied);
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  using Space = Method::Space;

  [[nodiscard]] bool is_marked(CellId id, unsigned kinds) const {
    return marks_ && (marks_->at(id) & kinds) != 0;
  }
  [[nodiscard]] Method choose_method() const;
  void start();
  [[nodiscard]] bool needs_longer_detour() const;
  Rect area_seen(int margin);
  [[nodiscard]] bool floods() const { return task_.floods(); }
  [[nodiscard]] bool counts_turns() const { return task_.counts_turns(mover_); }
  [[nodiscard]] Dir facing() const;
  [[nodiscard]] double least_g(CellId id) const;
  template <class Goal>
  bool run(const Goal& goal, Slice& slice);
  bool find_costs(Slice& slice);
  bool find_every_cost(Slice& slice);
  bool count_turns(Slice& slice);

  const NavGrid& grid_;
  const Mover& mover_;
  Methods methods_;
  Frontier frontier_;
  std::unique_ptr<Marks> marks_;
  std::unique_ptr<Frontier> turn_frontier_;
  std::vector<Cell> nodes_;
  ZeroedArray<std::uint8_t> arrivals_;

  Task task_;
  Method method_;
  double limit_ = wall;
  GoalBoxes boxes_;
  unsigned steps_apart_ = 0;
  std::uint64_t expanded_before_ = 0;  // by a method that gave up
  bool may_step_ = false;
  bool marked_ = false;
  bool costs_known_ = false;
  bool counting_turns_ = false;
  std::size_t next_goal_ = 0;

  std::uint64_t revision_ = 0;
  Rect seen_;  // around the first `seen_count_` expansions
  std::uint32_t seen_count_ = 0;
};

}  // namespace tileway::detail
