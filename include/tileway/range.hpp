// How far a unit can move.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tileway/path.hpp"
#include "tileway/query.hpp"

namespace tileway {

namespace detail {
class Floods;
}

struct RangeQuery {
  Cell start{};
  double budget = 0;
  std::optional<Direction> facing{};
  Occupied occupied{};
};

struct Reach {
  Cell cell;
  double cost = 0;
};

/// A snapshot, which later edits and queries leave alone. It is empty if the start is blocked.
class Range {
 public:
  /// Row by row, the start included.
  [[nodiscard]] std::span<const Reach> cells() const { return cells_; }
  /// `wall` for a cell out of range.
  [[nodiscard]] double cost(Cell cell) const;
  [[nodiscard]] bool contains(Cell cell) const { return cost(cell) != wall; }
  /// A cheapest path, with no search; Status::unreachable for a cell out of range. Among paths of equal
  /// cost it need not have the fewest turns.
  [[nodiscard]] Path path_to(Cell cell) const;

 private:
  friend class detail::Floods;
  struct Step {
    Cell cell;
    std::uint32_t previous;
  };

  [[nodiscard]] const Reach* find(Cell cell) const;

  std::vector<Reach> cells_;
  std::vector<std::uint32_t> last_steps_;  // for each of cells_
  std::vector<Step> steps_;
  std::optional<Direction> facing_;
  Layout layout_ = Layout::square;
};

}  // namespace tileway
