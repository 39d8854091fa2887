#include "tileway/cost_array.hpp"

#include <atomic>
#include <memory>
#include <optional>

#include "core/errors.hpp"
#include "map/checks.hpp"
#include "map/fill_costs.hpp"
#include "planner/job.hpp"
#include "planner/query_checks.hpp"
#include "tileway/limits.hpp"
#include "tileway/planner.hpp"

namespace tileway {

using namespace detail;

namespace {

/// The memory for one size of array and one mover. Fresh pages would cost more than all that is done in them.
class Workspace {
 public:
  Workspace(const CostArray& array, Mover mover)
      : mover_(std::move(mover)), ground_(array.width, array.height, {}, array.layout) {}

  [[nodiscard]] bool suits(const CostArray& array, const Mover& mover) const {
    const Lattice& lattice = ground_.lattice();
    return lattice.bounds() == Rect(0, 0, array.width, array.height) &&
           lattice.shape().layout() == array.layout && mover_ == mover;
  }

  Result<Path> find(const CostArray& array, const Query& query) {
    TILEWAY_TRY(std::visit([&](auto costs) { return fill_costs(ground_, costs, array.zero); }, array.costs));
    if (job_) {
      grid_->rebuild();
    } else {
      job_.emplace(ground_, grid_.emplace(ground_, GridRules(mover_), NavGrid::Use::one_search), mover_);
    }
    TILEWAY_TRY(check_query(*grid_, query));
    Path path;
    TILEWAY_TRY(job_->answer(query, path));
    return path;
  }

 private:
  Mover mover_;
  Ground ground_;
  std::optional<NavGrid> grid_;
  std::optional<Job> job_;
};

/// Holds a workspace between calls. Of two calls at once, the second makes its own.
class Shelf {
 public:
  ~Shelf() { take(); }
  std::unique_ptr<Workspace> take() { return std::unique_ptr<Workspace>(held_.exchange(nullptr)); }
  void put(std::unique_ptr<Workspace> workspace) { delete held_.exchange(workspace.release()); }

 private:
  std::atomic<Workspace*> held_ = nullptr;
};

constinit Shelf shelf;

Result<Path> find_with_regions(const CostArray& array, const Query& query, const Mover& mover) {
  const Result<Map> map = std::visit(
      [&](auto costs) { return Map::from_costs(array.width, array.height, costs, array.zero, array.layout); },
      array.costs);
  TILEWAY_TRY(map);
  return find_path(*map, query, mover);
}

}  // namespace

Result<Path> find_path(const CostArray& array, const Query& query, const Mover& mover) {
  return guarded([&]() -> Result<Path> {
    // Regions bear on which of several equal paths these queries get.
    if (query.goal.cells().size() != 1 || query.goal.most_distance() > 0 || query.nearest || query.escape) {
      return find_with_regions(array, query, mover);
    }
    const std::size_t count = std::visit([](auto costs) { return costs.size(); }, array.costs);
    TILEWAY_TRY(check_length(count, array.width, array.height, "costs"));
    TILEWAY_TRY(check_layout(array.layout));
    TILEWAY_TRY(check_mover(mover, array.layout));
    const Mover settled = settle(mover, array.layout);

    std::unique_ptr<Workspace> workspace = shelf.take();
    if (workspace && !workspace->suits(array, settled)) workspace.reset();
    if (!workspace) workspace = std::make_unique<Workspace>(array, settled);
    Result<Path> path = workspace->find(array, query);
    if (count <= limits::reused_cells) shelf.put(std::move(workspace));
    // A sum that overflows on the way to a goal in another region is no error.
    if (!path && path.error().code == ErrorCode::too_large) return find_with_regions(array, query, mover);
    return path;
  });
}

}  // namespace tileway
