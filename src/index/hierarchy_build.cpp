#include "index/hierarchy_build.hpp"

#include <algorithm>
#include <string>

#include "core/errors.hpp"
#include "index/contraction.hpp"
#include "index/core_table.hpp"
#include "index/gates.hpp"

namespace tileway::detail {
namespace {

/// Of the nodes, arcs and runs, if contraction stopped now.
std::size_t estimate_arc_bytes(const Graph& graph, const Contraction& contraction) {
  ArcBytes bytes = contraction.arc_bytes();
  for (const NodeId node : contraction.remaining()) bytes.add_arcs_of(graph, node);
  return static_cast<std::size_t>(std::min<std::uint64_t>(
      (graph.size() * std::uint64_t{sizeof(Hierarchy::Node)}) + bytes.likely, ~std::size_t{0}));
}

/// For the table and the gates.
std::size_t room_beside(std::size_t arc_bytes, const Allowance& allowance) {
  const auto left_of = [&](std::size_t bytes) { return bytes - std::min(bytes, arc_bytes); };
  return std::max(left_of(allowance.aim), std::min(left_of(allowance.limit), allowance.aim / 8));
}

NodeId core_that_fits(const Graph& graph, const Allowance& allowance, std::size_t arc_bytes) {
  constexpr std::uint64_t usual_gates = 40;
  const std::size_t room = room_beside(arc_bytes, allowance);
  const auto bytes_with = [&](NodeId core) {
    const std::uint64_t gate_bytes = usual_gates * bytes_per_gate * graph.sides() * (graph.size() - core);
    return (Hierarchy::table_size(core, graph.symmetric()) * sizeof(double)) +
           std::min<std::uint64_t>(gate_bytes, room / 5 * 3);
  };
  NodeId core = std::min(allowance.largest_core, graph.size());
  while (bytes_with(core) > room) --core;
  return core;
}

/// Lists the graph's nodes in the hierarchy's order, and says where each is in the list.
std::vector<NodeId> core_first(NodeId size, const std::vector<NodeId>& core, std::vector<NodeId>& places) {
  std::vector<NodeId> order = core;
  places.assign(size, no_node);
  for (NodeId place = 0; place < order.size(); ++place) places[order[place]] = place;
  for (NodeId node = 0; node < size; ++node) {
    if (places[node] != no_node) continue;
    places[node] = static_cast<NodeId>(order.size());
    order.push_back(node);
  }
  return order;
}

void add_arcs(Hierarchy& hierarchy, Side side, Graph& graph, const CoreTable& core,
              std::span<const NodeId> order, std::span<const NodeId> places, Effort& effort) {
  std::vector<Hierarchy::Arc>& arcs = hierarchy.arcs[side];
  const auto add_arc = [&](double weight, NodeId head, Trails::Id trail) {
    arcs.push_back({weight, head, static_cast<std::uint32_t>(hierarchy.runs.size())});
    graph.trails().append_runs(trail, hierarchy.runs);
  };
  for (NodeId node = 0; node < hierarchy.core_size; ++node) {
    if (!effort.goes_on(core.arcs[side][node].size())) return;
    for (const Edge& edge : core.arcs[side][node]) add_arc(edge.weight, edge.other, edge.trail);
    hierarchy.nodes[node + 1].first_arc[side] = static_cast<std::uint32_t>(arcs.size());
  }
  for (NodeId node = hierarchy.core_size; node < order.size(); ++node) {
    if (!effort.goes_on()) return;
    for (const bool into_core : {false, true}) {
      for (const Edge& edge : graph.edges(side, order[node])) {
        const NodeId head = places[edge.other];
        if ((head < hierarchy.core_size) == into_core) add_arc(edge.weight, head, graph.trail(side, edge));
      }
    }
    hierarchy.nodes[node + 1].first_arc[side] = static_cast<std::uint32_t>(arcs.size());
  }
  arcs.push_back({0, 0, static_cast<std::uint32_t>(hierarchy.runs.size())});
  arcs.shrink_to_fit();
}

Hierarchy assemble(Graph& graph, const Contraction& contraction, CoreTable core, std::vector<NodeId>& places,
                   Effort& effort) {
  Hierarchy hierarchy;
  hierarchy.core_size = static_cast<NodeId>(contraction.remaining().size());
  hierarchy.symmetric = graph.symmetric();
  hierarchy.table = std::move(core.table);

  const std::vector<NodeId> order = core_first(graph.size(), contraction.remaining(), places);
  hierarchy.nodes.resize(order.size() + 1);
  for (NodeId node = 0; node < order.size(); ++node) {
    const Cell cell = graph.cells()[order[node]];
    hierarchy.nodes[node].x = static_cast<std::uint16_t>(cell.x);
    hierarchy.nodes[node].y = static_cast<std::uint16_t>(cell.y);
    hierarchy.nodes[node].level = contraction.levels()[order[node]];
  }
  const std::uint32_t core_level = hierarchy.levels_below_core();
  for (NodeId node = 0; node < hierarchy.core_size; ++node)
    hierarchy.nodes[node].level = core_level + core.ranks[node];

  for (Side side = 0; side < 2; ++side) add_arcs(hierarchy, side, graph, core, order, places, effort);
  hierarchy.runs.resize(hierarchy.runs.size() + Hierarchy::spare_runs);
  hierarchy.runs.shrink_to_fit();
  return hierarchy;
}

/// The arcs take at least `arc_bytes`.
Result<> contract_until_core_fits(Contraction& contraction, const Graph& graph, const Allowance& allowance,
                                  const Ceiling& ceiling, std::size_t arc_bytes) {
  constexpr NodeId quick_to_finish = 4096;  // and so to learn the very size that is needed
  for (NodeId core = core_that_fits(graph, allowance, arc_bytes);;) {
    while (contraction.remaining().size() > core) {
      TILEWAY_TRY(contraction.shrink(core));
      if (graph.size() > quick_to_finish) TILEWAY_TRY(ceiling.admit_arcs(contraction.arc_bytes().least));
    }
    core = core_that_fits(graph, allowance, std::max(arc_bytes, estimate_arc_bytes(graph, contraction)));
    if (contraction.remaining().size() <= core) return {};
    core -= core / 64;  // the arcs grow as the core shrinks
  }
}

}  // namespace

Result<> Ceiling::admit_arcs(std::uint64_t arc_bytes) const {
  return fixed_bytes + arc_bytes > budget ? refusal("more than ", fixed_bytes + arc_bytes) : Result<>();
}

Error Ceiling::refusal(const char* qualifier, std::uint64_t needed) const {
  return {ErrorCode::too_large, "an index of this map needs " + (qualifier + std::to_string(needed)) +
                                    " bytes, but its memory budget is " + std::to_string(budget) +
                                    "; raise the budget"};
}

Result<Hierarchy> build_hierarchy(Graph graph, std::span<const std::uint32_t> uses,
                                  const Allowance& allowance, const Ceiling& ceiling, Effort& effort,
                                  std::vector<NodeId>& new_numbers) {
  Contraction contraction(graph, uses, effort);
  for (std::size_t arc_bytes = 0;;) {
    effort.begin_stage(0.75);
    TILEWAY_TRY(contract_until_core_fits(contraction, graph, allowance, ceiling, arc_bytes));
    effort.begin_stage(0.85);
    Result<CoreTable> core = tabulate_core(graph, contraction.remaining(), effort);
    TILEWAY_TRY(core);
    Hierarchy hierarchy = assemble(graph, contraction, std::move(*core), new_numbers, effort);
    TILEWAY_TRY(effort.report());
    if (std::uint64_t{hierarchy.runs.size()} >> 32U != 0)
      return Error{ErrorCode::too_large, "this map has too many paths for an index; split the map"};

    const std::size_t table_bytes = capacity_bytes(hierarchy.table);
    arc_bytes = hierarchy.memory_bytes() - table_bytes;
    if (const std::size_t room = room_beside(arc_bytes, allowance); table_bytes <= room) {
      graph.drop_edges();  // the gates can use their memory
      effort.begin_stage(0.99);
      TILEWAY_TRY(add_gates(hierarchy, room - table_bytes, effort));
      return hierarchy;
    }
    arc_bytes += arc_bytes / 32;  // the estimate was too low, and the arcs grow as the core shrinks
  }
}

}  // namespace tileway::detail
