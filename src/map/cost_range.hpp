// The cheapest, dearest and typical cost among some cells.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "tileway/costs.hpp"

namespace tileway::detail {

/// These decide the heuristic and the kind of search, so they must depend on the cells alone, and never on
/// the order in which they were added.
class CostRange {
 public:
  CostRange() = default;
  /// Of `count` cells of one finite cost.
  CostRange(double cost, std::uint64_t count) {
    if (count == 0) return;
    cheapest_ = dearest_ = cost;
    log_sum_ = rough_log(std::bit_cast<std::uint64_t>(cost)) * count;
    positive_ = cost > 0 ? count : 0;
  }
  /// Walls do not count. No cost has a sign.
  static CostRange of(std::span<const double> costs);

  void add(const CostRange& other) {
    cheapest_ = std::min(cheapest_, other.cheapest_);
    dearest_ = std::max(dearest_, other.dearest_);
    log_sum_ += other.log_sum_;
    positive_ += other.positive_;
  }

  /// `wall` if there are no cells.
  [[nodiscard]] double cheapest() const { return cheapest_; }
  [[nodiscard]] double dearest() const { return dearest_; }
  [[nodiscard]] bool uniform() const { return cheapest_ >= dearest_; }
  /// The power of two nearest the geometric mean of the costs above 0, or 1 if there are none.
  [[nodiscard]] double typical() const;

 private:
  /// A cost's exponent and first four bits of mantissa.
  static std::uint64_t rough_log(std::uint64_t bits) { return bits >> 48U; }

  double cheapest_ = wall;
  double dearest_ = 0;
  std::uint64_t log_sum_ = 0;
  std::uint64_t positive_ = 0;
};

}  // namespace tileway::detail
