#include "index/index_checks.hpp"

#include <algorithm>
#include <string>

#include "core/errors.hpp"

namespace tileway::detail {
namespace {

bool is_distance(double distance) {
  return distance >= 0 && distance < no_way;
}

bool sizes_agree(const IndexData& data) {
  const Hierarchy& hierarchy = data.hierarchy;
  return data.weights.hold_every_cost() && hierarchy.symmetric == data.even && !hierarchy.nodes.empty() &&
         hierarchy.core_size <= std::min(hierarchy.size(), Hierarchy::largest_core) &&
         hierarchy.table.size() == Hierarchy::table_size(hierarchy.core_size, hierarchy.symmetric) &&
         hierarchy.gates.size() == hierarchy.gate_arcs.size() &&
         hierarchy.runs.size() >= Hierarchy::spare_runs;
}

bool ranges_are_in_bounds(const Hierarchy& hierarchy, Side side) {
  const auto& nodes = hierarchy.nodes;
  const auto& arcs = hierarchy.arcs[side];
  return std::ranges::is_sorted(nodes, {},
                                [=](const Hierarchy::Node& node) { return node.first_arc[side]; }) &&
         std::ranges::is_sorted(nodes, {},
                                [=](const Hierarchy::Node& node) { return node.first_gate[side]; }) &&
         nodes.back().first_arc[side] < arcs.size() &&
         nodes.back().first_gate[side] <= hierarchy.gates.size() &&
         std::ranges::is_sorted(arcs, {}, &Hierarchy::Arc::first_run) &&
         arcs.back().first_run <= hierarchy.runs.size() - Hierarchy::spare_runs;
}

bool nodes_are_open(const Hierarchy& hierarchy, const NavGrid& grid) {
  return std::ranges::all_of(
      std::span(hierarchy.nodes).first(hierarchy.size()), [&](const Hierarchy::Node& node) {
        return node.level < hierarchy.size() && grid.lattice().bounds().contains(node.cell()) &&
               grid.is_open(grid.lattice().id(node.cell()));
      });
}

bool leads(const NavGrid& grid, Cell from, std::span<const Run> runs, Cell to) {
  const Lattice& lattice = grid.lattice();
  const std::uint8_t* const moves = grid.moves();
  CellId at = lattice.id(from);
  for (const Run run : runs) {
    if (run >= run_kinds) return false;
    const Dir dir = direction_of(run);
    const DirSet needed = bit(dir) & grid.directions();
    for (unsigned steps = steps_of(run); steps > 0; --steps) {
      if ((moves[at] & needed) == 0) return false;
      at = lattice.neighbour(at, dir);
    }
  }
  return at == lattice.id(to);
}

bool arcs_climb_legally(const Hierarchy& hierarchy, Side side, const NavGrid& grid) {
  for (NodeId node = 0; node < hierarchy.size(); ++node) {
    const NodeId heads = node < hierarchy.core_size ? hierarchy.core_size : hierarchy.size();
    for (const Hierarchy::Arc& arc : hierarchy.arcs_of(side, node)) {
      if (arc.head >= heads || !is_distance(arc.weight) ||
          hierarchy.nodes[arc.head].level <= hierarchy.nodes[node].level)
        return false;
      const std::array<Cell, 2> ends = {hierarchy.nodes[node].cell(), hierarchy.nodes[arc.head].cell()};
      if (!leads(grid, ends[side], hierarchy.runs_of(arc), ends[other_side(side)])) return false;
    }
  }
  return true;
}

bool gates_are_in_core(const Hierarchy& hierarchy) {
  return std::ranges::all_of(hierarchy.gates, [&](double gate) {
    return is_distance(gate) && tagged::tag(gate) < hierarchy.core_size;
  });
}

bool links_are_nodes(const IndexData& data, const NavGrid& grid) {
  const std::vector<std::uint16_t>& sets = data.links.sets;
  const NodeId nodes = data.hierarchy.size();
  std::vector<bool> begins_a_set(sets.size());
  std::vector<std::size_t> last_set(nodes, sets.size());
  for (std::size_t begin = 0; begin < sets.size(); begin += sets[begin] + 1U) {
    if (sets[begin] >= sets.size() - begin) return false;
    for (const NodeId node : std::span(sets).subspan(begin + 1, sets[begin])) {
      // A query tries every pair of links, so repeats would stall it.
      if (node >= nodes || last_set[node] == begin) return false;
      last_set[node] = begin;
    }
    begins_a_set[begin] = true;
  }
  bool all_are = true;
  grid.lattice().for_each_cell(grid.lattice().bounds(), [&](CellId id) {
    const std::uint32_t place = data.links.places[id];
    if (place < nodes) {
      all_are &= grid.lattice().id(data.hierarchy.nodes[place].cell()) == id;
    } else if (grid.is_open(id)) {
      all_are &= grid.lattice().shape().is_square() &&
                 (place == no_node || (place - nodes < sets.size() && begins_a_set[place - nodes]));
    }
  });
  return all_are;
}

}  // namespace

Result<> check_index(const IndexData& data, const NavGrid& grid) {
  const auto wrong = [](const std::string& part) { return invalid("an index has wrong " + part); };
  const Hierarchy& hierarchy = data.hierarchy;
  if (!sizes_agree(data)) return wrong("sizes");
  if (!nodes_are_open(hierarchy, grid)) return wrong("nodes");
  for (Side side = 0; side < 2; ++side) {
    if (!ranges_are_in_bounds(hierarchy, side) || !arcs_climb_legally(hierarchy, side, grid))
      return wrong("arcs");
  }
  if (!gates_are_in_core(hierarchy)) return wrong("gates");
  if (!links_are_nodes(data, grid)) return wrong("links");
  return {};
}

}  // namespace tileway::detail
