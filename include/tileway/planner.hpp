// Finding paths.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "tileway/field.hpp"
#include "tileway/index.hpp"
#include "tileway/map.hpp"
#include "tileway/mover.hpp"
#include "tileway/observer.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"
#include "tileway/range.hpp"
#include "tileway/result.hpp"

namespace tileway {

namespace detail {
class PlannerState;
}

/// Answers queries for one kind of unit on one map, and always sees the map's latest edits.
///
/// A planner holds a search's working memory, so keep it between queries and give each thread its own. It
/// keeps its map alive. Having no path is a Status; an Error means that the question was wrong.
class Planner {
 public:
  static Result<Planner> create(const Map& map, const Mover& mover = {});

  Planner(Planner&& other) noexcept;
  Planner& operator=(Planner&& other) noexcept;
  ~Planner();

  Result<Path> find(Cell start, const Goal& goal);
  Result<Path> find(const Query& query);
  /// Reuses the memory of `path`. Once it and the planner have grown to the job, nothing is allocated.
  Result<> find(const Query& query, Path& path);

  /// The cost that find() would report, to a relative 1e-7, or `wall` if there is no path. An index gives it
  /// without writing the cells.
  Result<double> cost(const Query& query);
  /// The cost from each start to each goal, row by row for the starts, with `wall` where there is no path.
  Result<std::vector<double>> cost_matrix(std::span<const Cell> starts, std::span<const Cell> goals,
                                          std::span<const Cell> blockers = {});

  /// Lets an index answer find(), cost() and cost_matrix() until the next edit, in place of any other. If the
  /// map's cells are not those that were indexed, nothing changes. An index for another mover is an error.
  Result<> use_index(const Index& index);
  void drop_index();
  /// Whether it has an index, and the map has not been edited since use_index().
  [[nodiscard]] bool indexed() const;
  /// Every cell that the unit can stop on for at most the budget. Its time follows the cells in range.
  Result<Range> range(const RangeQuery& query);

  // Fields cover the whole map. They have no headings, so the mover must not pay for turns.

  /// For each cell, the least of (the cost of going from it to a seed) + (that seed's value).
  Result<Field> field_toward(std::span<const Seed> seeds);
  /// For each cell, the least of (a seed's value) + (the cost of coming from that seed).
  Result<Field> field_from(std::span<const Seed> seeds);
  /// A field that leads away from the threats, toward room to keep running rather than into the nearest
  /// corner. It is field_toward() every cell, seeded with -`boldness` times its value in field_from() the
  /// threats. The further `boldness` is above 1, the closer a unit will pass a threat to get somewhere safer.
  Result<Field> field_fleeing(std::span<const Seed> threats, double boldness = usual_boldness);
  static constexpr double usual_boldness = 1.2;

  /// Whether the unit can stand on both cells and walk between them, taking one-way cells as two-way. It
  /// takes constant time.
  [[nodiscard]] Result<bool> connected(Cell a, Cell b) const;
  /// Whether there is a path from `a` to `b`, but would be none if the area were a wall.
  Result<bool> would_disconnect(Rect area, Cell a, Cell b);

  /// Whether the unit could go in a straight line from the centre of one cell to that of the other. A line
  /// exactly through a corner follows the corner rule.
  [[nodiscard]] Result<bool> line_of_sight(Cell from, Cell to) const;
  /// Pulls a walkable path straight wherever there is line of sight and the line costs no more. With the
  /// blockers of the path's query, it keeps clear of them too.
  Result<Polyline> smooth(std::span<const Cell> cells, std::span<const Cell> blockers = {});
  /// What the unit pays for a step of length 1 onto this position: `wall` where it cannot stand, or off the
  /// map.
  [[nodiscard]] double cell_cost(Cell position) const;
  /// What one step costs, before any price for turning, or `wall` if the unit cannot take it.
  Result<double> step_cost(Cell from, Direction direction, std::span<const Cell> blockers = {});
  /// The index of the first cell of a stored path that the unit cannot stand on or step to, if there is one.
  Result<std::optional<std::size_t>> first_obstacle(std::span<const Cell> cells,
                                                    std::span<const Cell> blockers = {});

  // A search in slices. A planner has one at a time, and other queries in between do not disturb it.

  /// Sets the search up, in place of any other, and does none of its work.
  Result<> begin(const Query& query, Watch watch = {});
  /// Expands at most `budget` nodes and says whether the search is over. The answer is that of find() on
  /// the map as it is then, whatever the budgets: an edit that could change it makes the search start over.
  /// So that constant edits cannot starve it, each restart after the fourth doubles its budgets.
  Result<bool> step(std::uint64_t budget);
  void cancel();
  [[nodiscard]] bool searching() const;
  /// The nodes expanded since begin(), restarts included.
  [[nodiscard]] std::uint64_t work_done() const;
  /// The answer, once step() has returned true. Before that there is none, which is an error.
  [[nodiscard]] Result<Path> path() const;

  /// The planner's own heap memory, without the map's or an index's.
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  explicit Planner(std::unique_ptr<detail::PlannerState> state);

  std::unique_ptr<detail::PlannerState> state_;
};

/// One path, for callers who ask once. It pays for a planner's set-up each time.
Result<Path> find_path(const Map& map, Cell start, const Goal& goal, const Mover& mover = {});
Result<Path> find_path(const Map& map, const Query& query, const Mover& mover = {});

}  // namespace tileway
