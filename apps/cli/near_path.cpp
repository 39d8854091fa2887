#include "near_path.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "tileway/cost_array.hpp"

namespace tileway::cli {
namespace {

/// The rectangle round both cells, with room for a detour.
Rect surroundings(Cell start, Cell goal, const io::Grid& grid) {
  constexpr int margin = 32;
  const int left = std::max(std::min(start.x, goal.x) - margin, 0);
  const int top = std::max(std::min(start.y, goal.y) - margin, 0);
  return {left, top, std::min(std::max(start.x, goal.x) + margin + 1, grid.width) - left,
          std::min(std::max(start.y, goal.y) + margin + 1, grid.height) - top};
}

/// Searches `area` as if it were the whole map, so the query's and the path's cells count from its corner.
/// `number_of` turns a cost into the array's number.
template <class NumberOf>
std::optional<Path> find_in(Rect area, const io::Grid& grid, std::span<const double> costs,
                            NumberOf number_of, Zero zero, const Query& query, const Mover& mover) {
  using Number = decltype(number_of(0.0));
  std::vector<Number> of_symbol(costs.size());
  std::ranges::transform(costs, of_symbol.begin(), number_of);
  std::vector<Number> numbers(static_cast<std::size_t>(area.width) * area.height);
  auto next = numbers.begin();
  for (int y = area.y; y < area.y + area.height; ++y) {
    const auto row = grid.cells.begin() + (static_cast<std::ptrdiff_t>(y) * grid.width) + area.x;
    next = std::transform(row, row + area.width, next,
                          [table = of_symbol.data()](std::uint32_t symbol) { return table[symbol]; });
  }
  Result<Path> path =
      find_path({area.width, area.height, std::span<const Number>(numbers), zero}, query, mover);
  return path && path->found() ? std::optional(std::move(*path)) : std::nullopt;
}

/// Without a map's regions, a search for a goal that is cut off would flood all that it can reach.
bool joined_nearby(const io::Grid& grid, std::span<const double> costs, Cell start, Cell goal,
                   const Mover& mover) {
  const Rect area = surroundings(start, goal, grid);
  if (std::cmp_greater(std::int64_t{8} * area.width * area.height, grid.cells.size())) return false;
  const auto is_open = [](double cost) { return static_cast<std::uint8_t>(cost != wall); };
  const Query query{{start.x - area.x, start.y - area.y}, Cell{goal.x - area.x, goal.y - area.y}};
  return find_in(area, grid, costs, is_open, Zero::blocks, query, mover).has_value();
}

bool fits_a_byte(double cost) {
  return cost == wall || (cost >= 1 && cost <= 255 && cost == std::floor(cost));
}

}  // namespace

std::optional<Path> find_near_path(const io::Grid& grid, std::span<const double> costs, const Query& query,
                                   const Mover& mover) {
  const std::span<const Cell> goals = query.goal.cells();
  const bool plain = goals.size() == 1 && query.goal.most_distance() == 0 && query.occupied.empty() &&
                     query.cost_limit == wall && !query.nearest && !query.escape;
  if (!plain || grid.layout != Layout::square || !joined_nearby(grid, costs, query.start, goals[0], mover))
    return std::nullopt;

  const Rect whole(0, 0, grid.width, grid.height);
  if (!std::ranges::all_of(costs, fits_a_byte))
    return find_in(whole, grid, costs, [](double cost) { return cost; }, Zero::is_free, query, mover);
  const auto to_byte = [](double cost) { return static_cast<std::uint8_t>(cost == wall ? 0 : cost); };
  return find_in(whole, grid, costs, to_byte, Zero::blocks, query, mover);
}

}  // namespace tileway::cli
