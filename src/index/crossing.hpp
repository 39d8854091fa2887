// The cheapest way across the core, from any of some entries to any of some exits.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "index/hierarchy.hpp"
#include "index/weights.hpp"

namespace tileway::detail {

/// The best way known between a start and a goal.
struct Meeting {
  double distance = no_way;
  /// For each side, the last node of its climb: both the same, or both in the core. If there are none, the
  /// way is direct to `bend`, and from there the reverse of the goal's direct way.
  std::array<NodeId, 2> tops = {no_node, no_node};
  Cell bend{};
};

class Crossing {
 public:
  explicit Crossing(const Hierarchy& hierarchy) : hierarchy_(hierarchy) {}

  Meeting find(std::span<const Reached> entries, std::span<const Reached> exits,
               const OpenGround& open_ground, std::array<Cell, 2> ends);

  [[nodiscard]] std::size_t memory_bytes() const { return capacity_bytes(kept_[0], kept_[1], onward_); }

 private:
  void drop_detours(std::array<std::span<const Reached>, 2>& ways, const OpenGround& open_ground,
                    std::array<Cell, 2> ends, Meeting& best);
  template <Side Near>
  std::span<const Reached> cull(std::span<const Reached> near, std::span<const Reached> far, Meeting& best);
  void try_all_pairs(std::span<const Reached> entries, std::span<const Reached> exits, Meeting& best) const;

  const Hierarchy& hierarchy_;
  std::array<std::vector<Reached>, 2> kept_;
  std::vector<double> onward_;
};

}  // namespace tileway::detail
