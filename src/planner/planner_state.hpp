// What a Planner holds.
#pragma once

#include <memory>

#include "index/lookup.hpp"
#include "map/map_state.hpp"
#include "planner/job.hpp"
#include "planner/paused_search.hpp"

namespace tileway::detail {

inline Error moved_from() {
  return invalid("this planner has been moved from");
}

class PlannerState {
 public:
  PlannerState(const Map& map, Mover mover, std::shared_ptr<const NavGrid> grid)
      : handle_(map), mover_(std::move(mover)), grid_(std::move(grid)) {}

  [[nodiscard]] MapState& map() const { return MapState::of(handle_); }
  [[nodiscard]] const Mover& mover() const { return mover_; }
  [[nodiscard]] const NavGrid& grid() const { return *grid_; }

  // Each has a search's memory, so each is made when it is first needed.
  Job& job() {
    if (!job_) job_ = std::make_unique<Job>(map().ground(), *grid_, mover_);
    return *job_;
  }
  PausedSearch& make_paused() {
    if (!paused_) paused_ = std::make_unique<PausedSearch>(map(), *grid_, mover_);
    return *paused_;
  }
  /// For a query whose caller wants no cells.
  Path& spare_path() { return spare_path_; }
  [[nodiscard]] PausedSearch* paused() const { return paused_.get(); }

  void set_lookup(std::unique_ptr<Lookup> lookup) { lookup_ = std::move(lookup); }
  /// Null without an index of the map as it is now. Call it under the map's lock.
  [[nodiscard]] Lookup* lookup() const { return lookup_ && lookup_->is_current() ? lookup_.get() : nullptr; }

  [[nodiscard]] std::size_t memory_bytes() const {
    return sizeof(*this) + capacity_bytes(spare_path_.cells) + (job_ ? job_->memory_bytes() : 0) +
           (paused_ ? paused_->memory_bytes() : 0) + (lookup_ ? lookup_->memory_bytes() : 0);
  }

 private:
  Map handle_;
  Mover mover_;
  std::shared_ptr<const NavGrid> grid_;
  Path spare_path_;
  std::unique_ptr<Job> job_;
  std::unique_ptr<PausedSearch> paused_;
  std::unique_ptr<Lookup> lookup_;
};

/// Runs `work`, which returns a Result, as a public call of a planner.
template <class Work>
auto with_map_locked(const std::unique_ptr<PlannerState>& planner, Work work) -> decltype(work()) {
  return guarded([&]() -> decltype(work()) {
    if (!planner) return moved_from();
    const auto lock = planner->map().lock_for_reading();
    return work();
  });
}

}  // namespace tileway::detail
