#include "search/sight.hpp"

#include <algorithm>
#include <cmath>

namespace tileway::detail {

double Sight::length(Cell from, Cell to) const {
  const Spot line = shape_.spot(to) - shape_.spot(from);
  return std::sqrt(static_cast<double>(shape_.dot(line, line)) / static_cast<double>(shape_.side_squared()));
}

// A side is halfway to the neighbour's centre, and the line leaves by the first side that it comes to.
// `cell` is relative to the line's start.
Sight::Exit Sight::exit_from(Spot cell, Spot line) const {
  Exit exit;
  std::int64_t least_way = 1;
  std::int64_t least_pace = 0;
  for (DirSet rest = shape_.side_steps(); rest != 0; rest &= rest - 1) {
    const Dir side = first_of(rest);
    const std::int64_t pace = 2 * shape_.dot(shape_.step(side), line);
    const std::int64_t way = (2 * shape_.dot(shape_.step(side), cell)) + shape_.side_squared();
    if (pace <= 0 || way * least_pace > least_way * pace) continue;
    if (way * least_pace < least_way * pace) exit.side = side;
    exit.other_side = side;
    least_way = way;
    least_pace = pace;
  }
  exit.fraction = static_cast<double>(least_way) / static_cast<double>(least_pace);
  return exit;
}

double Sight::cost_of_centre_line(Cell from, Cell to) const {
  const Lattice& lattice = grid_.lattice();
  const Spot line = shape_.spot(to) - shape_.spot(from);
  Spot at;
  CellId id = lattice.id(from);
  double cost = grid_.costs()[id];
  double gone = 0;
  double total = 0;
  while (at != line) {
    auto [dir, other, fraction] = exit_from(at, line);
    total += cost * (fraction - gone);
    gone = fraction;
    cost = 0;
    if (other != dir && !shape_.is_hex()) {
      const Spot through = shape_.step(dir) + shape_.step(other);
      other = dir = toward(static_cast<int>(through.x), static_cast<int>(through.y));
    } else if (other != dir) {
      // Three hexes meet here. The line goes into one of the two ahead, or along the side between them.
      const std::int64_t lead = shape_.dot(shape_.step(dir) - shape_.step(other), line);
      if (lead < 0) std::swap(dir, other);
      if (lead == 0 && !has(legal_.with_corners(lattice.neighbour(id, other)), dir)) return wall;
      if (lead == 0) cost = grid_.costs()[lattice.neighbour(id, other)];
    }
    if (!has(legal_.with_corners(id), dir) || !has(legal_.with_corners(id), other)) return wall;
    at = at + shape_.step(dir);
    id = lattice.neighbour(id, dir);
    cost = std::max(cost, grid_.costs()[id]);
  }
  return (total + (cost * (1 - gone))) * length(from, to);
}

// Between whole positions a wide unit is on cells of each position around it, so all must be open.
bool Sight::has_room_all_along(Cell from, Cell to) const {
  if (from.x > to.x) std::swap(from, to);
  const std::int64_t run = to.x - from.x;
  const std::int64_t rise = std::abs(to.y - from.y);
  if (run == 0 || rise == 0) return true;
  for (std::int64_t column = 0; column <= run; ++column) {
    const std::int64_t first = std::max<std::int64_t>(column - 1, 0) * rise / run;
    const std::int64_t last = ((std::min(column + 1, run) * rise) + run - 1) / run;
    for (std::int64_t row = first; row <= last; ++row) {
      const CellId id = grid_.lattice().id(
          {from.x + static_cast<int>(column), from.y + static_cast<int>(to.y > from.y ? row : -row)});
      if (!grid_.is_open(id) || (marks_ != nullptr && (marks_->at(id) & Marks::blocked) != 0)) return false;
    }
  }
  return true;
}

double Sight::cost(Cell from, Cell to) const {
  if (!grid_.is_open(grid_.lattice().id(from))) return wall;
  const double cost = cost_of_centre_line(from, to);
  if (cost == wall || (grid_.rules().is_wide() && !has_room_all_along(from, to))) return wall;
  return cost;
}

// Starts from the path's corners. Each pass drops waypoints that it can do without, but no two in a row, so
// a long staircase halves in each pass instead of being traced again for each of its steps.
Polyline Sight::smooth(std::span<const Cell> cells) const {
  constexpr double rounding = 1 + 1e-12;
  Polyline line;
  std::vector<Cell>& points = line.waypoints;
  std::vector<double> costs;  // of the line into each waypoint
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool is_end = i == 0 || i + 1 == cells.size();
    if (!is_end && shape_.direction(cells[i - 1], cells[i]) == shape_.direction(cells[i], cells[i + 1]))
      continue;
    costs.push_back(i == 0 ? 0 : cost_of_centre_line(points.back(), cells[i]));
    points.push_back(cells[i]);
  }
  for (std::size_t before = 0; before != points.size();) {
    before = points.size();
    std::size_t kept = 1;
    for (std::size_t i = 1; i < before; ++i, ++kept) {
      const double shortcut = i + 1 < before ? cost(points[kept - 1], points[i + 1]) : wall;
      if (shortcut != wall && shortcut <= (costs[i] + costs[i + 1]) * rounding) costs[++i] = shortcut;
      points[kept] = points[i];
      costs[kept] = costs[i];
    }
    points.resize(kept);
  }
  for (std::size_t i = 1; i < points.size(); ++i) {
    line.length += length(points[i - 1], points[i]);
    line.cost += costs[i];
  }
  return line;
}

}  // namespace tileway::detail
