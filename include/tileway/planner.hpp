// Finding paths.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "tileway/index.hpp"
#include "tileway/map.hpp"
#include "tileway/mover.hpp"
#include "tileway/observer.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"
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
  Result<std::vector<double>> cost_matrix(std::span<const Cell> starts, std::span<const Cell> goals);

  /// Lets an index answer find(), cost() and cost_matrix() until the next edit, in place of any other. If the
  /// map's cells are not those that were indexed, nothing changes. An index for another mover is an error.
  Result<> use_index(const Index& index);
  void drop_index();
  /// Whether it has an index, and the map has not been edited since use_index().
  [[nodiscard]] bool indexed() const;

  // A search in slices. A planner has one at a time, and other queries in between do not disturb it.

  /// Sets the search up, in place of any other, and does none of its work.
  Result<> begin(const Query& query, Watch watch = {});
  /// Expands at most `budget` nodes and says whether the search is over. The answer is that of find() on
  /// the map as it is then, whatever the budgets: an edit that could change it makes the search start over.
  /// So that constant edits cannot starve it, each restart after the fourth doubles its budgets.
  Result<bool> step(std::uint64_t budget);
  void cancel();
  [[nodiscard]] bool searching() const;
  /// The answer, once step() has returned true.
  [[nodiscard]] const Path& path() const;

  /// The planner's own heap memory, without the map's or an index's.
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  explicit Planner(std::unique_ptr<detail::PlannerState> state);

  std::unique_ptr<detail::PlannerState> state_;
};

/// One path, for callers who ask once. It pays for a planner's set-up each time.
Result<Path> find_path(const Map& map, Cell start, const Goal& goal, const Mover& mover = {});

}  // namespace tileway
