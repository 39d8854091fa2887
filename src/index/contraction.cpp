#include "index/contraction.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/errors.hpp"
#include "tileway/costs.hpp"

namespace tileway::detail {
namespace {

constexpr std::size_t largest_batch = 256;
constexpr std::uint16_t not_in_batch = largest_batch;

// What makes a node worth keeping.
constexpr double per_level = 0.2;
constexpr double per_doubling_of_uses = 1;
constexpr double per_edge = 0.07;
constexpr double per_added_edge = 1;
constexpr double per_added_step = 1;
/// A node may go although it proves this much dearer than the others being tried, which saves trying again.
constexpr double slack = 0.4;

}  // namespace

void ArcBytes::add_arcs_of(const Graph& graph, NodeId node) {
  const std::uint32_t steps_per_run = graph.symmetric() ? 7 : 4;
  for (Side side = 0; side < 2; ++side) {
    for (const Edge& edge : graph.edges(side, node)) {
      const std::uint32_t steps = graph.trails().steps(edge.trail);
      least += sizeof(Hierarchy::Arc) + ((steps + longest_run - 1) / longest_run);
      likely += sizeof(Hierarchy::Arc) + 2 + (steps / steps_per_run);
    }
  }
}

Contraction::Contraction(Graph& graph, std::span<const std::uint32_t> uses, Effort& effort)
    : graph_(graph),
      uses_(uses),
      effort_(effort),
      remaining_(graph.size()),
      remaining_count_(graph.size()),
      levels_(graph.size()),
      prices_(graph.size()),
      turns_(graph.size(), not_in_batch),
      removals_(largest_batch),
      planners_(effort.threads()) {
  std::iota(remaining_.begin(), remaining_.end(), 0);
  for (const NodeId node : remaining_) {
    prices_[node] = least_price(node, graph.edges(forward, node).size() + graph.edges(backward, node).size());
  }
}

bool Contraction::goes_before(NodeId a, NodeId b) const {
  const auto scrambled = [](NodeId node) { return node * 0x9E3779B1U; };
  return prices_[a] != prices_[b] ? prices_[a] < prices_[b] : scrambled(a) < scrambled(b);
}

bool Contraction::goes_before_neighbours(NodeId node) const {
  for (Side side = 0; side < graph_.sides(); ++side) {
    for (const Edge& edge : graph_.edges(side, node)) {
      if (goes_before(edge.other, node)) return false;
    }
  }
  return true;
}

double Contraction::least_price(NodeId node, std::size_t edges) const {
  return (per_level * levels_[node]) + (per_edge * static_cast<double>(edges)) +
         (per_doubling_of_uses * static_cast<double>(std::bit_width(uses_[node])));
}

double Contraction::price_of(NodeId node, const Removal& removal) const {
  const Trails& trails = graph_.trails();
  double edges = 0;
  double steps = 0;
  for (Side side = 0; side < graph_.sides(); ++side) {
    edges += static_cast<double>(removal.edges[side].size());
    for (const Edge& edge : removal.edges[side]) steps += trails.steps(edge.trail);
  }
  double added_steps = 0;
  for (const auto [in, out] : removal.shortcuts) {
    added_steps +=
        trails.steps(removal.edges[backward][in].trail) + trails.steps(removal.edges[forward][out].trail);
  }
  // Keeping cells whose edges are long spreads the core evenly, so that no climb has far to go.
  const double for_length = graph_.symmetric() ? 0 : std::sqrt(steps / std::max(edges, 1.0));
  return for_length + least_price(node, removal.edges[forward].size() + removal.edges[backward].size()) +
         (per_added_edge * static_cast<double>(removal.shortcuts.size()) / std::max(edges, 1.0)) +
         (per_added_step * added_steps / std::max(steps, 1.0));
}

Result<> Contraction::shrink(std::size_t fewest) {
  std::vector<NodeId> candidates = remaining_;
  const std::size_t count = (candidates.size() / 4) + 1;
  const auto last = candidates.begin() + static_cast<std::ptrdiff_t>(count - 1);
  std::ranges::nth_element(candidates, last, [this](NodeId a, NodeId b) { return goes_before(a, b); });
  const NodeId dearest = *last;
  const double highest_price = prices_[dearest];
  std::ranges::copy_if(remaining_, candidates.begin(),
                       [&](NodeId node) { return !goes_before(dearest, node); });

  const std::size_t batches = std::max<std::size_t>(64, (count / largest_batch) + 1);
  for (std::size_t first = 0; first < std::min(batches, count) && remaining_count_ > fewest; ++first) {
    batch_.clear();
    for (std::size_t place = first; place < count; place += batches) {
      if (goes_before_neighbours(candidates[place])) batch_.push_back(candidates[place]);
    }
    try_batch(highest_price, fewest);
    effort_.note(graph_.size() - remaining_count_, graph_.size() - fewest);
    TILEWAY_TRY(effort_.report());
  }
  std::erase_if(remaining_, [this](NodeId node) { return prices_[node] == wall; });
  return {};
}

void Contraction::try_batch(double highest_price, std::size_t fewest) {
  for (std::size_t turn = 0; turn < batch_.size(); ++turn)
    turns_[batch_[turn]] = static_cast<std::uint16_t>(turn);
  effort_.share(batch_.size(), [this](std::size_t thread, std::size_t turn) {
    if (!effort_.goes_on(0, thread)) return;
    if (!planners_[thread]) planners_[thread].emplace(graph_, turns_, effort_, thread);
    planners_[thread]->plan(batch_[turn], removals_[turn]);
  });
  for (std::size_t turn = 0; turn < batch_.size(); ++turn) {
    if (!effort_.goes_on(removals_[turn].edges[forward].size())) return;
    const NodeId node = batch_[turn];
    turns_[node] = not_in_batch;
    prices_[node] = price_of(node, removals_[turn]);
    if (prices_[node] <= highest_price + slack && remaining_count_ > fewest) remove(node, removals_[turn]);
  }
}

void Contraction::remove(NodeId node, const Removal& removal) {
  for (const std::vector<Edge>& edges : removal.edges) {
    for (const Edge& edge : edges) {
      const std::uint32_t level = std::max(levels_[edge.other], levels_[node] + 1);
      prices_[edge.other] += per_level * (level - levels_[edge.other]);
      levels_[edge.other] = level;
    }
  }
  graph_.detach(node, removal.edges);
  arc_bytes_.add_arcs_of(graph_, node);
  for (const auto [in, out] : removal.shortcuts) {
    const Edge& first = removal.edges[backward][in];
    const Edge& second = removal.edges[forward][out];
    graph_.connect(first.other, second.other, first.weight + second.weight,
                   graph_.trails().join(graph_.trail(backward, first), second.trail));
  }
  prices_[node] = wall;
  --remaining_count_;
}

}  // namespace tileway::detail
