// Listing the gates of the nodes below the core.
#pragma once

#include <cstddef>

#include "index/effort.hpp"
#include "index/hierarchy.hpp"

namespace tileway::detail {

inline constexpr std::size_t bytes_per_gate = sizeof(double) + sizeof(std::uint16_t);

/// Completes a hierarchy that has its arcs and its table. Every node gets its extent, and the levels get
/// their gates from the top down, for as long as they fit.
Result<> add_gates(Hierarchy& hierarchy, std::size_t most_bytes, Effort& effort);

}  // namespace tileway::detail
