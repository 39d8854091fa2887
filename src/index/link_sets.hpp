// The nodes by which each cell joins the hierarchy.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "index/hierarchy.hpp"
#include "map/nav_grid.hpp"

namespace tileway::detail {

class Effort;

/// A node's only link is itself. Other cells have the links of corners.hpp, and many have the same ones.
struct LinkSets {
  /// For each cell id: its node; or the number of nodes plus where its set begins; or `no_node` if its links
  /// must be scanned for.
  std::vector<std::uint32_t> places;
  /// Each set is a count and that many nodes. A map with too many corners for 16 bits has short scans.
  std::vector<std::uint16_t> sets;

  /// Stores the sets of as many cells as fit, and counts in `uses` how many of those cells link to each node.
  Result<> store(const NavGrid& grid, std::span<std::uint32_t> uses, std::size_t most_bytes, Effort& effort);
  void renumber(std::span<const NodeId> new_numbers);
  void forget_sets(NodeId nodes);

  [[nodiscard]] std::size_t memory_bytes() const { return capacity_bytes(places, sets); }
};

}  // namespace tileway::detail
