#include "index/gates.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>

#include "core/errors.hpp"
#include "core/sort_by.hpp"

namespace tileway::detail {
namespace {

struct Way {
  double distance = no_way;
  NodeId node = 0;
  std::uint32_t arc = 0;  // the first to take
};

struct Ways {
  std::vector<Way> to_gates;
  std::vector<Way> to_hubs;
};
using WaysBySide = std::array<std::vector<Ways>, 2>;

/// One thread's working memory. A node's gates and hubs are among those of its arcs' heads.
class WayFinder {
 public:
  WayFinder(const Hierarchy& hierarchy, const WaysBySide& known)
      : hierarchy_(hierarchy),
        known_(known),
        best_(hierarchy.size()),
        by_gates_(hierarchy.core_size, unknown) {}

  Ways find(Side side, NodeId node) {
    Ways ways;
    gather(side, node, &Ways::to_gates);
    sort_by(candidates_, [](const Way& way) { return std::tuple(way.distance, way.node); });
    gates_.clear();
    for (const Way& way : candidates_) {
      if (distance_by_gates(side, way.node) > way.distance) gates_.push_back(way);
    }
    ways.to_gates = gates_;

    gather(side, node, &Ways::to_hubs);
    std::erase_if(candidates_, [&](const Way& way) { return core_is_as_cheap(side, way); });
    for (const NodeId gate : remembered_) by_gates_[gate] = unknown;
    remembered_.clear();
    ways.to_hubs = candidates_;
    return ways;
  }

 private:
  static constexpr double unknown = -1;

  [[nodiscard]] const Ways& known(Side side, NodeId node) const {
    return known_[hierarchy_.symmetric ? forward : side][node];
  }

  void gather(Side side, NodeId node, std::vector<Way> Ways::* kind) {
    candidates_.clear();
    const auto offer = [&](const Way& way) {
      if (best_[way.node].distance == no_way) candidates_.push_back(way);
      if (way.distance < best_[way.node].distance) best_[way.node] = way;
    };
    const std::span<const Hierarchy::Arc> arcs = hierarchy_.arcs_of(side, node);
    for (std::uint32_t arc = 0; arc < arcs.size(); ++arc) {
      const auto [weight, head, first_run] = arcs[arc];
      if ((head < hierarchy_.core_size) == (kind == &Ways::to_gates)) offer({weight, head, arc});
      for (const Way& way : known(side, head).*kind) offer({weight + way.distance, way.node, arc});
    }
    for (Way& way : candidates_) way = std::exchange(best_[way.node], {});
  }

  [[nodiscard]] double distance_by_gates(Side side, NodeId core_node) const {
    double least = no_way;
    for (const Way& gate : gates_) {
      least = std::min(least,
                       gate.distance + tagged::distance(hierarchy_.across_core(side, gate.node, core_node)));
    }
    return least;
  }

  bool core_is_as_cheap(Side side, const Way& to_hub) {
    return std::ranges::any_of(known(other_side(side), to_hub.node).to_gates, [&](const Way& exit) {
      if (by_gates_[exit.node] == unknown) {
        by_gates_[exit.node] = distance_by_gates(side, exit.node);
        remembered_.push_back(exit.node);
      }
      return by_gates_[exit.node] + exit.distance <= to_hub.distance;
    });
  }

  const Hierarchy& hierarchy_;
  const WaysBySide& known_;
  std::vector<Way> best_;  // for each node
  std::vector<Way> candidates_;
  std::vector<Way> gates_;
  std::vector<double> by_gates_;  // for each core node
  std::vector<NodeId> remembered_;
};

Extent extent_of(const Hierarchy::Node& node) {
  return {node.x, node.y, node.x, node.y};
}

class GateLists {
 public:
  GateLists(Hierarchy& hierarchy, Effort& effort)
      : hierarchy_(hierarchy),
        effort_(effort),
        sides_(hierarchy.symmetric ? 1 : 2),
        finders_(effort.threads()) {
    for (Side side = 0; side < sides_; ++side) lists_[side].resize(hierarchy.size());
  }

  /// Lists the gates of one level, whose higher levels are done. Returns false if they do not fit.
  Result<bool> add_level(std::span<const NodeId> level, std::size_t most_gates) {
    constexpr std::size_t nodes_per_report = 1024;
    constexpr std::size_t hubs_per_gate = 6;  // bounds the time and memory of the build
    std::size_t count = count_;
    bool fits = true;
    for (std::size_t first = 0; first < level.size() && fits; first += nodes_per_report) {
      const std::span<const NodeId> nodes =
          level.subspan(first, std::min(nodes_per_report, level.size() - first));
      effort_.share(nodes.size(), [&](std::size_t thread, std::size_t item) {
        if (!effort_.goes_on(hierarchy_.arcs_of(forward, nodes[item]).size(), thread)) return;
        if (!finders_[thread]) finders_[thread].emplace(hierarchy_, lists_);
        for (Side side = 0; side < sides_; ++side)
          lists_[side][nodes[item]] = finders_[thread]->find(side, nodes[item]);
      });
      for (const NodeId node : nodes) {
        for (Side side = 0; side < sides_; ++side) {
          count += lists_[side][node].to_gates.size();
          hubs_ += lists_[side][node].to_hubs.size();
          fits &= count <= most_gates && hubs_ / hubs_per_gate <= most_gates &&
                  hierarchy_.arcs_of(side, node).size() <= std::numeric_limits<std::uint16_t>::max();
        }
      }
      effort_.note(count, most_gates);
      TILEWAY_TRY(effort_.report());
    }
    if (fits) count_ = count;
    return fits;
  }

  void write() {
    hierarchy_.gates.reserve(count_);
    hierarchy_.gate_arcs.reserve(count_);
    for (Side side = 0; side < sides_; ++side) {
      for (NodeId node = 0; node <= hierarchy_.size() && effort_.goes_on(); ++node) {
        hierarchy_.nodes[node].first_gate[side] = static_cast<std::uint32_t>(hierarchy_.gates.size());
        if (node == hierarchy_.size() || hierarchy_.nodes[node].level < hierarchy_.gated_level) continue;
        for (const Way& gate : lists_[side][node].to_gates) {
          hierarchy_.gates.push_back(tagged::make(gate.distance, gate.node));
          hierarchy_.gate_arcs.push_back(static_cast<std::uint16_t>(gate.arc));
        }
      }
    }
  }

  void measure_extent(NodeId node) {
    Extent extent = extent_of(hierarchy_.nodes[node]);
    for (Side side = 0; side < sides_; ++side) {
      if (hierarchy_.nodes[node].level >= hierarchy_.gated_level) {
        for (const Way& hub : lists_[side][node].to_hubs)
          extent.include(extent_of(hierarchy_.nodes[hub.node]));
      } else {
        for (const Hierarchy::Arc& arc : hierarchy_.arcs_of(side, node))
          extent.include(hierarchy_.nodes[arc.head].hubs);
      }
    }
    hierarchy_.nodes[node].hubs = extent;
  }

 private:
  Hierarchy& hierarchy_;
  Effort& effort_;
  Side sides_;
  WaysBySide lists_;
  std::size_t count_ = 0;
  std::size_t hubs_ = 0;
  std::vector<std::optional<WayFinder>> finders_;  // for each thread
};

}  // namespace

Result<> add_gates(Hierarchy& hierarchy, std::size_t most_bytes, Effort& effort) {
  std::vector<std::vector<NodeId>> levels(hierarchy.levels_below_core());
  for (NodeId node = hierarchy.core_size; node < hierarchy.size(); ++node)
    levels[hierarchy.nodes[node].level].push_back(node);

  GateLists lists(hierarchy, effort);
  const std::size_t most_gates = std::min<std::size_t>(most_bytes / bytes_per_gate, 1U << 30U);
  for (hierarchy.gated_level = static_cast<std::uint32_t>(levels.size()); hierarchy.gated_level > 0;
       --hierarchy.gated_level) {
    const Result<bool> fits = lists.add_level(levels[hierarchy.gated_level - 1], most_gates);
    TILEWAY_TRY(fits);
    if (!*fits) break;
  }
  lists.write();
  for (std::size_t level = levels.size(); level-- > 0;) {
    for (const NodeId node : levels[level]) {
      if (effort.goes_on()) lists.measure_extent(node);
    }
  }
  return effort.report();
}

}  // namespace tileway::detail
