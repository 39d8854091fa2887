// A search up a hierarchy.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/zeroed_array.hpp"
#include "index/hierarchy.hpp"
#include "index/weights.hpp"

namespace tileway::detail {

/// Arcs only lead upward, so it takes the nodes level by level and needs no priority queue.
class Climb {
 public:
  enum class Aim : std::uint8_t {
    core,        ///< The ways into the core, which gates shorten.
    below_core,  ///< The nodes below the core that may be hubs of both ends.
  };
  /// How a node was reached. A seed comes from no node.
  struct Step {
    NodeId from;
    std::uint32_t way;  ///< An arc or, from a node that lists its gates on the way to the core, a gate.
  };

  Climb(const Hierarchy& hierarchy, OpenGround open_ground, Side side, Aim aim);

  /// Where a climb below the core may meet the other side's, and the distance that any climb must beat.
  struct Bounds {
    Extent window;
    Cell other_end;
    double distance;
  };

  void run(std::span<const Reached> seeds, const Bounds& bounds);

  /// The nodes that it aims at.
  [[nodiscard]] std::span<const Reached> reached() const { return reached_; }
  [[nodiscard]] std::size_t expanded() const { return expanded_; }
  /// Not a number for a node that was not reached.
  [[nodiscard]] double distance(NodeId node) const { return std::bit_cast<double>(~labels_[node].nearness); }
  [[nodiscard]] Step step_to(NodeId node) const { return std::bit_cast<Step>(labels_[node].step); }
  [[nodiscard]] bool takes_gates(NodeId node) const {
    return aim_ == Aim::core && hierarchy_.nodes[node].level >= hierarchy_.gated_level;
  }

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  /// Whole words, so that the better of two is chosen without a branch.
  struct Label {
    std::uint64_t nearness;  // the distance's bits inverted, so that 0 means unreached
    std::uint64_t step;
  };

  void reach(NodeId node, double distance, Step step, NodeId*& found);
  void file_new_nodes();
  [[nodiscard]] bool is_hopeless(NodeId node) const;
  void follow_arcs(NodeId node);
  void follow_gates(NodeId node);

  const Hierarchy& hierarchy_;
  OpenGround open_ground_;
  Bounds bounds_{};
  Side side_;
  Aim aim_;
  ZeroedArray<Label> labels_;
  ZeroedArray<NodeId> found_;  // from place 1 on
  ZeroedArray<std::uint32_t> next_in_level_;
  std::vector<std::uint32_t> first_in_level_;
  NodeId* found_end_;
  NodeId* filed_end_;
  std::uint32_t waiting_ = 0;
  std::size_t expanded_ = 0;
  std::vector<NodeId> gated_;
  std::vector<Reached> reached_;
};

}  // namespace tileway::detail
