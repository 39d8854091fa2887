#include "index/runs.hpp"

#include <array>
#include <cstring>
#include <unordered_map>

namespace tileway::detail {
namespace {

/// A cell as the word that it is in memory. Adding words adds cells, wherever the sum is on the map.
constexpr std::uint64_t word_of(int x, int y) {
  return static_cast<std::uint64_t>(std::int64_t{x} + (std::int64_t{y} * (std::int64_t{1} << 32U)));
}

using Strides = std::array<std::uint64_t, longest_run>;
alignas(64) constexpr std::array<Strides, 8> strides = [] {
  std::array<Strides, 8> all{};
  for (Dir dir = 0; dir < 8; ++dir) {
    for (unsigned i = 0; i < longest_run; ++i) all[dir][i] = (i + 1) * word_of(step_x[dir], step_y[dir]);
  }
  return all;
}();

}  // namespace

StepCounts write_runs(Shape shape, Cell start, std::span<const Run> runs, std::vector<Cell>& cells) {
  if (!shape.is_square()) {
    cells.assign(1, start);
    for (const Run run : runs) {
      for (unsigned i = 0; i < steps_of(run); ++i)
        cells.push_back(shape.after(cells.back(), direction_of(run)));
    }
    return {};
  }
  std::uint32_t steps = 0;
  std::uint32_t diagonal_steps = 0;
  for (const Run run : runs) {
    steps += steps_of(run);
    diagonal_steps += is_diagonal(direction_of(run)) ? steps_of(run) : 0;
  }
  // Each run writes eight cells, and the next overwrites the excess, so no branch depends on the path.
  cells.resize(std::size_t{steps} + 1 + longest_run);
  Cell* out = cells.data();
  *out++ = start;
  std::uint64_t at = word_of(start.x, start.y);
  for (const Run run : runs) {
    const Strides& ahead = strides[direction_of(run)];
    for (unsigned i = 0; i < longest_run; i += 2) {
      const std::array<std::uint64_t, 2> pair = {at + ahead[i], at + ahead[i + 1]};
      std::memcpy(static_cast<void*>(out + i), pair.data(), sizeof pair);
    }
    out += steps_of(run);
    at += ahead[steps_of(run) - 1];
  }
  cells.resize(std::size_t{steps} + 1);
  return {steps - diagonal_steps, diagonal_steps};
}

void erase_loops(std::vector<Cell>& cells) {
  std::unordered_map<std::uint64_t, std::size_t> last_visit;
  for (std::size_t i = 0; i < cells.size(); ++i) last_visit[word_of(cells[i].x, cells[i].y)] = i;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    i = last_visit[word_of(cells[i].x, cells[i].y)];
    cells[kept++] = cells[i];
  }
  cells.resize(kept);
}

}  // namespace tileway::detail
