// A search never takes up a node whose f is a bucket or more above the path's cost, and up to local_f() such
// nodes have no effect on the order of the others. So a window that holds every cell with a lower f gives the
// same path as the whole map.
#include "planner/nearby.hpp"

#include <algorithm>
#include <cstdlib>

#include "planner/array_search.hpp"
#include "search/beeline.hpp"
#include "search/jump_limits.hpp"

namespace tileway::detail {
namespace {

/// The one that a planner would find.
std::optional<Path> find_beeline(const ArrayCosts& costs, double cheapest, Cell start, Cell goal,
                                 const Mover& mover) {
  const auto passes = [&](Cell from, Cell to) {
    const bool a = costs.at({from.x, to.y}) != wall;
    const bool b = costs.at({to.x, from.y}) != wall;
    return mover.corners == Corners::never ? a && b : a || b || mover.corners == Corners::always;
  };
  const auto is_clear = [&](Cell from, Dir dir, Cell to) {
    return costs.at(to) == cheapest && (!is_diagonal(dir) || passes(from, to));
  };
  Beeline beeline(Shape(Layout::square), mover);
  if (!beeline.find(start, goal, std::nullopt, cheapest, is_clear)) return std::nullopt;
  Path path;
  path.status = Status::found;
  path.expanded = 1;
  beeline.write(path);
  return path;
}

/// Holds each cell through which the way from start to goal could cost less than `limit`, and two cells more,
/// which bear on the moves and jump points of those.
Rect window_for(double limit, Cell start, Cell goal, const Octile& least) {
  const Rect ends = hull(start, goal);
  const auto margin = [&](int along, int across) {
    int cells = 0;
    while (least(along + (2 * cells), across) < limit) ++cells;
    return cells + 2;
  };
  const int x = margin(ends.width - 1, ends.height - 1);
  const int y = margin(ends.height - 1, ends.width - 1);
  return {ends.x - x, ends.y - y, ends.width + (2 * x), ends.height + (2 * y)};
}

Result<Path> find_within(Rect window, double limit, const ArrayCosts& costs, const CostRange& range,
                         Cell start, Cell goal, const Mover& mover) {
  ArraySearch search(window.width, window.height, Layout::square, mover);
  TILEWAY_TRY(search.load(costs, range, {window.x, window.y}));
  Result<Path> path = search.find({.start = {start.x - window.x, start.y - window.y},
                                   .goal = Cell{goal.x - window.x, goal.y - window.y},
                                   .cost_limit = limit});
  TILEWAY_TRY(path);
  for (Cell& cell : path->cells) cell = {cell.x + window.x, cell.y + window.y};
  return path;
}

}  // namespace

std::optional<Path> find_nearby(const ArrayCosts& costs, const CostRange& range, Cell start, Cell goal,
                                const Mover& mover) {
  const double cheapest = range.cheapest();
  if (start == goal || costs.at(start) == wall || costs.at(goal) == wall ||
      !can_jump(mover, cheapest, range.dearest()))
    return std::nullopt;
  if (auto path = find_beeline(costs, cheapest, start, goal, mover)) return path;

  const Octile least(Lengths::for_jumps(mover), cheapest);
  const double least_f = least(std::abs(goal.x - start.x), std::abs(goal.y - start.y));
  const double highest = local_f(mover, range, least_f);
  const double over_a_bucket = 1.25 * uniform_bucket * std::max(range.typical(), cheapest);
  // The first limit allows a short detour over ground like that at the ends.
  const double guess = least_f * (std::max(costs.at(start), costs.at(goal)) / cheapest);
  for (double limit = guess + (3 * over_a_bucket); limit < highest;) {
    const Rect window = overlap(window_for(limit, start, goal, least), costs.bounds());
    if (std::int64_t{4} * window.width * window.height >
        std::int64_t{costs.bounds().width} * costs.bounds().height)
      break;
    Result<Path> path = find_within(window, limit, costs, range, start, goal, mover);
    if (!path || path->expanded >= Frontier::first_audit) break;
    if (path->found() && path->cost + over_a_bucket <= limit) return std::move(*path);
    // A path says how high the limit must be. Without one, the next try allows three times the detour.
    limit = path->found() ? path->cost + (2 * over_a_bucket) : least_f + (3 * (limit - least_f));
  }
  return std::nullopt;
}

}  // namespace tileway::detail
