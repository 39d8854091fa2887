// One query on its way from the caller's terms to an answer.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "planner/attempt.hpp"
#include "tileway/result.hpp"

namespace tileway::detail {

/// Makes one attempt from an open start, or one from each way out of a wall. The caller holds the map's lock
/// during each call.
class Job {
 public:
  /// All arguments must outlive it.
  Job(const Ground& ground, const NavGrid& grid, const Mover& mover)
      : grid_(grid),
        mover_(mover),
        search_(grid, mover),
        beeline_(grid.lattice().shape(), mover),
        attempt_(ground, grid, search_, beeline_),
        start_(grid) {}

  /// The query has passed check_query(), and stays as it is until the answer is written.
  void begin(const Query& query, bool plain_a_star = false);
  /// Returns whether the job is over. Takes the work done off `budget`.
  bool advance(std::uint64_t& budget, std::vector<Event>* events = nullptr);
  Result<> write(Path& path);
  /// All three at once.
  Result<> answer(const Query& query, Path& path);

  /// Whether going on would give what begin() would give now.
  [[nodiscard]] bool survives_edits() { return mode_ == Mode::direct && attempt_.survives_edits(); }

  /// Writes the cost from `start` to each goal.
  Result<> find_costs(Cell start, std::span<const Cell> goals, std::span<const Cell> blockers,
                      std::span<double> costs);

  /// For other work between jobs.
  [[nodiscard]] Search& search() { return search_; }
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  enum class Mode : std::uint8_t { direct, escaping, settled };

  void list_exits();
  void try_next_exit();
  void keep_if_best();
  std::optional<double> dive(CellId start, CellId goal);

  const NavGrid& grid_;
  const Mover& mover_;
  Search search_;
  Beeline beeline_;
  Attempt attempt_;
  const Query* query_ = nullptr;
  bool plain_a_star_ = false;
  Mode mode_ = Mode::settled;

  Targets start_;
  std::vector<CellId> ids_;  // the exits still to try, or the goals of find_costs()
  std::vector<Cell> way_out_;
  double way_out_cost_ = 0;
  Path candidate_;
  Path best_;
  std::int64_t best_shortfall_ = 0;
  bool overflowed_ = false;
};

}  // namespace tileway::detail
