#include "index/lookup.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "index/corners.hpp"
#include "search/path_writer.hpp"
#include "tileway/limits.hpp"

namespace tileway::detail {
namespace {

/// An index knows the way to given cells on the map as it is. Every other option of a query needs a search.
bool is_served(const Query& query) {
  return !query.goal.terrain() && query.goal.cells().size() <= limits::index_goals;
}

}  // namespace

Lookup::Lookup(const Index& index, const NavGrid& grid)
    : index_(index),
      data_(IndexData::of(index)),
      hierarchy_(data_.hierarchy),
      grid_(grid),
      revision_(grid.revision()),
      per_straight_(data_.weights.of_step(right, grid.cost_range().cheapest())),
      saved_per_diagonal_((2 * per_straight_) -
                          data_.weights.of_step(down_right, grid.cost_range().cheapest())),
      climbs_{Climb(hierarchy_, forward), Climb(hierarchy_, backward)} {}

double Lookup::direct_distance(Cell from, Cell to) const {
  const int dx = std::abs(to.x - from.x);
  const int dy = std::abs(to.y - from.y);
  return (per_straight_ * (dx + dy)) - (saved_per_diagonal_ * std::min(dx, dy));
}

void Lookup::climb_from(Side side, Cell cell) {
  std::vector<Reached>& seeds = seeds_[side];
  seeds.clear();
  if (data_.of_corners) {
    links_.clear();
    scan_links(grid_, cell, links_);
    for (const CellId link : links_) {
      seeds.push_back({direct_distance(cell, grid_.lattice().cell(link)), data_.node_at[link]});
    }
  } else {
    seeds.push_back({0, data_.node_at[grid_.lattice().id(cell)]});
  }
  climbs_[side].run(seeds);
}

Lookup::Meeting Lookup::meet(Cell start, Cell goal, std::span<const Reached> below_core,
                             std::span<const Reached> in_core) const {
  Meeting best;
  if (start == goal) return {.distance = 0, .bend = goal};
  meet_in_core(in_core, best);
  const Climb& from_start = climbs_[forward];
  for (const auto [rest, node] : below_core) {
    if (!from_start.may_have_reached(node)) continue;
    if (const double distance = from_start.distance(node) + rest; distance < best.distance)
      best = {distance, {node, node}};
  }
  if (data_.of_corners) meet_directly(start, goal, best);
  return best;
}

void Lookup::meet_in_core(std::span<const Reached> exits, Meeting& best) const {
  const auto onward = [&](NodeId entry, const Reached& exit) {
    return hierarchy_.table[hierarchy_.table_place(entry, exit.node)] + exit.distance;
  };
  for (const auto [so_far, entry] : climbs_[forward].in_core()) {
    double rest = no_way;
    for (const Reached& exit : exits) rest = std::min(rest, onward(entry, exit));
    const double distance = so_far + rest;
    best.tops[forward] = distance < best.distance ? entry : best.tops[forward];
    best.distance = std::min(best.distance, distance);
  }
  if (best.tops[forward] == no_node) return;
  double rest = no_way;
  for (const Reached& exit : exits) {
    const double distance = onward(best.tops[forward], exit);
    best.tops[backward] = distance < rest ? exit.node : best.tops[backward];
    rest = std::min(rest, distance);
  }
}

void Lookup::meet_directly(Cell start, Cell goal, Meeting& best) const {
  const auto offer = [&](Cell bend, double distance, Cell from, Cell to) {
    if (distance < best.distance && is_direct(grid_, from, to)) best = {.distance = distance, .bend = bend};
  };
  offer(goal, direct_distance(start, goal), start, goal);
  for (const auto [so_far, node] : seeds_[forward]) {
    const Cell link = hierarchy_.nodes[node].cell();
    offer(link, so_far + direct_distance(link, goal), goal, link);
  }
}

Lookup::Meeting Lookup::meet_cheapest_goal(const Query& query) {
  const Lattice& lattice = grid_.lattice();
  Meeting best;
  if (!is_served(query) || !grid_.is_open(lattice.id(query.start))) return best;
  climb_from(forward, query.start);
  const Climb& from_goal = climbs_[backward];
  Cell last_climbed{};
  for (const Cell goal : query.goal.cells()) {
    if (direct_distance(query.start, goal) >= best.distance || !grid_.is_open(lattice.id(goal))) continue;
    climb_from(backward, last_climbed = goal);
    const Meeting meeting = meet(query.start, goal, from_goal.below_core(), from_goal.in_core());
    if (meeting.distance < best.distance) {
      best = meeting;
      best.goal = goal;
    }
  }
  if (best.distance != no_way && best.goal != last_climbed) climb_from(backward, best.goal);
  return best;
}

bool Lookup::find(const Query& query, Path& path) {
  const Meeting best = meet_cheapest_goal(query);
  if (best.distance == no_way || !list_runs(query.start, best)) return false;

  const StepCounts steps = write_runs(query.start, std::span(runs_.data(), run_count_), path.cells);
  if (data_.weights.may_hide_a_loop(best.distance) && !data_.of_corners) erase_loops(path.cells);
  path.cost = data_.of_corners ? price(grid_, data_.mover, steps) : price(grid_, data_.mover, path.cells, {});
  path.status = Status::found;
  path.expanded = climbs_[forward].below_core().size() + climbs_[backward].below_core().size();
  path.facing = query.facing;
  path.answered_by = AnsweredBy::index;
  return path.cost != wall;
}

double Lookup::find_cost(const Query& query) {
  const double distance = meet_cheapest_goal(query).distance;
  return distance == no_way ? wall : data_.weights.cost_of(distance);
}

void Lookup::find_costs(std::span<const Cell> starts, std::span<const Cell> goals, std::span<double> costs) {
  // Each goal of a block is climbed from once, and each start once for the block.
  constexpr std::size_t goals_per_block = 1024;
  const auto is_open = [&](Cell cell) { return grid_.is_open(grid_.lattice().id(cell)); };
  std::ranges::fill(costs, wall);
  for (std::size_t first = 0; first < goals.size(); first += goals_per_block) {
    const std::span<const Cell> block = goals.subspan(first, std::min(goals_per_block, goals.size() - first));
    std::vector<std::array<std::vector<Reached>, 2>> reached(block.size());
    for (std::size_t i = 0; i < block.size(); ++i) {
      if (!is_open(block[i])) continue;
      climb_from(backward, block[i]);
      const Climb& climb = climbs_[backward];
      reached[i][0].assign(climb.below_core().begin(), climb.below_core().end());
      reached[i][1].assign(climb.in_core().begin(), climb.in_core().end());
    }
    for (std::size_t row = 0; row < starts.size(); ++row) {
      if (!is_open(starts[row])) continue;
      climb_from(forward, starts[row]);
      for (std::size_t i = 0; i < block.size(); ++i) {
        if (!is_open(block[i])) continue;
        const double distance = meet(starts[row], block[i], reached[i][0], reached[i][1]).distance;
        if (distance != no_way) costs[(row * goals.size()) + first + i] = data_.weights.cost_of(distance);
      }
    }
  }
}

bool Lookup::list_runs(Cell start, const Meeting& meeting) {
  std::array<Cell, 2> links = {meeting.bend, meeting.bend};
  for (Side side = 0; side < 2; ++side) {
    arcs_[side].clear();
    if (meeting.tops[side] != no_node)
      links[side] = hierarchy_.nodes[list_climb(side, meeting.tops[side])].cell();
  }
  if (!list_core_walk(meeting.tops)) return false;

  run_count_ = 0;
  const DirectWay first(start, links[forward], data_.mover.moves);
  add_line(first.sweep, first.sweep_steps);
  add_line(first.ray, first.ray_steps);
  for (const Hierarchy::Arc* arc : arcs_[forward]) add_arc(*arc);
  for (std::size_t i = arcs_[backward].size(); i-- > 0;) add_arc(*arcs_[backward][i]);
  const DirectWay last(meeting.goal, links[backward], data_.mover.moves);
  add_line(opposite(last.ray), last.ray_steps);
  add_line(opposite(last.sweep), last.sweep_steps);
  return true;
}

NodeId Lookup::list_climb(Side side, NodeId top) {
  NodeId node = top;
  for (Climb::Step step{}; (step = climbs_[side].step_to(node)).from != no_node; node = step.from) {
    arcs_[side].push_back(&hierarchy_.arcs[side][step.arc]);
  }
  std::ranges::reverse(arcs_[side]);
  return node;
}

bool Lookup::list_core_walk(std::array<NodeId, 2> ends) {
  while (ends[forward] != ends[backward]) {
    const Side side =
        hierarchy_.nodes[ends[forward]].level < hierarchy_.nodes[ends[backward]].level ? forward : backward;
    const std::span<const Hierarchy::Arc> arcs = hierarchy_.arcs_of(side, ends[side]);
    const std::uint32_t next =
        tagged::tag(hierarchy_.table[hierarchy_.table_place(ends[forward], ends[backward])]);
    if (next >= arcs.size()) return false;  // only in a forged file
    arcs_[side].push_back(&arcs[next]);
    ends[side] = arcs[next].head;
  }
  return true;
}

Run* Lookup::room_for(std::size_t runs) {
  if (run_count_ + runs + Hierarchy::spare_runs > runs_.size())
    runs_.resize(2 * (run_count_ + runs + Hierarchy::spare_runs));
  return &runs_[std::exchange(run_count_, run_count_ + runs)];
}

void Lookup::add_line(Dir dir, unsigned steps) {
  const unsigned whole = steps / longest_run;
  Run* const out = room_for((steps + longest_run - 1) / longest_run);
  std::size_t done = 0;
  do {
    std::memset(out + done, make_run(dir, longest_run), Hierarchy::spare_runs);
  } while ((done += Hierarchy::spare_runs) < whole);
  out[whole] = make_run(dir, steps % longest_run);
}

void Lookup::add_arc(const Hierarchy::Arc& arc) {
  const std::span<const Run> runs = hierarchy_.runs_of(arc);
  Run* const out = room_for(runs.size());
  std::size_t done = 0;
  do {
    std::memcpy(out + done, runs.data() + done, Hierarchy::spare_runs);
  } while ((done += Hierarchy::spare_runs) < runs.size());
}

std::size_t Lookup::memory_bytes() const {
  return sizeof(*this) + climbs_[0].memory_bytes() + climbs_[1].memory_bytes() +
         capacity_bytes(seeds_[0], seeds_[1], links_, arcs_[0], arcs_[1], runs_);
}

}  // namespace tileway::detail
