#include "tileway/cost_array.hpp"

#include <atomic>
#include <memory>
#include <optional>
#include <utility>

#include "core/errors.hpp"
#include "map/checks.hpp"
#include "planner/array_search.hpp"
#include "planner/nearby.hpp"
#include "tileway/limits.hpp"
#include "tileway/planner.hpp"

namespace tileway {

using namespace detail;

namespace {

/// Holds a search's memory between calls, since fresh pages would cost more than all that is done in them. Of
/// two calls at once, the second makes its own.
class Shelf {
 public:
  ~Shelf() { take(); }
  std::unique_ptr<ArraySearch> take() { return std::unique_ptr<ArraySearch>(held_.exchange(nullptr)); }
  void put(std::unique_ptr<ArraySearch> search) { delete held_.exchange(search.release()); }

 private:
  std::atomic<ArraySearch*> held_ = nullptr;
};

constinit Shelf shelf;

Result<Path> find_without_regions(const CostArray& array, const Query& query, const Mover& mover) {
  const ArrayCosts costs(array.width, array.height, array.costs, array.zero);
  const bool simple = is_simple(mover, array.layout) && query.occupied.empty();
  const Result<CostRange> range = simple ? costs.range() : CostRange();
  TILEWAY_TRY(range);
  const Cell goal = query.goal.cells()[0];
  const bool plain = !query.facing && query.cost_limit == wall;
  if (simple && plain && costs.bounds().contains(query.start) && costs.bounds().contains(goal)) {
    if (std::optional<Path> path = find_nearby(costs, *range, query.start, goal, mover))
      return std::move(*path);
  }

  std::unique_ptr<ArraySearch> search = shelf.take();
  if (search && !search->suits(array, mover)) search.reset();
  if (!search) search = std::make_unique<ArraySearch>(array.width, array.height, array.layout, mover);
  TILEWAY_TRY(simple ? search->load(costs, *range) : search->load(costs));
  Result<Path> path = search->find(query);
  if (std::cmp_less_equal(std::int64_t{array.width} * array.height, limits::reused_cells))
    shelf.put(std::move(search));
  return path;
}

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
    if (query.goal.cells().size() != 1 || query.goal.most_distance() != 0 ||
        query.goal.least_distance() != 0 || query.nearest || query.escape) {
      return find_with_regions(array, query, mover);
    }
    const std::size_t count = std::visit([](auto costs) { return costs.size(); }, array.costs);
    TILEWAY_TRY(check_length(count, array.width, array.height, "costs"));
    TILEWAY_TRY(check_layout(array.layout));
    TILEWAY_TRY(check_mover(mover, array.layout));

    Result<Path> path = find_without_regions(array, query, settle(mover, array.layout));
    // A sum that overflows on the way to a goal in another region is no error.
    if (!path && path.error().code == ErrorCode::too_large) return find_with_regions(array, query, mover);
    return path;
  });
}

}  // namespace tileway
