// From a graph to the fastest hierarchy that fits in a budget.
#pragma once

#include <cstddef>

#include "index/effort.hpp"
#include "index/graph.hpp"
#include "index/hierarchy.hpp"

namespace tileway::detail {

struct Allowance {
  std::size_t aim;  ///< Bytes, to be passed only if they leave no room for a useful core.
  std::size_t limit;
  NodeId largest_core;
};

/// Contracts the graph until the table of the rest fits. If even no table at all is over the limit, it
/// returns that smallest hierarchy.
Result<Hierarchy> build_hierarchy(Graph graph, const Allowance& allowance, Effort& effort);

}  // namespace tileway::detail
