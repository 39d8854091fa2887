#include "index/removal.hpp"

#include <algorithm>
#include <functional>

namespace tileway::detail {
namespace {

constexpr int most_settled = 20;

}  // namespace

RemovalPlanner::RemovalPlanner(const Graph& graph, std::span<const std::uint16_t> turns)
    : graph_(graph), turns_(turns), distances_(graph.size(), no_way) {}

void RemovalPlanner::plan(NodeId node, Removal& removal) {
  turn_ = turns_[node];
  keep_needed_edges(forward, node, removal.edges[forward]);
  if (graph_.symmetric()) {
    removal.edges[backward] = removal.edges[forward];
  } else {
    keep_needed_edges(backward, node, removal.edges[backward]);
  }

  removal.shortcuts.clear();
  const auto& [outs, ins] = removal.edges;
  for (std::uint32_t in = 0; in < ins.size(); ++in) {
    targets_.clear();
    for (std::uint32_t out = 0; out < (graph_.symmetric() ? in : outs.size()); ++out) {
      if (outs[out].other != ins[in].other)
        targets_.push_back({outs[out].other, out, ins[in].weight + outs[out].weight});
    }
    if (!targets_.empty()) strike_witnessed_targets(ins[in].other);
    for (const Target& target : targets_) removal.shortcuts.push_back({in, target.place});
  }
}

void RemovalPlanner::keep_needed_edges(Side side, NodeId node, std::vector<Edge>& kept) {
  const std::vector<Edge>& edges = graph_.edges(side, node);
  kept.clear();
  for (const Edge& edge : edges) distances_[edge.other] = edge.weight;
  for (const Edge& edge : edges) {
    const bool needless =
        std::ranges::any_of(graph_.edges(other_side(side), edge.other), [&](const Edge& last) {
          // Both parts must be lighter, or rounding could let two edges each stand in for the other.
          const double first = distances_[last.other];
          return first + last.weight <= edge.weight && std::max(first, last.weight) < edge.weight;
        });
    if (!needless) kept.push_back(edge);
  }
  for (const Edge& edge : edges) distances_[edge.other] = no_way;
}

void RemovalPlanner::strike_witnessed_targets(NodeId source) {
  distances_[source] = 0;
  reached_.push_back(source);
  relax_edges(source, 0, targets_.back().through);
  strike_targets_one_edge_on();

  int settled = 0;
  while (!targets_.empty() && !queue_.empty() && settled < most_settled) {
    std::ranges::pop_heap(queue_, std::greater());
    const auto [distance, node] = queue_.back();
    queue_.pop_back();
    if (distance > distances_[node]) continue;
    if (distance >= targets_.back().through) break;
    ++settled;
    relax_edges(node, distance, targets_.back().through);
    while (!targets_.empty() && distances_[targets_.back().node] <= targets_.back().through)
      targets_.pop_back();
  }
  if (settled > 0) strike_targets_one_edge_on();
  forget_distances();
}

void RemovalPlanner::strike_targets_one_edge_on() {
  std::erase_if(targets_, [&](const Target& target) {
    return distances_[target.node] <= target.through ||
           std::ranges::any_of(graph_.edges(backward, target.node), [&](const Edge& edge) {
             return distances_[edge.other] + edge.weight <= target.through;
           });
  });
}

void RemovalPlanner::relax_edges(NodeId node, double distance, double bound) {
  for (const Edge& edge : graph_.edges(forward, node)) {
    const double further = distance + edge.weight;
    if (further > bound) break;
    if (further >= distances_[edge.other] || turns_[edge.other] <= turn_) continue;
    distances_[edge.other] = further;
    reached_.push_back(edge.other);
    queue_.emplace_back(further, edge.other);
    std::ranges::push_heap(queue_, std::greater());
  }
}

void RemovalPlanner::forget_distances() {
  for (const NodeId node : reached_) distances_[node] = no_way;
  reached_.clear();
  queue_.clear();
}

}  // namespace tileway::detail
