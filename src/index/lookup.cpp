#include "index/lookup.hpp"

#include <algorithm>
#include <vector>

#include "index/corners.hpp"
#include "search/beeline.hpp"
#include "search/path_writer.hpp"
#include "tileway/limits.hpp"

namespace tileway::detail {
namespace {

/// An index knows the way to given cells on the map as it is. Every other option of a query needs a search.
bool is_served(const Query& query) {
  const Goal& goal = query.goal;
  return !goal.terrain() && !goal.area() && goal.most_distance() == 0 &&
         goal.cells().size() <= limits::index_goals && query.occupied.empty() && query.cost_limit == wall &&
         !query.nearest && !query.escape;
}

}  // namespace

Lookup::Lookup(const Index& index, const NavGrid& grid)
    : index_(index),
      data_(IndexData::of(index)),
      grid_(grid),
      revision_(grid.revision()),
      open_ground_(data_.weights.open_ground()),
      ends_{PathEnd(data_, grid, forward), PathEnd(data_, grid, backward)},
      crossing_(data_.hierarchy),
      itinerary_(data_, grid) {}

bool Lookup::find(const Query& query, Path& path) {
  const Meeting best = meet_cheapest_goal(query);
  if (best.distance == no_way || !itinerary_.list(ends_, best)) return false;

  const StepCounts steps = write_runs(grid_.lattice().shape(), query.start, itinerary_.runs(), path.cells);
  if (data_.even) {
    path.cost = price(grid_.cost_range().cheapest(), data_.mover, steps);
  } else {
    if (data_.weights.may_hide_a_loop(best.distance)) erase_loops(path.cells);
    path.cost = price(grid_, data_.mover, path.cells, {});
  }
  path.status = Status::found;
  path.expanded = ends_[forward].expanded() + ends_[backward].expanded();
  path.facing = query.facing;
  path.layout = grid_.lattice().shape().layout();
  path.answered_by = AnsweredBy::index;
  return path.cost != wall;
}

double Lookup::find_cost(const Query& query) {
  const double distance = meet_cheapest_goal(query).distance;
  return distance == no_way ? wall : data_.weights.cost_of(distance);
}

bool Lookup::find_costs(std::span<const Cell> starts, std::span<const Cell> goals, std::span<double> costs) {
  // Each goal of a block is climbed from once, and each start once for the block.
  constexpr std::size_t goals_per_block = 1024;
  struct Climbed {
    std::size_t column;
    Extent extent;
    std::vector<Reached> exits;
  };
  std::ranges::fill(costs, wall);
  for (std::size_t column = 0; column < goals.size();) {
    std::vector<Climbed> block;
    for (; column < goals.size() && block.size() < goals_per_block; ++column) {
      if (!is_open(goals[column])) continue;
      ends_[backward].move_to(goals[column]);
      const std::span<const Reached> exits = ends_[backward].in_core();
      block.push_back({column, ends_[backward].extent(), {exits.begin(), exits.end()}});
    }
    for (std::size_t row = 0; row < starts.size(); ++row) {
      if (!is_open(starts[row])) continue;
      ends_[forward].move_to(starts[row]);
      for (const Climbed& goal : block) {
        const double distance = meet(goals[goal.column], goal.extent, goal.exits).distance;
        if (distance == no_way) continue;
        const double cost = data_.weights.cost_of(distance);
        if (cost == wall) return false;
        costs[(row * goals.size()) + goal.column] = cost;
      }
    }
  }
  return true;
}

Meeting Lookup::meet_cheapest_goal(const Query& query) {
  const std::span<const Cell> goals = query.goal.cells();
  if (goals.empty() || !is_served(query)) return {};
  PathEnd& start = ends_[forward];
  PathEnd& end = ends_[backward];
  start.expect(query.start);
  end.expect(goals.front());
  if (!is_open(query.start)) return {};
  if (goals.size() == 1) return meet_lone_goal(query.start, goals.front());
  start.move_to(query.start);

  Meeting best;
  Cell best_goal{};
  const auto meet_at = [&](Cell goal) {
    end.move_to(goal);
    return meet(goal, end.extent(), end.in_core());
  };
  for (const Cell goal : goals) {
    if (open_ground_(query.start, goal) >= best.distance || !is_open(goal)) continue;
    if (const Meeting meeting = meet_at(goal); meeting.distance < best.distance) {
      best = meeting;
      best_goal = goal;
    }
  }
  return best.distance == no_way || end.cell() == best_goal ? best : meet_at(best_goal);
}

Meeting Lookup::meet_lone_goal(Cell start, Cell goal) {
  if (!is_open(goal)) return {};
  const bool near = is_near(start, goal);
  const auto is_slow_to_link = [&] { return has_many_links(start) || has_many_links(goal); };
  if ((near || is_slow_to_link()) && is_cheapest_directly(start, goal)) {
    ends_[forward].rest_at(start);
    ends_[backward].rest_at(goal);
    return {.distance = open_ground_(start, goal), .bend = goal};
  }
  PathEnd& end = ends_[backward];
  const bool spares_links = near && is_slow_to_link();
  if (!spares_links) end.move_to(goal);
  if (spares_links || end.has_far_to_climb()) {
    if (const Meeting meeting = meet_without_detour(start, goal); meeting.distance != no_way) return meeting;
    end.move_to(goal);
  }
  ends_[forward].move_to(start);
  return meet(goal, end.extent(), end.in_core());
}

bool Lookup::has_many_links(Cell cell) const {
  constexpr std::size_t few_links = 48;
  const std::uint32_t place = place_of(cell);
  const NodeId nodes = data_.hierarchy.size();
  return place >= nodes && (place == no_node || data_.links.sets[place - nodes] > few_links);
}

bool Lookup::is_cheapest_directly(Cell start, Cell goal) const {
  const bool is_cheapest =
      data_.even || (grid_.lattice().shape().is_square() && cost_at(goal) == grid_.cost_range().cheapest());
  return is_cheapest && is_direct(grid_, start, goal);
}

// Among scattered walls, where cells have many links, most paths are nearly straight.
Meeting Lookup::meet_without_detour(Cell start, Cell goal) {
  const Oval oval{open_ground_, {start, goal}, open_ground_(start, goal) + open_ground_({0, 0}, {3, 0})};
  for (Side side = 0; side < 2; ++side) ends_[side].move_to(oval.ends[side], &oval);
  const Meeting meeting = meet(goal, ends_[backward].extent(), ends_[backward].in_core(), oval.limit);
  return meeting.distance < oval.limit ? meeting : Meeting{};
}

Meeting Lookup::meet(Cell goal, const Extent& extent, std::span<const Reached> exits, double limit) {
  PathEnd& start = ends_[forward];
  if (start.cell() == goal) return {.distance = 0, .bend = goal};
  Meeting best = crossing_.find(start.in_core(), exits, open_ground_, {start.cell(), goal});

  // Where every way back costs the same, the way between the tops bounds the way between the ends.
  double least_possible = 0;
  if (data_.even && best.distance != no_way) {
    const double across = data_.hierarchy.across_core(forward, best.tops[forward], best.tops[backward]);
    least_possible = (across * (2 - 0x1p-20)) - best.distance;
  }
  best.distance = std::min(best.distance, limit);
  // Two nodes need no direct way, as the hierarchy has every way between them, and only squares have one.
  if (data_.even || std::max(place_of(start.cell()), place_of(goal)) >= data_.hierarchy.size())
    meet_directly(goal, least_possible, best);
  if (const Extent window = start.extent().shared_with(extent); !window.is_empty())
    meet_below_core(goal, window, best);
  return best;
}

void Lookup::meet_below_core(Cell goal, const Extent& window, Meeting& best) {
  if (ends_[backward].cell() != goal) ends_[backward].move_to(goal);
  const Climb& from_start = ends_[forward].climb_below_core({window, goal, best.distance});
  if (from_start.reached().empty()) return;
  const Climb& from_goal = ends_[backward].climb_below_core({window, ends_[forward].cell(), best.distance});
  for (const auto [rest, node] : from_goal.reached()) {
    const double distance = from_start.distance(node) + rest;
    if (distance < best.distance) best = {distance, {node, node}};
  }
}

void Lookup::meet_directly(Cell goal, double least_possible, Meeting& best) const {
  const auto offer = [&](Cell bend, double distance, Cell from, Cell to) {
    if (distance >= least_possible && distance < best.distance && is_direct(grid_, from, to))
      best = {.distance = distance, .bend = bend};
  };
  const PathEnd& start = ends_[forward];
  const OpenGround ground = data_.even ? open_ground_ : data_.weights.open_ground(cost_at(goal));
  offer(goal, ground(start.cell(), goal), start.cell(), goal);
  for (const auto [so_far, node] : start.links()) {
    const Cell link = data_.hierarchy.nodes[node].cell();
    offer(link, so_far + ground(link, goal), goal, link);
  }
}

std::size_t Lookup::memory_bytes() const {
  return sizeof(*this) + ends_[forward].memory_bytes() + ends_[backward].memory_bytes() +
         crossing_.memory_bytes() + itinerary_.memory_bytes();
}

}  // namespace tileway::detail
