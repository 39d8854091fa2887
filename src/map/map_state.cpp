#include "map/map_state.hpp"

namespace tileway::detail {

std::shared_ptr<const NavGrid> MapState::grid(const GridRules& rules) {
  const std::scoped_lock lock(grids_mutex_);
  latest_asked_at_ = revision_;
  std::erase_if(grids_, [](const auto& grid) { return grid.expired(); });
  for (const auto& known : grids_) {
    if (auto grid = known.lock(); grid && grid->rules() == rules) return latest_grid_ = std::move(grid);
  }
  auto grid = std::make_shared<NavGrid>(ground_, rules);
  grids_.push_back(grid);
  return latest_grid_ = std::move(grid);
}

void MapState::make_room_for_barriers() {
  for (const auto& known : grids_) {
    if (const auto grid = known.lock()) grid->make_room_for_barriers();
  }
  ground_.barriers().make_room();
}

void MapState::repair_grids(Change change) {
  constexpr std::uint64_t edits_worth_repairing_unused = 32;
  if (is_empty(change.area)) return;
  if (++revision_ - latest_asked_at_ > edits_worth_repairing_unused) latest_grid_.reset();
  for (const auto& known : grids_) {
    const auto grid = known.lock();
    if (grid && !(change.only_terrain && grid->rules().costs.empty())) grid->repair(change.area);
  }
}

std::size_t MapState::memory_bytes() const {
  const std::scoped_lock lock(grids_mutex_);
  std::size_t bytes = sizeof(*this) + ground_.memory_bytes();
  for (const auto& known : grids_) {
    if (const auto grid = known.lock()) bytes += grid->memory_bytes();
  }
  return bytes;
}

}  // namespace tileway::detail
