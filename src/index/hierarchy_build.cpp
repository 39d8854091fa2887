#include "index/hierarchy_build.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "index/contraction.hpp"
#include "index/core_table.hpp"

namespace tileway::detail {
namespace {

/// Of everything but the table, if contraction stopped now.
std::size_t estimate_arc_bytes(const Graph& graph) {
  std::size_t bytes = graph.size() * sizeof(Hierarchy::Node);
  for (Side side = 0; side < 2; ++side) {
    for (NodeId node = 0; node < graph.size(); ++node)
      bytes += graph.edges(side, node).size() * (sizeof(Hierarchy::Arc) + 4);
  }
  return bytes;
}

std::size_t table_room(const Allowance& allowance, std::size_t other_bytes) {
  const auto left_of = [&](std::size_t bytes) { return bytes - std::min(bytes, other_bytes); };
  return other_bytes < allowance.aim - (allowance.aim / 8)
             ? left_of(allowance.aim)
             : std::min(left_of(allowance.limit), allowance.aim / 8);
}

NodeId core_that_fits(const Graph& graph, const Allowance& allowance, std::size_t other_bytes) {
  const std::size_t entries = table_room(allowance, other_bytes) / sizeof(double);
  NodeId core = std::min(allowance.largest_core, graph.size());
  while (Hierarchy::table_size(core, graph.symmetric()) > entries) --core;
  return core;
}

Hierarchy assemble(Graph& graph, const Contraction& contraction, CoreTable core) {
  Hierarchy hierarchy;
  hierarchy.core_size = static_cast<NodeId>(contraction.remaining().size());
  hierarchy.symmetric = graph.symmetric();
  hierarchy.table = std::move(core.table);

  std::vector<NodeId> order = contraction.remaining();
  std::vector<NodeId> places(graph.size(), no_node);
  for (NodeId place = 0; place < order.size(); ++place) places[order[place]] = place;
  std::uint32_t core_level = 0;
  for (NodeId node = 0; node < graph.size(); ++node) {
    if (places[node] != no_node) continue;
    places[node] = static_cast<NodeId>(order.size());
    order.push_back(node);
    core_level = std::max(core_level, contraction.levels()[node] + 1);
  }

  hierarchy.nodes.resize(order.size() + 1);
  for (NodeId place = 0; place < order.size(); ++place) {
    const Cell cell = graph.cells()[order[place]];
    const std::uint32_t level =
        place < hierarchy.core_size ? core_level + core.ranks[place] : contraction.levels()[order[place]];
    hierarchy.nodes[place] = {
        {}, level, static_cast<std::uint16_t>(cell.x), static_cast<std::uint16_t>(cell.y)};
  }
  for (Side side = 0; side < 2; ++side) {
    std::vector<Hierarchy::Arc>& arcs = hierarchy.arcs[side];
    const auto add_arc = [&](double weight, NodeId head, Trails::Id trail) {
      arcs.push_back({weight, head, static_cast<std::uint32_t>(hierarchy.runs.size())});
      graph.trails().append_runs(trail, hierarchy.runs);
    };
    for (NodeId place = 0; place < order.size(); ++place) {
      if (place < hierarchy.core_size) {
        for (const Edge& edge : core.arcs[side][place]) add_arc(edge.weight, edge.other, edge.trail);
      } else {
        for (const Edge& edge : graph.edges(side, order[place]))
          add_arc(edge.weight, places[edge.other], graph.trail(side, edge));
      }
      hierarchy.nodes[place + 1].first_arc[side] = static_cast<std::uint32_t>(arcs.size());
    }
    arcs.push_back({0, 0, static_cast<std::uint32_t>(hierarchy.runs.size())});
    arcs.shrink_to_fit();
  }
  hierarchy.runs.resize(hierarchy.runs.size() + Hierarchy::spare_runs);
  hierarchy.runs.shrink_to_fit();
  return hierarchy;
}

}  // namespace

Result<Hierarchy> build_hierarchy(Graph graph, const Allowance& allowance, Effort& effort) {
  Contraction contraction(graph, effort);
  std::size_t measured_bytes = 0;
  for (;;) {
    effort.begin_stage(0.8);
    NodeId core_size = core_that_fits(graph, allowance, measured_bytes);
    while (true) {
      if (contraction.remaining().size() <= 2 * std::size_t{core_size}) {
        core_size = core_that_fits(graph, allowance, std::max(measured_bytes, estimate_arc_bytes(graph)));
      }
      if (contraction.remaining().size() <= core_size) break;
      TILEWAY_TRY(contraction.shrink(core_size));
    }
    effort.begin_stage(0.95);
    Result<CoreTable> core = tabulate_core(graph, contraction.remaining(), effort);
    TILEWAY_TRY(core);
    Hierarchy hierarchy = assemble(graph, contraction, std::move(*core));
    const std::size_t table_bytes = capacity_bytes(hierarchy.table);
    measured_bytes = hierarchy.memory_bytes() - table_bytes;
    if (table_bytes <= table_room(allowance, measured_bytes)) return hierarchy;
    measured_bytes += measured_bytes / 32;  // the arcs grow as the core shrinks
  }
}

}  // namespace tileway::detail
