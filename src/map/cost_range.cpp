#include "map/cost_range.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/wide_loops.hpp"
#include "core/zeroed_array.hpp"

namespace tileway::detail {
namespace {

constexpr std::size_t leaf_cells = 64;
constexpr std::size_t fan_out = 8;

std::uint64_t rough_log(double cost) {
  return std::bit_cast<std::uint64_t>(cost) >> 48U;
}

/// Combines the first `Count` numbers, half with half.
template <std::size_t Count, class Combine>
double fold(std::array<double, leaf_cells>& numbers, Combine combine) {
  for (std::size_t i = 0; i < Count / 2; ++i) numbers[i] = combine(numbers[i], numbers[i + (Count / 2)]);
  if constexpr (Count > 2) return fold<Count / 2>(numbers, combine);
  return numbers[0];
}

}  // namespace

void CostRange::Block::add(const Block& other) {
  cheapest = std::min(cheapest, other.cheapest);
  dearest = std::max(dearest, other.dearest);
  log_sum += other.log_sum;
  positive += other.positive;
}

CostRange::CostRange(std::size_t cells) : cells_(cells) {
  std::size_t count = (cells + leaf_cells - 1) / leaf_cells;
  level_ends_.push_back(count);
  while (count > 1) {
    count = (count + fan_out - 1) / fan_out;
    level_ends_.push_back(level_ends_.back() + count);
  }
  blocks_.resize(level_ends_.back());
}

// Each loop here is written so that it vectorises.
TILEWAY_WIDE_LOOPS CostRange::Block CostRange::summarise(const double* costs, const std::uint8_t* open,
                                                         std::size_t count) {
  std::uint8_t opened = 0;
  for (std::size_t i = 0; i < count; ++i) opened += open[i];
  if (opened == 0) return {};

  // Most blocks hold one cost.
  const double first = costs[static_cast<const std::uint8_t*>(std::memchr(open, 1, count)) - open];
  std::uint64_t others = 0;
  for (std::size_t i = 0; i < count; ++i) {
    others |= std::bit_cast<std::uint64_t>(costs[i] == wall ? first : costs[i]) ^
              std::bit_cast<std::uint64_t>(first);
  }
  if (others == 0) return {first, first, rough_log(first) * opened, first > 0 ? opened : 0U};

  std::array<double, leaf_cells> low;
  std::array<double, leaf_cells> high;
  std::fill(std::copy_n(costs, count, low.begin()), low.end(), wall);
  const std::array<double, 2> unless_open = {wall, 0};
  for (std::size_t i = 0; opened < count && i < count; ++i) low[i] += unless_open[open[i]];
  Block block;
  for (std::size_t i = 0; i < leaf_cells; ++i) high[i] = low[i] == wall ? 0 : low[i];
  for (const double cost : high) {
    block.log_sum += rough_log(cost);
    block.positive += (0 - std::bit_cast<std::uint64_t>(cost)) >> 63U;
  }
  block.cheapest = fold<leaf_cells>(low, [](double a, double b) { return a < b ? a : b; });
  block.dearest = fold<leaf_cells>(high, [](double a, double b) { return a > b ? a : b; });
  return block;
}

void CostRange::update(CellId first, CellId last, const double* costs, const std::uint8_t* open) {
  std::size_t low = first / leaf_cells;
  std::size_t high = last / leaf_cells;
  for (std::size_t leaf = low; leaf <= high; ++leaf) {
    const std::size_t begin = leaf * leaf_cells;
    blocks_[leaf] = summarise(costs + begin, open + begin, std::min(leaf_cells, cells_ - begin));
  }
  std::size_t below = 0;
  for (std::size_t level = 0; level + 1 < level_ends_.size(); ++level) {
    const std::size_t here = level_ends_[level];
    low /= fan_out;
    high /= fan_out;
    for (std::size_t parent = low; parent <= high; ++parent) {
      const std::size_t begin = below + (parent * fan_out);
      Block block;
      for (std::size_t child = begin; child < std::min(begin + fan_out, here); ++child)
        block.add(blocks_[child]);
      blocks_[here + parent] = block;
    }
    below = here;
  }
}

double CostRange::typical() const {
  const Block& root = blocks_.back();
  if (root.positive == 0) return 1;
  // Clamped so that the open list can scale it without overflow.
  const std::uint64_t exponent =
      std::clamp<std::uint64_t>(((root.log_sum / root.positive) + 8) / 16, 16, 1970);
  return std::bit_cast<double>(exponent << 52U);
}

std::size_t CostRange::memory_bytes() const {
  return capacity_bytes(blocks_, level_ends_);
}

}  // namespace tileway::detail
