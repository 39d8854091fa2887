// The two ways to see a grid as a graph.
#pragma once

#include <cstdint>
#include <vector>

#include "index/effort.hpp"
#include "index/graph.hpp"
#include "index/weights.hpp"
#include "map/nav_grid.hpp"

namespace tileway::detail {

/// What can be told of a grid's graph before it takes any memory.
struct GraphPlan {
  /// Then the nodes are the corners, and the edges are the direct ways between them that pass no other: a
  /// subgoal graph (Uras, Koenig and Hernandez, 2013). If not, it has every open cell and every legal step.
  bool of_corners = false;
  std::uint64_t nodes = 0;
  /// No hierarchy of the graph has fewer arcs.
  std::uint64_t fewest_arcs = 0;
};

/// This and fill_graph() leave their work unfinished if the build is cancelled.
GraphPlan plan_graph(const NavGrid& grid, Effort& effort);

/// Fills an empty graph. `nodes` gets the node of each cell id, or `no_node`.
void fill_graph(Graph& graph, std::vector<NodeId>& nodes, const GraphPlan& plan, const NavGrid& grid,
                const Weights& weights, Effort& effort);

}  // namespace tileway::detail
