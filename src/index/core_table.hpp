// The distances between all the nodes that contraction left, and arcs by which to walk them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "index/effort.hpp"
#include "index/graph.hpp"

namespace tileway::detail {

/// Its nodes are numbered by their places in the list that it was made from.
struct CoreTable {
  std::vector<std::uint32_t> ranks;
  /// For each side and node, its arcs to nodes of higher rank, with trails in the direction of travel.
  std::array<std::vector<std::vector<Edge>>, 2> arcs;
  /// As Hierarchy::table.
  std::vector<double> table;
};

/// `core` is in rising order, and its edges stay within it.
Result<CoreTable> tabulate_core(Graph& graph, std::span<const NodeId> core, Effort& effort);

}  // namespace tileway::detail
