#include "tileway/range.hpp"

#include <algorithm>
#include <utility>

#include "search/open_list.hpp"

namespace tileway {

const Reach* Range::find(Cell cell) const {
  const auto found = std::ranges::lower_bound(cells_, std::pair(cell.y, cell.x), {}, [](const Reach& reach) {
    return std::pair(reach.cell.y, reach.cell.x);
  });
  return found != cells_.end() && found->cell == cell ? &*found : nullptr;
}

double Range::cost(Cell cell) const {
  const Reach* const reach = find(cell);
  if (reach == nullptr) return wall;
  return reach->cost;
}

Path Range::path_to(Cell cell) const {
  Path path;
  path.facing = facing_;
  path.layout = layout_;
  const Reach* const reach = find(cell);
  if (reach == nullptr) return path;
  path.status = Status::found;
  path.cost = reach->cost;
  for (std::uint32_t i = last_steps_[static_cast<std::size_t>(reach - cells_.data())]; i != detail::no_parent;
       i = steps_[i].previous) {
    path.cells.push_back(steps_[i].cell);
  }
  std::ranges::reverse(path.cells);
  return path;
}

}  // namespace tileway
