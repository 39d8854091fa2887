#include "map/cost_tree.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/wide_loops.hpp"

namespace tileway::detail {
namespace {

constexpr std::size_t leaf_cells = 64;
constexpr std::size_t fan_out = 8;

// Each loop here is written so that it vectorises.
TILEWAY_WIDE_LOOPS CostRange range_of_leaf(const double* costs, const std::uint8_t* open, std::size_t count) {
  std::uint8_t opened = 0;
  for (std::size_t i = 0; i < count; ++i) opened += open[i];
  if (opened == 0) return {};

  // Most leaves hold one cost.
  const double first = costs[static_cast<const std::uint8_t*>(std::memchr(open, 1, count)) - open];
  std::uint64_t others = 0;
  for (std::size_t i = 0; i < count; ++i) {
    others |= std::bit_cast<std::uint64_t>(costs[i] == wall ? first : costs[i]) ^
              std::bit_cast<std::uint64_t>(first);
  }
  if (others == 0) return {first, opened};
  if (opened == count) return CostRange::of({costs, count});

  std::array<double, leaf_cells> if_open;
  const std::array<double, 2> unless_open = {wall, 0};
  for (std::size_t i = 0; i < count; ++i) if_open[i] = costs[i] + unless_open[open[i]];
  return CostRange::of({if_open.data(), count});
}

}  // namespace

CostTree::CostTree(std::size_t cells) : cells_(cells) {
  std::size_t count = (cells + leaf_cells - 1) / leaf_cells;
  level_ends_.push_back(count);
  while (count > 1) {
    count = (count + fan_out - 1) / fan_out;
    level_ends_.push_back(level_ends_.back() + count);
  }
  blocks_ = ZeroedArray<CostRange>(level_ends_.back());
}

CostRange CostTree::update(CellId first, CellId last, const double* costs, const std::uint8_t* open) {
  std::size_t low = first / leaf_cells;
  std::size_t high = last / leaf_cells;
  for (std::size_t leaf = low; leaf <= high; ++leaf) {
    const std::size_t begin = leaf * leaf_cells;
    blocks_[leaf] = range_of_leaf(costs + begin, open + begin, std::min(leaf_cells, cells_ - begin));
  }
  std::size_t below = 0;
  for (std::size_t level = 0; level + 1 < level_ends_.size(); ++level) {
    const std::size_t here = level_ends_[level];
    low /= fan_out;
    high /= fan_out;
    for (std::size_t parent = low; parent <= high; ++parent) {
      const std::size_t begin = below + (parent * fan_out);
      CostRange block;
      for (std::size_t child = begin; child < std::min(begin + fan_out, here); ++child)
        block.add(blocks_[child]);
      blocks_[here + parent] = block;
    }
    below = here;
  }
  return blocks_[blocks_.size() - 1];
}

std::size_t CostTree::memory_bytes() const {
  return blocks_.memory_bytes() + capacity_bytes(level_ends_);
}

}  // namespace tileway::detail
