#include "map/fill_costs.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <type_traits>

#include "core/errors.hpp"
#include "core/wide_loops.hpp"
#include "map/checks.hpp"

namespace tileway::detail {
namespace {

/// Says whether all are costs. It tests their bits, since that vectorises.
template <class Number>
TILEWAY_WIDE_LOOPS bool copy_row(const Number* from, std::size_t count, double for_zero, double* to) {
  using Real = std::conditional_t<std::is_same_v<Number, double>, double, float>;
  using RealBits = std::conditional_t<std::is_same_v<Number, double>, std::uint64_t, std::uint32_t>;
  constexpr auto wall_bits = std::bit_cast<RealBits>(std::numeric_limits<Real>::infinity());
  const auto in_place_of_zero = static_cast<Real>(for_zero);
  RealBits faults = 0;
  for (std::size_t x = 0; x < count; ++x) {
    const auto number = static_cast<Real>(from[x]);
    const Real cost = number == 0 ? in_place_of_zero : number;
    const auto bits = std::bit_cast<RealBits>(cost);
    faults |= bits | (wall_bits - bits);  // the top bit is set for a negative number or a NaN
    to[x] = std::bit_cast<Real>(bits);
  }
  return faults >> ((8 * sizeof faults) - 1) == 0;
}

Error refusal(Cell cell, double number) {
  const std::string owner = "cell " + to_text(cell);
  if (number != 0) return bad_cost(number, owner);
  return invalid(owner + " has cost 0, which many arrays use for a wall; say whether zero blocks or is free");
}

}  // namespace

template <class Number>
Result<> fill_costs(Ground& ground, std::span<const Number> costs, Zero zero) {
  const Lattice& lattice = ground.lattice();
  const auto width = static_cast<std::size_t>(lattice.width());
  const double for_zero = zero == Zero::blocks ? wall : zero == Zero::is_free ? 0 : -1;
  for (int y = 0; y < lattice.height(); ++y) {
    const Number* const from = &costs[static_cast<std::size_t>(y) * width];
    double* const to = ground.costs_to_fill() + lattice.id({0, y});
    if (copy_row(from, width, for_zero, to)) continue;
    const std::ptrdiff_t x = std::find_if_not(to, to + width, is_cost) - to;
    return refusal({static_cast<int>(x), y}, from[x]);
  }
  return {};
}

template Result<> fill_costs(Ground&, std::span<const double>, Zero);
template Result<> fill_costs(Ground&, std::span<const float>, Zero);
template Result<> fill_costs(Ground&, std::span<const std::uint8_t>, Zero);

}  // namespace tileway::detail
