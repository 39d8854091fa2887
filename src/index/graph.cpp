#include "index/graph.hpp"

#include <algorithm>

namespace tileway::detail {
namespace {

void remove(std::vector<Edge>& edges, NodeId other) {
  if (const auto found = std::ranges::find(edges, other, &Edge::other); found != edges.end())
    edges.erase(found);
}

void insert(std::vector<Edge>& edges, const Edge& edge) {
  if (const auto known = std::ranges::find(edges, edge.other, &Edge::other); known != edges.end()) {
    if (known->weight <= edge.weight) return;
    edges.erase(known);
  }
  edges.insert(std::ranges::upper_bound(edges, edge.weight, {}, &Edge::weight), edge);
}

}  // namespace

void Trails::append_runs(Id trail, std::vector<Run>& runs) {
  const std::size_t first_run = runs.size();
  pending_.assign(1, trail);
  while (!pending_.empty()) {
    const Id flip = pending_.back() & 1U;
    const Piece piece = pieces_[pending_.back() / 2];
    pending_.pop_back();
    if (piece.second != no_trail) {
      pending_.push_back((flip != 0 ? piece.first : piece.second) ^ flip);
      pending_.push_back((flip != 0 ? piece.second : piece.first) ^ flip);
      continue;
    }
    const Dir dir = flip != 0 ? opposite(piece.first) : piece.first;
    unsigned steps = piece.steps;
    if (runs.size() > first_run && direction_of(runs.back()) == dir) {
      steps += steps_of(runs.back());
      runs.pop_back();
    }
    for (; steps > 0; steps -= steps_of(runs.back()))
      runs.push_back(make_run(dir, std::min(steps, longest_run)));
  }
}

void Graph::add_node(Cell cell) {
  cells_.push_back(cell);
  for (Side side = 0; side < sides(); ++side) edges_[side].emplace_back();
}

void Graph::connect(NodeId from, NodeId to, double weight, Trails::Id trail) {
  insert(list(forward, from), {weight, to, trail});
  insert(list(backward, to), {weight, from, symmetric_ ? Trails::reversed(trail) : trail});
}

void Graph::detach(NodeId node, const std::array<std::vector<Edge>, 2>& kept) {
  for (Side side = 0; side < sides(); ++side) {
    for (const Edge& edge : list(side, node)) remove(list(other_side(side), edge.other), node);
    list(side, node) = std::vector<Edge>(kept[side]);  // a fresh vector, with no room to spare
  }
}

}  // namespace tileway::detail
