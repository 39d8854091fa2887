// A query's start or goal, and its ways into the hierarchy.
#pragma once

#include <span>
#include <vector>

#include "index/climb.hpp"
#include "index/corners.hpp"
#include "index/index_data.hpp"
#include "map/nav_grid.hpp"

namespace tileway::detail {

class PathEnd {
 public:
  PathEnd(const IndexData& data, const NavGrid& grid, Side side);

  /// Asks the processor for what move_to() will read first.
  void expect(Cell cell) const;
  /// The cell is open. Given an oval with it as an end, its ways need only serve the paths within that.
  void move_to(Cell cell, const Oval* oval = nullptr);
  /// The same for a path that needs no links.
  void rest_at(Cell cell);

  [[nodiscard]] Cell cell() const { return cell_; }
  [[nodiscard]] std::span<const Reached> links() const { return {links_.data(), link_count_}; }
  /// Around the hubs of all its links.
  [[nodiscard]] const Extent& extent() const { return extent_; }
  /// Whether it has so many links without gates that a climb to the core would cover much of the map.
  [[nodiscard]] bool has_far_to_climb() const { return links_without_gates_ > 16; }
  std::span<const Reached> in_core();
  const Climb& climb_below_core(const Climb::Bounds& bounds);
  /// The climb that reached a node, or null if none was needed.
  [[nodiscard]] const Climb* climb_to(NodeId top) const;
  [[nodiscard]] std::size_t expanded() const { return expanded_; }

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  template <class Node>
  void link_to(std::span<const Node> nodes);

  const IndexData& data_;
  const NavGrid& grid_;
  Side side_;
  OpenGround open_ground_;  // of the cost of its cell
  Cell cell_{};
  std::vector<std::uint32_t> scanned_;
  std::vector<Reached> links_;
  std::size_t link_count_ = 0;
  Extent extent_;
  bool starts_in_core_ = false;
  std::size_t links_without_gates_ = 0;
  Climb::Bounds limit_{};
  Climb to_core_;
  Climb below_core_;
  bool climbed_to_core_ = false;
  std::size_t expanded_ = 0;
};

}  // namespace tileway::detail
