#include "index/climb.hpp"

#include <algorithm>
#include <utility>

#include "core/compiler.hpp"

namespace tileway::detail {
namespace {

std::uint64_t nearness_of(double distance) {
  return ~std::bit_cast<std::uint64_t>(distance);
}

}  // namespace

Climb::Climb(const Hierarchy& hierarchy, Side side)
    : hierarchy_(hierarchy),
      side_(side),
      labels_(hierarchy.nodes.size()),
      found_(hierarchy.nodes.size() + 1),
      next_in_level_(hierarchy.nodes.size()) {
  std::uint32_t top = 0;
  for (NodeId node = hierarchy.core_size; node < hierarchy.size(); ++node)
    top = std::max(top, hierarchy.nodes[node].level);
  first_in_level_.resize(std::size_t{top} + 1);
}

TILEWAY_FLATTEN void Climb::run(std::span<const Reached> seeds) {
  for (std::uint32_t place = 1; place < found_end_; ++place) labels_[found_[place]].nearness = 0;
  if (waiting_ != 0) std::ranges::fill(first_in_level_, 0);  // the last run ran out of memory
  found_end_ = filed_end_ = 1;
  waiting_ = 0;
  lowest_ = no_node;
  highest_ = 0;
  below_core_.clear();
  in_core_.clear();

  for (const Reached& seed : seeds) {
    labels_[seed.node] = {nearness_of(seed.distance), std::bit_cast<std::uint64_t>(Step{no_node, 0})};
    found_[found_end_++] = seed.node;
  }
  file_new_nodes();
  for (std::uint32_t* level = first_in_level_.data(); waiting_ != 0; ++level) {
    for (std::uint32_t place = std::exchange(*level, 0); place != 0; place = next_in_level_[place]) {
      expand(found_[place]);
      file_new_nodes();
      --waiting_;
    }
  }
  for (Reached& entry : in_core_) entry.distance = distance(entry.node);
}

void Climb::file_new_nodes() {
  for (; filed_end_ < found_end_; ++filed_end_) {
    const NodeId node = found_[filed_end_];
    if (node < hierarchy_.core_size) {
      in_core_.push_back({0, node});
      continue;
    }
    const Hierarchy::Node& record = hierarchy_.nodes[node];
    const Hierarchy::Arc* const arcs = &hierarchy_.arcs[side_][record.first_arc[side_]];
    TILEWAY_PREFETCH(arcs);
    next_in_level_[filed_end_] = std::exchange(first_in_level_[record.level], filed_end_);
    ++waiting_;
  }
}

void Climb::expand(NodeId node) {
  const double here = distance(node);
  below_core_.push_back({here, node});
  lowest_ = std::min(lowest_, node);
  highest_ = std::max(highest_, node);

  const Hierarchy::Arc* const arcs = hierarchy_.arcs[side_].data();
  const std::uint32_t last = hierarchy_.nodes[node + 1].first_arc[side_];
  Label* const labels = labels_.data();
  NodeId* found = &found_[found_end_];
  for (std::uint32_t arc = hierarchy_.nodes[node].first_arc[side_]; arc < last; ++arc) {
    const NodeId head = arcs[arc].head;
    const Label known = labels[head];
    const std::uint64_t nearness = nearness_of(here + arcs[arc].weight);
    const std::uint64_t if_nearer = 0 - static_cast<std::uint64_t>(nearness > known.nearness);
    *found = head;
    found += known.nearness == 0 ? 1 : 0;
    const std::uint64_t step = node | (std::uint64_t{arc} << 32U);
    labels[head] = {std::max(nearness, known.nearness), known.step ^ ((known.step ^ step) & if_nearer)};
  }
  found_end_ = static_cast<std::uint32_t>(found - found_.data());
}

std::size_t Climb::memory_bytes() const {
  return labels_.memory_bytes() + found_.memory_bytes() + next_in_level_.memory_bytes() +
         capacity_bytes(first_in_level_, below_core_, in_core_);
}

}  // namespace tileway::detail
