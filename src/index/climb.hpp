// A search up a hierarchy, as far as its core.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/zeroed_array.hpp"
#include "index/hierarchy.hpp"

namespace tileway::detail {

struct Reached {
  double distance;
  NodeId node;
};

/// Arcs only lead upward, so it takes the nodes level by level and needs no priority queue.
class Climb {
 public:
  /// How a node was reached. A seed comes from no node.
  struct Step {
    NodeId from;
    std::uint32_t arc;
  };

  Climb(const Hierarchy& hierarchy, Side side);

  /// The seeds are different nodes.
  void run(std::span<const Reached> seeds);

  [[nodiscard]] std::span<const Reached> below_core() const { return below_core_; }
  [[nodiscard]] std::span<const Reached> in_core() const { return in_core_; }
  /// Not a number for a node that was not reached.
  [[nodiscard]] double distance(NodeId node) const { return std::bit_cast<double>(~labels_[node].nearness); }
  [[nodiscard]] Step step_to(NodeId node) const { return std::bit_cast<Step>(labels_[node].step); }
  /// False for most nodes that were not reached, without a look at their labels.
  [[nodiscard]] bool may_have_reached(NodeId node) const { return node >= lowest_ && node <= highest_; }

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  /// Whole words, so that the better of two is chosen without a branch.
  struct Label {
    std::uint64_t nearness;  // the distance's bits inverted, so that 0 means unreached
    std::uint64_t step;
  };

  void file_new_nodes();
  void expand(NodeId node);

  const Hierarchy& hierarchy_;
  Side side_;
  ZeroedArray<Label> labels_;
  ZeroedArray<NodeId> found_;  // from place 1 on
  ZeroedArray<std::uint32_t> next_in_level_;
  std::vector<std::uint32_t> first_in_level_;
  std::uint32_t found_end_ = 1;
  std::uint32_t filed_end_ = 1;
  std::uint32_t waiting_ = 0;
  NodeId lowest_ = 0;
  NodeId highest_ = 0;
  std::vector<Reached> below_core_;
  std::vector<Reached> in_core_;
};

}  // namespace tileway::detail
