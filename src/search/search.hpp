// One search at a time on one grid: picks the space and the goal, runs the loop, and writes the path.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "map/nav_grid.hpp"
#include "search/best_first.hpp"
#include "search/goals.hpp"
#include "tileway/mover.hpp"
#include "tileway/path.hpp"

namespace tileway::detail {

struct Task {
  CellId start = 0;               ///< An open cell.
  std::span<const CellId> goals;  ///< Open cells, at least one. They must stay as they are while it runs.
  std::optional<Direction> facing{};
  bool plain_a_star = false;
  /// Find the cost to each goal, and no path.
  bool every_goal = false;
};

/// The caller holds the map's lock during each call.
class Search {
 public:
  Search(const NavGrid& grid, const Mover& mover);

  void begin(const Task& task);
  /// Returns whether the search is over. Takes the work done off `budget`.
  bool advance(std::uint64_t& budget, std::vector<Event>* events = nullptr);

  [[nodiscard]] bool found() const { return frontier_.found_goal(); }
  [[nodiscard]] std::uint64_t expanded() const;
  /// Sets the cells and the cost.
  void write(Path& path);
  /// After a task for every goal.
  [[nodiscard]] double cost_to(CellId goal) const { return least_g(goal) * method_.unit; }
  /// What an Event's costs are multiplied by to give the caller's.
  [[nodiscard]] double unit() const { return method_.unit; }

  /// Whether the edits since begin() have left all that the search has read as it was.
  [[nodiscard]] bool survives_edits();
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  enum class Space : std::uint8_t { uniform_jumps, weighted_jumps, cells, headings };
  struct Method {
    Space space = Space::cells;
    Lengths lengths;
    double least_cost = 0;  // of a step of length 1
    double bucket_width = 1;
    double unit = 1;

    friend bool operator==(const Method&, const Method&) = default;
  };

  [[nodiscard]] Method choose_method() const;
  [[nodiscard]] bool counts_turns() const { return mover_.turns.fewest && !task_.every_goal; }
  [[nodiscard]] Dir facing() const;
  [[nodiscard]] double least_g(CellId id) const;
  template <class Goal>
  bool run(const Goal& goal, Slice& slice);
  bool find_costs(Slice& slice);
  bool find_every_cost(Slice& slice);
  bool count_turns(Slice& slice);

  const NavGrid& grid_;
  Mover mover_;
  Lengths exact_lengths_;
  Lengths jump_lengths_;
  Frontier frontier_;
  std::unique_ptr<Marks> marks_;
  std::unique_ptr<Frontier> turn_frontier_;
  std::vector<Cell> nodes_;

  Task task_;
  Method method_;
  GoalBoxes boxes_;
  bool marked_ = false;
  bool costs_known_ = false;
  bool counting_turns_ = false;
  std::size_t next_goal_ = 0;

  std::uint64_t revision_ = 0;
  Rect seen_;  // around the first `seen_count_` expansions
  std::uint32_t seen_count_ = 0;
};

}  // namespace tileway::detail
