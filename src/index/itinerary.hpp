// From a meeting to the runs of its whole path.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "index/crossing.hpp"
#include "index/path_end.hpp"

namespace tileway::detail {

class Itinerary {
 public:
  Itinerary(const IndexData& data, const NavGrid& grid)
      : data_(data), hierarchy_(data.hierarchy), grid_(grid) {}

  /// Fails only if the index comes from a forged file. Whatever it lists is a legal path between the ends.
  bool list(const std::array<PathEnd, 2>& ends, const Meeting& meeting);

  [[nodiscard]] std::span<const Run> runs() const { return {runs_.data(), run_count_}; }
  [[nodiscard]] std::size_t memory_bytes() const { return capacity_bytes(arcs_[0], arcs_[1], runs_); }

 private:
  /// Returns the seed from which the climb came, or `no_node` if the way is broken.
  NodeId list_climb(Side side, const Climb* climb, NodeId top);
  bool list_way_to_gate(Side side, NodeId node, std::uint32_t gate);
  bool list_core_walk(std::array<NodeId, 2> ends);
  const Hierarchy::Arc* take_arc(Side side, NodeId node, std::uint32_t which);

  void add_line(Dir dir, unsigned steps);
  void add_arc(const Hierarchy::Arc& arc);

  const IndexData& data_;
  const Hierarchy& hierarchy_;
  const NavGrid& grid_;
  std::array<std::vector<const Hierarchy::Arc*>, 2> arcs_;  // from each end inward
  std::vector<Run> runs_;
  std::size_t run_count_ = 0;
};

}  // namespace tileway::detail
