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

/// How many spots a disc reaches along a line that is `apart` from its centre, or -1.
int reach_along(Shape shape, std::int64_t radius_squared, std::int64_t apart) {
  if (!shape.is_hex()) return reach_of((radius_squared * shape.side_squared()) - (apart * apart));
  const int steps = reach_of(radius_squared);
  return apart > steps ? -1 : (2 * steps) - static_cast<int>(apart);
}

bool shifts_columns(Shape shape) {
  return shape.shift({0, 0}) != shape.shift({1, 0});
}

/// From spot `x` of a row to the target that is nearest in another column.
std::int64_t squared_distance(std::span<const std::int32_t> heights, int column, std::int64_t x) {
  return ((x - column) * (x - column)) + (std::int64_t{heights[column]} * heights[column]);
}

}  // namespace

// Each row of a ring adds 1 where it begins and takes 1 off after its end. A running sum then counts the
// rings over each cell. Targets side by side share their rows. Where columns are shifted, x and y swap.
void ManyTargets::list_in_rings(std::span<const CellId> targets, std::int64_t first, std::int64_t last,
                                std::vector<CellId>& cells) {
  const int rows = reach_of(shape_.is_staggered() ? 2 * last : last);
  if (first == 0 && rows > 0 && targets.size() > lattice_.size() / static_cast<std::size_t>(rows)) {
    // For discs, only the nearest target counts.
    return for_each_distance(targets, [&](CellId id, std::int64_t squared) {
      if (squared <= last) cells.push_back(id);
    });
  }
  const bool swapped = shifts_columns(shape_);
  const auto turned = [swapped](Cell cell) { return swapped ? Cell{cell.y, cell.x} : cell; };
  const Cell size = turned({lattice_.width(), lattice_.height()});
  const CellId along = swapped ? lattice_.stride() : 1;
  const int halved = shape_.is_square() ? 0 : 1;  // spots are half a cell apart

  per_spot_.assign(lattice_.size(), 0);
  const auto cover = [&](int y, int left_end, int right_end) {
    left_end = std::max(left_end, 0);
    right_end = std::min(right_end, size.x - 1);
    if (left_end > right_end) return;
    ++per_spot_[lattice_.id(turned({left_end, y}))];
    --per_spot_[lattice_.id(turned({right_end + 1, y}))];
  };
  const auto is_target = [targets](CellId id) { return std::ranges::binary_search(targets, id); };
  for (const CellId id : targets) {
    if (is_target(id - along)) continue;
    int others = 0;
    while (is_target(id + ((others + 1) * along))) ++others;
    const auto [x, y] = turned(lattice_.cell(id));
    for (int row = std::max(0, y - rows); row <= std::min(size.y - 1, y + rows); ++row) {
      const int outer = reach_along(shape_, last, std::abs(row - y));
      const int inner = reach_along(shape_, first - 1, std::abs(row - y)) + 1;
      const int centre = (x << halved) + shape_.shift(turned({x, y})) - shape_.shift(turned({x, row}));
      for (const auto& [from, to] : {std::pair(-outer, -inner), std::pair(inner, outer)}) {
        const int left_end = (centre + from + halved) >> halved;
        const int right_end = (centre + to) >> halved;
        if (left_end <= right_end) cover(row, left_end, right_end + others);
      }
    }
  }
  for (CellId id = along; id < per_spot_.size(); ++id) {
    per_spot_[id] += per_spot_[id - along];
    if (per_spot_[id] > 0) cells.push_back(id);
  }
}

void ManyTargets::find_distances(std::span<const CellId> targets) {
  per_cell_.assign(lattice_.size(), 0);
  if (shape_.is_hex()) return count_hex_steps(targets);
  const Spot size = shape_.spot({lattice_.width(), lattice_.height()});
  find_column_distances(targets, size);
  for (int row = 0; row < size.y; ++row) {
    const auto heights = std::span(per_spot_).subspan(static_cast<std::size_t>(row * size.x),
                                                      static_cast<std::size_t>(size.x));
    find_owners(heights);
    const int y = shifts_columns(shape_) ? row / 2 : row;
    for (int x = lattice_.width() - 1; x >= 0 && y < lattice_.height(); --x) {
      const Spot spot = shape_.spot({x, y});
      if (spot.y != row) continue;
      while (spot.x < owners_.back().from) owners_.pop_back();
      per_cell_[lattice_.id({x, y})] =
          squared_distance(heights, owners_.back().column, spot.x) >> (shape_.is_square() ? 0 : 1);
    }
  }
}

void ManyTargets::count_hex_steps(std::span<const CellId> targets) {
  constexpr std::int64_t unseen = -1;
  lattice_.for_each_cell(lattice_.bounds(), [this](CellId id) { per_cell_[id] = unseen; });
  for (const CellId id : targets) per_cell_[id] = 0;
  queue_.assign(targets.begin(), targets.end());
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const CellId from = queue_[next];
    for (const std::ptrdiff_t offset : lattice_.offsets(from)) {
      const CellId to = from + static_cast<CellId>(offset);
      if (per_cell_[to] != unseen) continue;
      per_cell_[to] = per_cell_[from] + 1;
      queue_.push_back(to);
    }
    per_cell_[from] *= per_cell_[from];
  }
}

void ManyTargets::find_column_distances(std::span<const CellId> targets, Spot size) {
  constexpr std::int32_t none = 1 << 20;  // further than any two spots
  const auto stride = static_cast<std::size_t>(size.x);
  per_spot_.assign(stride * static_cast<std::size_t>(size.y), none);
  for (const CellId id : targets) {
    const Spot spot = shape_.spot(lattice_.cell(id));
    per_spot_[static_cast<std::size_t>((spot.y * size.x) + spot.x)] = 0;
  }
  for (std::size_t at = stride; at < per_spot_.size(); ++at)
    per_spot_[at] = std::min(per_spot_[at], per_spot_[at - stride] + 1);
  for (std::size_t at = per_spot_.size() - stride; at-- > 0;)
    per_spot_[at] = std::min(per_spot_[at], per_spot_[at + stride] + 1);
}

// The lower envelope of one parabola for each column (Meijster, Roerdink and Hesselink, 2000).
void ManyTargets::find_owners(std::span<const std::int32_t> heights) {
  const auto width = static_cast<int>(heights.size());
  const auto squared = [heights](int column, int x) { return squared_distance(heights, column, x); };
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
}

std::size_t ManyTargets::memory_bytes() const {
  return capacity_bytes(per_cell_, per_spot_, queue_, owners_);
}

}  // namespace tileway::detail
