#include "planner/many_targets.hpp"

#include <algorithm>
#include <cmath>

#include "core/zeroed_array.hpp"

namespace tileway::detail {
namespace {

/// The largest x whose square is at most `squared`, or -1.
int reach_of(std::int64_t squared) {
  return squared < 0 ? -1 : static_cast<int>(std::sqrt(static_cast<double>(squared)));
}

}  // namespace

// Each row of a ring adds 1 where it begins and takes 1 off after its end. A running sum then counts the
// rings over each cell. Targets side by side share their rows.
void ManyTargets::list_in_rings(std::span<const CellId> targets, std::int64_t first, std::int64_t last,
                                std::vector<CellId>& cells) {
  per_cell_.assign(lattice_.size(), 0);
  const auto cover = [this](int y, int left_end, int right_end) {
    left_end = std::max(left_end, 0);
    right_end = std::min(right_end, lattice_.width() - 1);
    if (left_end > right_end) return;
    ++per_cell_[lattice_.id({left_end, y})];
    --per_cell_[lattice_.id({right_end + 1, y})];
  };
  const int rows = std::min(reach_of(last), lattice_.height() - 1);
  for (std::size_t i = 0, end = 1; i < targets.size(); i = end++) {
    while (end < targets.size() && targets[end] == targets[end - 1] + 1) ++end;
    const auto [left_x, y] = lattice_.cell(targets[i]);
    const int right_x = left_x + static_cast<int>(end - i - 1);
    for (int row = std::max(0, y - rows); row <= std::min(lattice_.height() - 1, y + rows); ++row) {
      const std::int64_t rise = std::int64_t{row - y} * (row - y);
      const int outer = reach_of(last - rise);
      const int inner = reach_of(first - 1 - rise) + 1;
      if (inner > outer) continue;
      cover(row, left_x - outer, right_x - inner);
      cover(row, left_x + inner, right_x + outer);
    }
  }
  std::int64_t rings = 0;
  for (CellId id = 0; id < per_cell_.size(); ++id) {
    rings += per_cell_[id];
    if (rings > 0) cells.push_back(id);
  }
}

void ManyTargets::find_column_distances(std::span<const CellId> targets) {
  constexpr std::int32_t none = 1 << 20;  // further than any two cells
  const std::size_t stride = lattice_.stride();
  per_cell_.assign(lattice_.size(), none);
  for (const CellId id : targets) per_cell_[id] = 0;
  for (std::size_t id = stride; id < per_cell_.size(); ++id)
    per_cell_[id] = std::min(per_cell_[id], per_cell_[id - stride] + 1);
  for (std::size_t id = per_cell_.size() - stride; id-- > 0;)
    per_cell_[id] = std::min(per_cell_[id], per_cell_[id + stride] + 1);
}

// The lower envelope of one parabola for each column (Meijster, Roerdink and Hesselink, 2000).
void ManyTargets::find_row_distances(int y) {
  const int width = lattice_.width();
  const std::int32_t* const heights = &per_cell_[lattice_.id({0, y})];
  const auto squared = [heights](int column, std::int64_t x) {
    return ((x - column) * (x - column)) + (std::int64_t{heights[column]} * heights[column]);
  };
  owners_.clear();
  for (int column = 0; column < width; ++column) {
    while (!owners_.empty() &&
           squared(owners_.back().column, owners_.back().from) > squared(column, owners_.back().from))
      owners_.pop_back();
    std::int64_t from = 0;
    if (!owners_.empty()) {
      const int rival = owners_.back().column;
      from = 1 + ((squared(column, 0) - squared(rival, 0)) / (2 * (column - rival)));
    }
    if (from < width) owners_.push_back({column, static_cast<int>(from)});
  }
  row_.resize(static_cast<std::size_t>(width));
  for (int x = width - 1; x >= 0; --x) {
    row_[static_cast<std::size_t>(x)] = squared(owners_.back().column, x);
    if (x == owners_.back().from) owners_.pop_back();
  }
}

std::size_t ManyTargets::memory_bytes() const {
  return capacity_bytes(per_cell_, row_, owners_);
}

}  // namespace tileway::detail
