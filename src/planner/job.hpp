// One query on its way from the caller's terms to an answer.
#pragma once

#include <cstdint>
#include <vector>

#include "map/ground.hpp"
#include "map/nav_grid.hpp"
#include "search/search.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"
#include "tileway/result.hpp"

namespace tileway::detail {

Result<> check_query(const Lattice& lattice, const Mover& mover, const Query& query);

/// Settles what needs no search, and searches for the rest. The caller holds the map's lock during each call.
class Job {
 public:
  Job(const Ground& ground, const NavGrid& grid, const Mover& mover)
      : ground_(ground), grid_(grid), search_(grid, mover) {}

  /// The query has passed check_query().
  void begin(const Query& query, bool plain_a_star = false);
  /// Returns whether the job is over. Takes the work done off `budget`.
  bool advance(std::uint64_t& budget, std::vector<Event>* events = nullptr);
  Result<> write(const Query& query, Path& path);

  /// Whether going on would give what begin() would give now.
  [[nodiscard]] bool survives_edits(const Query& query);

  /// Writes the cost from `start` to each goal.
  void find_costs(Cell start, std::span<const Cell> goals, std::span<double> costs);

  [[nodiscard]] double event_unit() const { return search_.unit(); }
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  /// Lists the goals that can be reached. Returns Status::found if there are any.
  Status list_goals(const Query& query, std::vector<CellId>& goals) const;

  const Ground& ground_;
  const NavGrid& grid_;
  Search search_;
  Status status_ = Status::unreachable;
  std::vector<CellId> goals_;
  std::vector<CellId> goals_now_;
};

}  // namespace tileway::detail
