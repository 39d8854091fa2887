#include "map/array_costs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <optional>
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

template <class Number>
bool is_wall(Number number, bool zero_blocks) {
  bool infinite = false;
  if constexpr (std::is_floating_point_v<Number>)
    infinite = number == std::numeric_limits<Number>::infinity();
  return static_cast<bool>(static_cast<int>(infinite) |
                           (static_cast<int>(number == 0) & static_cast<int>(zero_blocks)));
}

template <class Number>
TILEWAY_WIDE_LOOPS void find_open(const Number* numbers, std::size_t count, bool zero_blocks,
                                  std::uint8_t* open) {
  for (std::size_t x = 0; x < count; ++x) open[x] = is_wall(numbers[x], zero_blocks) ? 0 : 1;
}

/// How many of the numbers are `cost`, if all the others are walls.
template <class Number>
TILEWAY_WIDE_LOOPS std::optional<std::size_t> count_if_uniform(std::span<const Number> numbers, double cost,
                                                               bool zero_blocks) {
  using Count = std::conditional_t<sizeof(Number) == 1, std::uint16_t,
                                   std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>>;
  const auto floor = static_cast<Number>(cost);
  Count floors = 0;
  Count walls = 0;
  for (const Number number : numbers) {
    floors = static_cast<Count>(floors + (number == floor ? 1 : 0));
    walls = static_cast<Count>(walls + (is_wall(number, zero_blocks) ? 1 : 0));
  }
  if (floors + walls != static_cast<Count>(numbers.size())) return std::nullopt;
  return static_cast<std::size_t>(floors);
}

Error refusal(Cell cell, double number) {
  const std::string owner = "cell " + to_text(cell);
  if (number != 0) return bad_cost(number, owner);
  return invalid(owner + " has cost 0, which many arrays use for a wall; say whether zero blocks or is free");
}

}  // namespace

ArrayCosts::ArrayCosts(int width, int height, Numbers numbers, Zero zero)
    : width_(width),
      height_(height),
      numbers_(numbers),
      for_zero_(zero == Zero::blocks    ? wall
                : zero == Zero::is_free ? 0
                                        : -1) {}

Result<> ArrayCosts::copy(std::size_t first, std::size_t count, double* to) const {
  if (std::visit([&](auto numbers) { return copy_row(&numbers[first], count, for_zero_, to); }, numbers_))
    return {};
  const std::size_t bad = first + static_cast<std::size_t>(std::find_if_not(to, to + count, is_cost) - to);
  const auto width = static_cast<std::size_t>(width_);
  return refusal({static_cast<int>(bad % width), static_cast<int>(bad / width)}, number_at(bad));
}

Result<> ArrayCosts::fill(Ground& ground, Cell origin) const {
  const Lattice& lattice = ground.lattice();
  for (int y = 0; y < lattice.height(); ++y) {
    TILEWAY_TRY(copy(index({origin.x, origin.y + y}), static_cast<std::size_t>(lattice.width()),
                     ground.costs_to_fill() + lattice.id({0, y})));
  }
  return {};
}

Result<CostRange> ArrayCosts::range() const {
  std::array<double, 512> chunk;
  CostRange whole;
  CostRange last(1, 1);  // most chunks hold the one cost that the last did
  for (std::size_t first = 0, end = index({0, height_}); first < end; first += chunk.size()) {
    const std::size_t count = std::min(chunk.size(), end - first);
    const auto count_in = [&](auto numbers) {
      return count_if_uniform(numbers.subspan(first, count), last.cheapest(), for_zero_ == wall);
    };
    if (const auto floors =
            last.cheapest() == last.dearest() ? std::visit(count_in, numbers_) : std::nullopt) {
      whole.add({last.cheapest(), *floors});
      continue;
    }
    TILEWAY_TRY(copy(first, count, chunk.data()));
    last = CostRange::of({chunk.data(), count});
    whole.add(last);
  }
  return whole;
}

void ArrayCosts::read_open(Cell first, std::size_t count, std::uint8_t* open) const {
  std::visit([&](auto numbers) { find_open(&numbers[index(first)], count, for_zero_ == wall, open); },
             numbers_);
}

}  // namespace tileway::detail
