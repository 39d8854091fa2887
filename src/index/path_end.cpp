#include "index/path_end.hpp"

#include <algorithm>

#include "core/compiler.hpp"

namespace tileway::detail {

PathEnd::PathEnd(const IndexData& data, const NavGrid& grid, Side side)
    : data_(data),
      grid_(grid),
      side_(side),
      open_ground_(data.weights.open_ground()),
      to_core_(data.hierarchy, open_ground_, side, Climb::Aim::core),
      below_core_(data.hierarchy, open_ground_, side, Climb::Aim::below_core) {}

void PathEnd::expect(Cell cell) const {
  TILEWAY_PREFETCH(&data_.links.places[grid_.lattice().id(cell)]);
}

void PathEnd::rest_at(Cell cell) {
  cell_ = cell;
  expanded_ = 0;
}

void PathEnd::move_to(Cell cell, const Oval* oval) {
  rest_at(cell);
  climbed_to_core_ = false;
  limit_.distance = no_way;
  if (oval != nullptr) limit_ = {{}, oval->ends[other_side(side_)], oval->limit};
  const auto& [places, sets] = data_.links;
  const CellId id = grid_.lattice().id(cell);
  const std::uint32_t place = places[id];
  const NodeId nodes = data_.hierarchy.size();
  if (place < nodes) return link_to(std::span(&place, 1));
  if (!data_.even) open_ground_ = data_.weights.open_ground(grid_.costs()[id]);
  if (place != no_node && oval == nullptr)
    return link_to(std::span(sets).subspan(place - nodes + 1, sets[place - nodes]));
  scanned_.clear();
  scan_links(grid_, cell, scanned_, oval);
  if (oval != nullptr)
    std::erase_if(scanned_, [&](CellId link) { return !oval->holds(grid_.lattice().cell(link)); });
  for (std::uint32_t& link : scanned_) link = places[link];
  std::erase_if(scanned_, [=](NodeId node) { return node >= nodes; });  // only in a forged file
  link_to(std::span<const NodeId>(scanned_));
}

template <class Node>
void PathEnd::link_to(std::span<const Node> nodes) {
  if (nodes.size() > links_.size()) links_.resize(nodes.size());
  link_count_ = nodes.size();

  const Hierarchy& hierarchy = data_.hierarchy;
  const OpenGround open_ground = open_ground_;
  NodeId highest = 0;
  Reached* link = links_.data();
  for (const NodeId node : nodes) {
    *link++ = {open_ground(cell_, hierarchy.nodes[node].cell()), node};
    highest = std::max(highest, node);
  }
  starts_in_core_ = highest < hierarchy.core_size;
  extent_ = {};
  links_without_gates_ = 0;
  if (starts_in_core_) return;
  for (const NodeId node : nodes) {
    extent_.include(hierarchy.nodes[node].hubs);
    links_without_gates_ += hierarchy.nodes[node].level < hierarchy.gated_level ? 1 : 0;
  }
}

std::span<const Reached> PathEnd::in_core() {
  if (starts_in_core_) return links();
  if (!climbed_to_core_) {
    to_core_.run(links(), limit_);
    expanded_ += to_core_.expanded();
    climbed_to_core_ = true;
  }
  return to_core_.reached();
}

const Climb& PathEnd::climb_below_core(const Climb::Bounds& bounds) {
  below_core_.run(links(), bounds);
  expanded_ += below_core_.expanded();
  return below_core_;
}

const Climb* PathEnd::climb_to(NodeId top) const {
  if (starts_in_core_) return nullptr;
  return top < data_.hierarchy.core_size ? &to_core_ : &below_core_;
}

std::size_t PathEnd::memory_bytes() const {
  return capacity_bytes(scanned_, links_) + to_core_.memory_bytes() + below_core_.memory_bytes();
}

}  // namespace tileway::detail
