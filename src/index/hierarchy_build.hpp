// From a graph to the fastest hierarchy that fits in a budget.
#pragma once

#include <cstddef>
#include <cstdint>

#include "index/effort.hpp"
#include "index/graph.hpp"
#include "index/hierarchy.hpp"

namespace tileway::detail {

struct Allowance {
  std::size_t aim;  ///< Bytes, to be passed only if they leave no room for a useful core.
  std::size_t limit;
  NodeId largest_core;
};

/// The budget of the whole index, for refusing a build as soon as it is sure to pass it.
struct Ceiling {
  std::size_t budget;
  std::uint64_t fixed_bytes;  ///< What the smallest index takes beside its arcs.

  /// Fails if arcs of at least this size leave the index over the budget.
  Result<> admit_arcs(std::uint64_t arc_bytes) const;
  [[nodiscard]] Error refusal(const char* qualifier, std::uint64_t needed) const;
};

/// Contracts the graph until the table of the rest fits. If even no table at all is over the limit, it
/// returns that smallest hierarchy, or fails early if that would take long. `new_numbers` says what each of
/// the graph's nodes is called in it. `uses` says how many cells link to each node.
Result<Hierarchy> build_hierarchy(Graph graph, std::span<const std::uint32_t> uses,
                                  const Allowance& allowance, const Ceiling& ceiling, Effort& effort,
                                  std::vector<NodeId>& new_numbers);

}  // namespace tileway::detail
