#include "map/cost_range.hpp"

#include "core/wide_loops.hpp"

namespace tileway::detail {

// The bits of costs are in the same order as the costs, and only whole numbers may be compared in any order,
// as vectors need.
TILEWAY_WIDE_LOOPS CostRange CostRange::of(std::span<const double> costs) {
  constexpr auto wall_bits = std::bit_cast<std::int64_t>(wall);
  std::int64_t least = wall_bits;
  std::int64_t most = 0;
  std::uint64_t log_sum = 0;
  std::uint64_t positive = 0;
  for (const double cost : costs) {
    const auto bits = std::bit_cast<std::int64_t>(cost);
    const std::int64_t unless_wall = bits & (std::int64_t{bits == wall_bits} - 1);
    least = std::min(least, bits);
    most = std::max(most, unless_wall);
    log_sum += rough_log(static_cast<std::uint64_t>(unless_wall));
    positive += static_cast<std::uint64_t>(-unless_wall) >> 63U;
  }
  CostRange range;
  range.cheapest_ = std::bit_cast<double>(least);
  range.dearest_ = std::bit_cast<double>(most);
  range.log_sum_ = log_sum;
  range.positive_ = positive;
  return range;
}

double CostRange::typical() const {
  if (positive_ == 0) return 1;
  // Clamped so that the open list can scale it without overflow.
  const std::uint64_t exponent = std::clamp<std::uint64_t>(((log_sum_ / positive_) + 8) / 16, 16, 1970);
  return std::bit_cast<double>(exponent << 52U);
}

}  // namespace tileway::detail
