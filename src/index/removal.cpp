#include "index/removal.hpp"

#include <algorithm>

namespace tileway::detail {
namespace {

constexpr int most_expansions = 500;

}  // namespace

RemovalPlanner::RemovalPlanner(const Graph& graph, std::span<const std::uint16_t> turns, Effort& effort,
                               std::size_t thread)
    : graph_(graph), turns_(turns), effort_(effort), thread_(thread), distances_(graph.size(), no_way) {}

void RemovalPlanner::plan(NodeId node, Removal& removal) {
  turn_ = turns_[node];
  keep_needed_edges(forward, node, removal.edges[forward]);
  if (graph_.symmetric()) {
    removal.edges[backward] = removal.edges[forward];
  } else {
    keep_needed_edges(backward, node, removal.edges[backward]);
  }

  note_ground_near(node);
  removal.shortcuts.clear();
  const auto& [outs, ins] = removal.edges;
  for (std::uint32_t in = 0; in < ins.size() && effort_.goes_on(outs.size(), thread_); ++in) {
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
  for (const Edge& edge : graph_.edges(forward, source)) {
    if (turns_[edge.other] <= turn_) continue;
    distances_[edge.other] = edge.weight;
    reached_.push_back(edge.other);
  }
  strike_targets_one_edge_on();
  for (const NodeId node : std::span(reached_).subspan(1)) postpone(node);

  // Depth first: any witness will do, and few nodes can lead to one.
  for (int expansions = 0; !targets_.empty() && !pending_.empty() && expansions < most_expansions;) {
    const auto [distance, node] = pending_.back();
    pending_.pop_back();
    if (distance > distances_[node] || !may_lead_to_a_target(node)) continue;
    ++expansions;
    relax_edges(node, targets_.back().through);
    std::erase_if(targets_,
                  [this](const Target& target) { return distances_[target.node] <= target.through; });
  }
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

void RemovalPlanner::relax_edges(NodeId node, double bound) {
  const double distance = distances_[node];
  for (const Edge& edge : graph_.edges(forward, node)) {
    const double further = distance + edge.weight;
    if (further > bound) break;
    if (further >= distances_[edge.other] || turns_[edge.other] <= turn_) continue;
    distances_[edge.other] = further;
    reached_.push_back(edge.other);
    postpone(edge.other);
  }
}

bool RemovalPlanner::may_lead_to_a_target(NodeId node) const {
  const double distance = distances_[node];
  return std::ranges::any_of(targets_, [&](const Target& target) {
    return distance + (dearness_ * graph_.as_the_crow_flies(node, target.node)) <= target.through;
  });
}

void RemovalPlanner::postpone(NodeId node) {
  if (may_lead_to_a_target(node)) pending_.push_back({distances_[node], node});
}

void RemovalPlanner::note_ground_near(NodeId node) {
  dearness_ = no_way;
  for (Side side = 0; side < graph_.sides(); ++side) {
    for (const Edge& edge : graph_.edges(side, node)) {
      dearness_ = std::min(dearness_, edge.weight / graph_.as_the_crow_flies(node, edge.other));
    }
  }
  dearness_ *= 0.999;  // so that rounding hides no tie
}

void RemovalPlanner::forget_distances() {
  for (const NodeId node : reached_) distances_[node] = no_way;
  reached_.clear();
  pending_.clear();
}

}  // namespace tileway::detail
