#include "index/climb.hpp"

#include <algorithm>
#include <utility>

#include "core/compiler.hpp"

namespace tileway::detail {
namespace {

/// Asks for a usual list's worth of cache lines.
template <std::size_t Lines, class Item>
void prefetch(const std::vector<Item>& items, std::size_t first) {
  constexpr std::size_t items_per_line = 64 / sizeof(Item);
  for (std::size_t line = 0; line < Lines; ++line) {
    TILEWAY_PREFETCH(items.data() + std::min(first + (line * items_per_line), items.size()));
  }
}

}  // namespace

Climb::Climb(const Hierarchy& hierarchy, OpenGround open_ground, Side side, Aim aim)
    : hierarchy_(hierarchy),
      open_ground_(open_ground),
      side_(side),
      aim_(aim),
      labels_(hierarchy.nodes.size()),
      found_(hierarchy.nodes.size() + 1),
      next_in_level_(hierarchy.nodes.size()),
      first_in_level_(hierarchy.levels_below_core()),
      found_end_(&found_[1]),
      filed_end_(found_end_) {}

TILEWAY_FLATTEN void Climb::run(std::span<const Reached> seeds, const Bounds& bounds) {
  for (const NodeId node : std::span(&found_[1], found_end_)) labels_[node].nearness = 0;
  if (waiting_ != 0) std::ranges::fill(first_in_level_, 0);  // the last run ran out of memory
  found_end_ = filed_end_ = &found_[1];
  waiting_ = 0;
  expanded_ = 0;
  gated_.clear();
  reached_.clear();
  bounds_ = bounds;

  for (const Reached& seed : seeds) reach(seed.node, seed.distance, {no_node, 0}, found_end_);
  file_new_nodes();
  for (std::uint32_t* level = first_in_level_.data(); waiting_ != 0; ++level) {
    for (std::uint32_t place = std::exchange(*level, 0); place != 0; place = next_in_level_[place]) {
      follow_arcs(found_[place]);
      file_new_nodes();
      --waiting_;
    }
  }
  for (const NodeId node : gated_) {
    if (!is_hopeless(node)) follow_gates(node);
  }
  for (; filed_end_ != found_end_; ++filed_end_) reached_.push_back({0, *filed_end_});
  if (aim_ == Aim::core && bounds_.distance != no_way)
    std::erase_if(reached_, [this](const Reached& entry) { return is_hopeless(entry.node); });
  for (Reached& entry : reached_) entry.distance = distance(entry.node);
}

void Climb::reach(NodeId node, double distance, Step step, NodeId*& found) {
  const Label known = labels_[node];
  const std::uint64_t nearness = ~std::bit_cast<std::uint64_t>(distance);
  const std::uint64_t if_nearer = 0 - static_cast<std::uint64_t>(nearness > known.nearness);
  *found = node;
  found += known.nearness == 0 ? 1 : 0;
  labels_[node] = {std::max(nearness, known.nearness),
                   known.step ^ ((known.step ^ std::bit_cast<std::uint64_t>(step)) & if_nearer)};
}

void Climb::file_new_nodes() {
  for (; filed_end_ != found_end_; ++filed_end_) {
    const NodeId node = *filed_end_;
    const Hierarchy::Node& record = hierarchy_.nodes[node];
    if (node < hierarchy_.core_size) {
      if (aim_ == Aim::core) reached_.push_back({0, node});
    } else if (takes_gates(node)) {
      prefetch<5>(hierarchy_.gates, hierarchy_.gates_of(side_, node)[0]);
      gated_.push_back(node);
    } else if (aim_ == Aim::core || !record.hubs.shared_with(bounds_.window).is_empty()) {
      prefetch<3>(hierarchy_.arcs[side_], record.first_arc[side_]);
      const auto place = static_cast<std::uint32_t>(filed_end_ - found_.data());
      next_in_level_[place] = std::exchange(first_in_level_[record.level], place);
      ++waiting_;
    }
  }
}

bool Climb::is_hopeless(NodeId node) const {
  return bounds_.distance != no_way &&
         distance(node) + open_ground_(hierarchy_.nodes[node].cell(), bounds_.other_end) >= bounds_.distance;
}

void Climb::follow_arcs(NodeId node) {
  const double here = distance(node);
  NodeId lowest_head = 0;
  if (is_hopeless(node)) return;
  if (aim_ == Aim::below_core) {
    reached_.push_back({here, node});
    lowest_head = hierarchy_.core_size;
  }
  ++expanded_;
  NodeId* found = found_end_;
  const Hierarchy::Arc* const arcs = hierarchy_.arcs[side_].data();
  const std::uint32_t last = hierarchy_.nodes[node + 1].first_arc[side_];
  for (std::uint32_t arc = hierarchy_.nodes[node].first_arc[side_];
       arc < last && arcs[arc].head >= lowest_head; ++arc) {
    reach(arcs[arc].head, here + arcs[arc].weight, {node, arc}, found);
  }
  found_end_ = found;
}

void Climb::follow_gates(NodeId node) {
  const double here = distance(node);
  ++expanded_;
  NodeId* found = found_end_;
  const double* const gates = hierarchy_.gates.data();
  const auto [first, last] = hierarchy_.gates_of(side_, node);
  for (std::uint32_t gate = first; gate < last; ++gate) {
    reach(tagged::tag(gates[gate]), here + tagged::distance(gates[gate]), {node, gate}, found);
  }
  found_end_ = found;
}

std::size_t Climb::memory_bytes() const {
  return labels_.memory_bytes() + found_.memory_bytes() + next_in_level_.memory_bytes() +
         capacity_bytes(first_in_level_, gated_, reached_);
}

}  // namespace tileway::detail
