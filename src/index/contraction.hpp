// Removing a graph's least important nodes, and adding the shortcuts that keep the distances of the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "index/effort.hpp"
#include "index/graph.hpp"
#include "index/removal.hpp"

namespace tileway::detail {

/// What some edges take as arcs, with their runs.
struct ArcBytes {
  std::uint64_t least = 0;
  std::uint64_t likely = 0;

  void add_arcs_of(const Graph& graph, NodeId node);
};

/// A removed node keeps its edges to the nodes that outlast it: they are its arcs in the hierarchy.
///
/// Nodes are tried in batches that lie far apart. Threads plan a batch's removals on the unchanged graph and
/// one thread then makes them in order, so the number of threads changes nothing.
class Contraction {
 public:
  /// Nodes with many `uses` tend to stay.
  Contraction(Graph& graph, std::span<const std::uint32_t> uses, Effort& effort);

  /// In rising order.
  [[nodiscard]] const std::vector<NodeId>& remaining() const { return remaining_; }
  /// Above that of every removed neighbour.
  [[nodiscard]] const std::vector<std::uint32_t>& levels() const { return levels_; }
  /// Of the removed nodes.
  [[nodiscard]] const ArcBytes& arc_bytes() const { return arc_bytes_; }

  /// Tries a share of the nodes, and leaves at least `fewest`.
  Result<> shrink(std::size_t fewest);

 private:
  [[nodiscard]] bool goes_before(NodeId a, NodeId b) const;
  [[nodiscard]] bool goes_before_neighbours(NodeId node) const;
  [[nodiscard]] double least_price(NodeId node, std::size_t edges) const;
  [[nodiscard]] double price_of(NodeId node, const Removal& removal) const;
  void try_batch(double highest_price, std::size_t fewest);
  void remove(NodeId node, const Removal& removal);

  Graph& graph_;
  std::span<const std::uint32_t> uses_;
  Effort& effort_;
  std::vector<NodeId> remaining_;
  std::size_t remaining_count_;
  ArcBytes arc_bytes_;
  std::vector<std::uint32_t> levels_;
  std::vector<double> prices_;  // of removing each node, when it was last tried; `wall` once removed
  std::vector<std::uint16_t> turns_;
  std::vector<NodeId> batch_;
  std::vector<Removal> removals_;
  std::vector<std::optional<RemovalPlanner>> planners_;  // for each thread
};

}  // namespace tileway::detail
