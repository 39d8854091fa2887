// The graph that a build works on, in which each edge knows the steps that it stands for.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "index/hierarchy.hpp"
#include "index/runs.hpp"
#include "index/weights.hpp"

namespace tileway::detail {

/// Stretches of path, each a straight line or two earlier stretches end to end.
class Trails {
 public:
  using Id = std::uint32_t;

  Id line(Dir dir, std::uint32_t steps) { return add({dir, no_trail, steps}); }
  Id join(Id first, Id second) { return add({first, second, steps(first) + steps(second)}); }
  static Id reversed(Id trail) { return trail ^ 1U; }

  [[nodiscard]] std::uint32_t steps(Id trail) const { return pieces_[trail / 2].steps; }
  void append_runs(Id trail, std::vector<Run>& runs);

 private:
  static constexpr Id no_trail = ~Id{0};
  struct Piece {
    Id first;  // of a line, its direction
    Id second;
    std::uint32_t steps;
  };

  Id add(Piece piece) {
    pieces_.push_back(piece);
    return static_cast<Id>(2 * (pieces_.size() - 1));
  }

  std::vector<Piece> pieces_;
  std::vector<Id> pending_;
};

struct Edge {
  double weight;
  NodeId other;
  Trails::Id trail;
};

/// A node's edges on the `forward` side leave it, and those on the `backward` side enter it.
class Graph {
 public:
  Graph(bool symmetric, OpenGround open_ground) : symmetric_(symmetric), open_ground_(open_ground) {}

  [[nodiscard]] NodeId size() const { return static_cast<NodeId>(cells_.size()); }
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  /// No path between them is lighter.
  [[nodiscard]] double as_the_crow_flies(NodeId a, NodeId b) const {
    return open_ground_(cells_[a], cells_[b]);
  }
  /// Then both sides are one list.
  [[nodiscard]] bool symmetric() const { return symmetric_; }
  [[nodiscard]] Side sides() const { return symmetric_ ? 1 : 2; }
  [[nodiscard]] Trails& trails() { return trails_; }
  [[nodiscard]] const Trails& trails() const { return trails_; }

  /// Lightest first.
  [[nodiscard]] const std::vector<Edge>& edges(Side side, NodeId node) const {
    return edges_[symmetric_ ? 0 : side][node];
  }
  /// In the direction of travel.
  [[nodiscard]] Trails::Id trail(Side side, const Edge& edge) const {
    return symmetric_ && side == backward ? Trails::reversed(edge.trail) : edge.trail;
  }

  void add_node(Cell cell);
  /// Of two edges between the same nodes, only the lighter is kept.
  void connect(NodeId from, NodeId to, double weight, Trails::Id trail);
  /// Takes a node out of its neighbours' lists, and leaves it with `kept` as its own.
  void detach(NodeId node, const std::array<std::vector<Edge>, 2>& kept);
  void drop_edges() { edges_ = {}; }

 private:
  std::vector<Edge>& list(Side side, NodeId node) { return edges_[symmetric_ ? 0 : side][node]; }

  std::vector<Cell> cells_;
  bool symmetric_;
  OpenGround open_ground_;
  std::array<std::vector<std::vector<Edge>>, 2> edges_;
  Trails trails_;
};

}  // namespace tileway::detail
