#include "search/goals.hpp"

#include <limits>

namespace tileway::detail {

// Each goal joins the box that it stretches least, unless it is far from all of them and one is still free.
// Any grouping is a right one; a tighter one only makes the search quicker.
GoalBoxes::GoalBoxes(const Lattice& lattice, std::span<const CellId> goals, Octile octile) {
  constexpr int far = 16;
  constexpr std::size_t too_many_to_group = 512;
  const std::size_t most_boxes = goals.size() < too_many_to_group ? boxes_.size() : 1;
  for (const CellId id : goals) {
    const Spot spot = lattice.shape().spot(lattice.cell(id));
    const auto x = static_cast<int>(spot.x);
    const auto y = static_cast<int>(spot.y);
    Box* nearest = nullptr;
    int least_stretch = std::numeric_limits<int>::max();
    for (Box& box : std::span(boxes_.data(), count_)) {
      const int stretch = gap(x, box.left, box.right) + gap(y, box.top, box.bottom);
      if (stretch >= least_stretch) continue;
      nearest = &box;
      least_stretch = stretch;
    }
    if (nearest == nullptr || (least_stretch > far && count_ < most_boxes)) {
      boxes_[count_++] = {x, y, x, y};
    } else {
      *nearest = {std::min(nearest->left, x), std::min(nearest->top, y), std::max(nearest->right, x),
                  std::max(nearest->bottom, y)};
    }
  }

  cuts_corners_ = count_ == 1 && goals.size() > 1 && lattice.shape().is_square();
  if (!cuts_corners_) return;
  nearest_along_.fill(std::numeric_limits<std::int64_t>::max());
  for (const CellId id : goals) {
    for (unsigned side = 0; side < 8; ++side)
      nearest_along_[side] = std::min(nearest_along_[side], along(side, lattice.cell(id), octile));
  }
}

}  // namespace tileway::detail
