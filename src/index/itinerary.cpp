#include "index/itinerary.hpp"

#include <algorithm>
#include <cstring>

#include "core/compiler.hpp"
#include "index/corners.hpp"

namespace tileway::detail {

TILEWAY_FLATTEN bool Itinerary::list(const std::array<PathEnd, 2>& ends, const Meeting& meeting) {
  std::array<Cell, 2> links = {meeting.bend, meeting.bend};
  for (Side side = 0; side < 2; ++side) {
    arcs_[side].clear();
    const NodeId top = meeting.tops[side];
    if (top == no_node) continue;
    const NodeId seed = list_climb(side, ends[side].climb_to(top), top);
    if (seed == no_node) return false;
    links[side] = hierarchy_.nodes[seed].cell();
  }
  if (!list_core_walk(meeting.tops)) return false;

  const DirectWay first(ends[forward].cell(), links[forward], data_.mover.moves);
  const DirectWay last(ends[backward].cell(), links[backward], data_.mover.moves);
  std::size_t most_runs =
      4 + ((first.sweep_steps + first.ray_steps + last.sweep_steps + last.ray_steps) / longest_run);
  for (Side side = 0; side < 2; ++side) {
    // Loading checks every arc, but there are too many links for that.
    if (data_.was_loaded && ends[side].cell() != links[side] &&
        !is_direct(grid_, ends[side].cell(), links[side]))
      return false;
    for (const Hierarchy::Arc* arc : arcs_[side]) most_runs += hierarchy_.runs_of(*arc).size();
  }
  if (most_runs > 4 * grid_.lattice().size()) return false;
  if (most_runs + Hierarchy::spare_runs > runs_.size()) runs_.resize(2 * (most_runs + Hierarchy::spare_runs));

  run_count_ = 0;
  add_line(first.sweep, first.sweep_steps);
  add_line(first.ray, first.ray_steps);
  for (const Hierarchy::Arc* arc : arcs_[forward]) add_arc(*arc);
  for (std::size_t i = arcs_[backward].size(); i-- > 0;) add_arc(*arcs_[backward][i]);
  add_line(opposite(last.ray), last.ray_steps);
  add_line(opposite(last.sweep), last.sweep_steps);
  return true;
}

NodeId Itinerary::list_climb(Side side, const Climb* climb, NodeId top) {
  if (climb == nullptr) return top;
  std::vector<const Hierarchy::Arc*>& arcs = arcs_[side];
  const Climb::Step last = climb->step_to(top);
  const bool ends_by_gate = last.from != no_node && climb->takes_gates(last.from);
  NodeId node = ends_by_gate ? last.from : top;
  for (Climb::Step step = climb->step_to(node); step.from != no_node; step = climb->step_to(node)) {
    arcs.push_back(&hierarchy_.arcs[side][step.way]);
    node = step.from;
  }
  std::ranges::reverse(arcs);
  return !ends_by_gate || list_way_to_gate(side, last.from, last.way) ? node : no_node;
}

bool Itinerary::list_way_to_gate(Side side, NodeId node, std::uint32_t gate) {
  const NodeId target = tagged::tag(hierarchy_.gates[gate]);
  while (const Hierarchy::Arc* const arc = take_arc(side, node, hierarchy_.gate_arcs[gate])) {
    node = arc->head;
    if (node == target) return true;
    const auto [first, last] = hierarchy_.gates_of(side, node);
    TILEWAY_PREFETCH(hierarchy_.gate_arcs.data() + first);
    TILEWAY_PREFETCH(hierarchy_.arcs_of(side, node).data());
    for (gate = first; gate < last && tagged::tag(hierarchy_.gates[gate]) != target;) ++gate;
    if (gate == last) break;
  }
  return false;
}

bool Itinerary::list_core_walk(std::array<NodeId, 2> ends) {
  auto [from, to] = ends;
  while (from != to) {
    const std::uint32_t which = tagged::tag(hierarchy_.across_core(forward, from, to));
    const bool from_is_lower = hierarchy_.nodes[from].level < hierarchy_.nodes[to].level;
    const Hierarchy::Arc* const arc =
        take_arc(from_is_lower ? forward : backward, from_is_lower ? from : to, which);
    if (arc == nullptr) return false;
    from = from_is_lower ? arc->head : from;
    to = from_is_lower ? to : arc->head;
  }
  return true;
}

const Hierarchy::Arc* Itinerary::take_arc(Side side, NodeId node, std::uint32_t which) {
  const std::span<const Hierarchy::Arc> arcs = hierarchy_.arcs_of(side, node);
  if (which >= arcs.size()) return nullptr;
  TILEWAY_PREFETCH(&hierarchy_.runs[arcs[which].first_run]);
  return arcs_[side].emplace_back(&arcs[which]);
}

// Both write whole blocks, past their end if need be, so most need no second turn of the loop.

void Itinerary::add_line(Dir dir, unsigned steps) {
  Run* const out = &runs_[run_count_];
  const unsigned whole_runs = steps / longest_run;
  std::size_t done = 0;
  do {
    std::memset(out + done, make_run(dir, longest_run), Hierarchy::spare_runs);
    done += Hierarchy::spare_runs;
  } while (done < whole_runs);
  out[whole_runs] = make_run(dir, steps % longest_run);
  run_count_ += (steps + longest_run - 1) / longest_run;
}

void Itinerary::add_arc(const Hierarchy::Arc& arc) {
  Run* const out = &runs_[run_count_];
  const std::span<const Run> runs = hierarchy_.runs_of(arc);
  std::size_t done = 0;
  do {
    std::memcpy(out + done, runs.data() + done, Hierarchy::spare_runs);
    done += Hierarchy::spare_runs;
  } while (done < runs.size());
  run_count_ += runs.size();
}

}  // namespace tileway::detail
