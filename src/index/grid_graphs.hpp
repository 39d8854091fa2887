// The two ways to see a grid as a graph.
#pragma once

#include "index/graph.hpp"
#include "index/weights.hpp"
#include "map/nav_grid.hpp"

namespace tileway::detail {

/// Every open cell and every legal step.
Graph cell_graph(const NavGrid& grid, const Weights& weights);

/// The jump points, and the direct ways between them that pass no other: a subgoal graph (Uras, Koenig and
/// Hernandez, 2013). It needs bends_only_at_corners().
Graph corner_graph(const NavGrid& grid, const Weights& weights);

}  // namespace tileway::detail
