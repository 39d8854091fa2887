#include "map/cost_range.hpp"

#include <algorithm>
#include <bit>

#include "core/zeroed_array.hpp"

namespace tileway::detail {
namespace {

constexpr std::size_t leaf_cells = 64;
constexpr std::size_t fan_out = 8;

std::uint64_t rough_log(double cost) {
  return std::bit_cast<std::uint64_t>(cost) >> 48U;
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

CostRange::Block CostRange::summarise(const double* costs, const std::uint8_t* open, std::size_t count) {
  // Most blocks hold one cost. The bitwise AND and OR of their costs then agree, and these vectorise.
  std::uint64_t in_all = ~std::uint64_t{0};
  std::uint64_t in_any = 0;
  std::uint64_t opened = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t mask = 0 - std::uint64_t{open[i]};
    in_all &= std::bit_cast<std::uint64_t>(costs[i]) | ~mask;
    in_any |= std::bit_cast<std::uint64_t>(costs[i]) & mask;
    opened += open[i];
  }
  const auto block_of = [](double cost, std::uint64_t cells) {
    return Block{cost, cost, rough_log(cost) * cells, cost > 0 ? cells : 0};
  };
  if (opened == 0) return {};
  if (in_all == in_any) return block_of(std::bit_cast<double>(in_all), opened);

  Block block;
  for (std::size_t i = 0; i < count; ++i) {
    if (open[i] != 0) block.add(block_of(costs[i], 1));
  }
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
