// The core is too dense for witness searches. Instead its nodes are eliminated from a matrix, fewest
// neighbours first, and the rows are then filled in from the last node back, each from those of a few
// neighbours: the Snowball algorithm of Planken, de Weerdt and van der Krogt (2012).
#include "index/core_table.hpp"

#include <algorithm>
#include <tuple>

#include "core/errors.hpp"
#include "core/sort_by.hpp"

namespace tileway::detail {
namespace {

class Tabulation {
 public:
  Tabulation(Graph& graph, std::span<const NodeId> core)
      : graph_(graph), core_(core), size_(static_cast<NodeId>(core.size())) {
    result_.ranks.resize(size_);
    for (Side side = 0; side < 2; ++side) result_.arcs[side].resize(size_);
    for (Side side = 0; side < graph.sides(); ++side) {
      matrices_[side] = ZeroedArray<double>(std::size_t{size_} * size_);
      spans_[side].resize(size_);
    }
  }

  Result<CoreTable> run(Effort& effort) {
    degrees_.resize(size_);
    for (NodeId node = 0; node < size_ && effort.goes_on(size_); ++node) read_edges(node);
    for (NodeId rank = 0; rank < size_ && effort.goes_on(size_); ++rank) {
      eliminate_next(rank);
      effort.note(rank, 2 * size_);
    }
    for (NodeId done = 0; done < size_ && effort.goes_on(size_); ++done) {
      for (Side side = 0; side < graph_.sides(); ++side) fill_row(side, size_ - 1 - done);
      effort.note(size_ + done, 2 * size_);
    }
    TILEWAY_TRY(effort.report());
    write_table();
    return std::move(result_);
  }

 private:
  /// A way to a node that was eliminated later. Its weight is tagged with 1 + the node that it passes, or
  /// with 0 if it is an edge of the graph.
  struct Span {
    double weight;
    NodeId other;
  };

  [[nodiscard]] Side stored(Side side) const { return graph_.symmetric() ? forward : side; }
  /// Forward rows hold distances from their node, and backward rows distances to it. They are numbered by
  /// node during the elimination, and by rank after it.
  double* row(Side side, NodeId number) { return &matrices_[stored(side)][std::size_t{number} * size_]; }

  void read_edges(NodeId node) {
    standing_.push_back(node);
    for (Side side = 0; side < graph_.sides(); ++side) {
      std::fill_n(row(side, node), size_, no_way);
      for (const Edge& edge : graph_.edges(side, core_[node])) {
        const auto other = std::ranges::lower_bound(core_, edge.other) - core_.begin();
        row(side, node)[other] = tagged::make(edge.weight, 0);
        ++degrees_[node];
      }
      row(side, node)[node] = 0;
    }
  }

  void eliminate_next(NodeId rank) {
    const auto next = std::ranges::min_element(standing_, {}, [this](NodeId node) { return degrees_[node]; });
    const NodeId node = *next;
    standing_.erase(next);
    result_.ranks[node] = rank;
    by_rank_.push_back(node);

    for (Side side = 0; side < graph_.sides(); ++side) {
      const double* const weights = row(side, node);
      for (const NodeId other : standing_) {
        if (weights[other] < no_way) spans_[side][node].push_back({weights[other], other});
      }
    }
    for (Side side = 0; side < graph_.sides(); ++side) {
      for (const Span& first : spans_[stored(other_side(side))][node]) {
        double* const weights = row(side, first.other);
        const double to_node = tagged::distance(first.weight);
        std::uint32_t added = 0;
        for (const Span& second : spans_[side][node]) {
          const double through = tagged::make(to_node + tagged::distance(second.weight), node + 1);
          double& known = weights[second.other];
          added += known == no_way ? 1 : 0;
          known = std::min(known, through);
        }
        degrees_[first.other] += added - 1;
      }
    }
  }

  void fill_row(Side side, NodeId rank) {
    const NodeId node = by_rank_[rank];
    std::vector<Span> spans = spans_[side][node];
    sort_by(spans, [](const Span& span) { return std::tuple(span.weight, span.other); });
    double* const distances = row(side, rank);
    distances[rank] = 0;
    std::fill(distances + rank + 1, distances + size_, no_way);
    std::vector<Edge>& arcs = result_.arcs[side][node];
    for (const Span& span : spans) {
      const double weight = tagged::distance(span.weight);
      if (tagged::distance(distances[result_.ranks[span.other]]) <= weight) continue;
      const double* const onward = row(side, result_.ranks[span.other]);
      const auto arc = static_cast<std::uint32_t>(arcs.size());
      for (std::size_t to = rank + 1; to < size_; ++to) {
        distances[to] = std::min(distances[to], tagged::make(weight + onward[to], arc));
      }
      const Trails::Id trail = side == forward ? trail_of(node, span.other) : trail_of(span.other, node);
      arcs.push_back({weight, span.other, trail});
      if (graph_.symmetric())
        result_.arcs[backward][node].push_back({weight, span.other, Trails::reversed(trail)});
    }
    for (NodeId to = rank + 1; to < size_; ++to) row(other_side(side), to)[rank] = distances[to];
  }

  /// Of the span between two nodes.
  Trails::Id trail_of(NodeId from, NodeId to) {
    const bool climbs = result_.ranks[from] < result_.ranks[to];
    const std::vector<Span>& spans = climbs ? spans_[forward][from] : spans_[stored(backward)][to];
    const std::uint32_t tag =
        tagged::tag(std::ranges::lower_bound(spans, climbs ? to : from, {}, &Span::other)->weight);
    if (tag == 0)
      return std::ranges::find(graph_.edges(forward, core_[from]), core_[to], &Edge::other)->trail;
    const Trails::Id first = trail_of(from, tag - 1);
    return graph_.trails().join(first, trail_of(tag - 1, to));
  }

  void write_table() {
    matrices_[backward] = {};
    result_.table.reserve(Hierarchy::table_size(size_, graph_.symmetric()));
    for (NodeId from = 0; from < size_; ++from) {
      const double* const distances = row(forward, result_.ranks[from]);
      for (NodeId to = 0; to < (graph_.symmetric() ? from + 1 : size_); ++to) {
        result_.table.push_back(distances[result_.ranks[to]]);
      }
    }
  }

  Graph& graph_;
  std::span<const NodeId> core_;
  NodeId size_;
  std::array<ZeroedArray<double>, 2> matrices_;
  std::array<std::vector<std::vector<Span>>, 2> spans_;  // each list in order of the other node
  std::vector<std::uint32_t> degrees_;
  std::vector<NodeId> standing_;
  std::vector<NodeId> by_rank_;
  CoreTable result_;
};

}  // namespace

Result<CoreTable> tabulate_core(Graph& graph, std::span<const NodeId> core, Effort& effort) {
  return Tabulation(graph, core).run(effort);
}

}  // namespace tileway::detail
