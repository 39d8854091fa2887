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
/// returns that smallest hierarchy. `new_numbers` says what each of the graph's nodes is called in it.
/// `uses` says how many cells link to each node.
Result<Hierarchy> build_hierarchy(Graph graph, std::span<const std::uint32_t> uses,
                                  const Allowance& allowance, Effort& effort,
                                  std::vector<NodeId>& new_numbers);

}  // namespace tileway::detail
