// What it takes to remove a node from a graph without changing any other distance.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "index/effort.hpp"
#include "index/graph.hpp"

namespace tileway::detail {

struct Removal {
  /// Two of `edges`, by their places: one into the node and one out of it.
  struct Shortcut {
    std::uint32_t in;
    std::uint32_t out;
  };

  /// For each side, the node's edges without those that two others make needless.
  std::array<std::vector<Edge>, 2> edges;
  std::vector<Shortcut> shortcuts;
};

/// Looks for *witnesses*: ways round a node that cost no more than the way through it. The search is
/// bounded, and takes the ground around the node to be no cheaper than the cheapest of its edges. A witness
/// that it misses only costs a needless shortcut.
class RemovalPlanner {
 public:
  /// No witness passes a node whose entry in `turns` is at most that of the node to remove.
  RemovalPlanner(const Graph& graph, std::span<const std::uint16_t> turns, Effort& effort,
                 std::size_t thread);

  /// The plan is unfinished if the build is cancelled.
  void plan(NodeId node, Removal& removal);

 private:
  struct Target {
    NodeId node;
    std::uint32_t place;
    double through;  // the cost by way of the node to remove
  };

  void keep_needed_edges(Side side, NodeId node, std::vector<Edge>& kept);
  void strike_witnessed_targets(NodeId source);
  void strike_targets_one_edge_on();
  void relax_edges(NodeId node, double bound);
  void note_ground_near(NodeId node);
  [[nodiscard]] bool may_lead_to_a_target(NodeId node) const;
  void postpone(NodeId node);
  void forget_distances();

  const Graph& graph_;
  std::span<const std::uint16_t> turns_;
  Effort& effort_;
  std::size_t thread_;
  std::uint16_t turn_ = 0;
  double dearness_ = 1;  // the cheapest ground nearby, as a multiple of the cheapest anywhere
  std::vector<double> distances_;
  std::vector<NodeId> reached_;
  std::vector<Reached> pending_;
  std::vector<Target> targets_;
};

}  // namespace tileway::detail
