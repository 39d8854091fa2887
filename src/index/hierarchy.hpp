// The part of an index that joins any two of its nodes.
//
// It is a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008): some cheapest path
// between any two nodes climbs arcs to ever higher levels and then descends. The highest nodes are the
// *core*, and a table holds the distance between every two of them, so a search stops where it reaches one.
// As in transit node routing (Arz, Luxen and Sanders, 2013), the nodes just below the core list their
// *gates*: the few core nodes by which their cheapest paths enter it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/zeroed_array.hpp"
#include "index/runs.hpp"

namespace tileway::detail {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = ~NodeId{0};

/// A search goes forward from a start or backward from a goal.
using Side = unsigned;
inline constexpr Side forward = 0;
inline constexpr Side backward = 1;
constexpr Side other_side(Side side) {
  return side ^ 1U;
}

/// A distance with a small number in its lowest bits, which leaves it good to eleven digits. Keeping the
/// least of several such distances keeps its number too.
namespace tagged {

inline constexpr std::uint64_t tag_mask = (1U << 14U) - 1;

inline double make(double distance, std::uint32_t tag) {
  return std::bit_cast<double>((std::bit_cast<std::uint64_t>(distance) & ~tag_mask) | tag);
}
inline double distance(double entry) {
  return make(entry, 0);
}
inline std::uint32_t tag(double entry) {
  return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(entry) & tag_mask);
}

}  // namespace tagged

/// Stands for no path. Unlike infinity it can be tagged. Real distances are far below it.
inline constexpr double no_way = 0x1p1000;

struct Reached {
  double distance;
  NodeId node;
};

/// A rectangle of cells, with its edges. It starts empty.
struct Extent {
  std::uint16_t left = 0xFFFF;
  std::uint16_t top = 0xFFFF;
  std::uint16_t right = 0;
  std::uint16_t bottom = 0;

  void include(const Extent& other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
  [[nodiscard]] Extent shared_with(const Extent& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  [[nodiscard]] bool is_empty() const { return left > right || top > bottom; }
};

struct Hierarchy {
  struct Node {
    std::array<std::uint32_t, 2> first_arc{};   ///< For each side.
    std::array<std::uint32_t, 2> first_gate{};  ///< For each side.
    std::uint32_t level = 0;
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    Extent hubs;  ///< Around its *hubs*: the nodes that it climbs to more cheaply than by the core.

    [[nodiscard]] Cell cell() const { return {x, y}; }
  };
  /// A forward arc leads up to its head, and a backward one down from it.
  struct Arc {
    double weight;
    NodeId head;
    std::uint32_t first_run;
  };

  /// The core comes first. This and each list of arcs end with an extra item, which closes the last range.
  /// A node's arcs into the core come after its others.
  std::vector<Node> nodes;
  std::array<std::vector<Arc>, 2> arcs;
  std::vector<Run> runs;
  NodeId core_size = 0;
  /// Whether every way back costs the same. Then the table holds one triangle.
  bool symmetric = false;
  /// Each distance is tagged with the arc to take from the lower of its two nodes.
  std::vector<double> table;
  /// Nodes below the core list their gates if they are of this level or higher.
  std::uint32_t gated_level = 0;
  /// Each is a distance tagged with a core node.
  std::vector<double> gates;
  /// For each gate, the node's arc that leads toward it.
  std::vector<std::uint16_t> gate_arcs;

  /// Runs are copied in blocks of this many, so that many follow the last.
  static constexpr std::size_t spare_runs = 32;
  static constexpr NodeId largest_core = 8192;

  [[nodiscard]] NodeId size() const { return static_cast<NodeId>(nodes.size() - 1); }
  [[nodiscard]] std::uint32_t levels_below_core() const {
    std::uint32_t levels = 0;
    for (NodeId node = core_size; node < size(); ++node) levels = std::max(levels, nodes[node].level + 1);
    return levels;
  }
  [[nodiscard]] std::span<const Arc> arcs_of(Side side, NodeId node) const {
    return {arcs[side].data() + nodes[node].first_arc[side],
            arcs[side].data() + nodes[node + 1].first_arc[side]};
  }
  [[nodiscard]] std::span<const Run> runs_of(const Arc& arc) const {
    return {runs.data() + arc.first_run, runs.data() + (&arc + 1)->first_run};
  }

  /// Where the node's gates begin and end.
  [[nodiscard]] std::array<std::uint32_t, 2> gates_of(Side side, NodeId node) const {
    const Side stored = symmetric ? forward : side;
    return {nodes[node].first_gate[stored], nodes[node + 1].first_gate[stored]};
  }

  static std::size_t table_size(std::size_t core, bool symmetric) {
    return symmetric ? core * (core + 1) / 2 : core * core;
  }
  [[nodiscard]] std::size_t table_place(NodeId from, NodeId to) const {
    if (!symmetric) return (from * core_size) + to;
    const NodeId row = std::max(from, to);
    return (row * (row + 1) / 2) + std::min(from, to);
  }

  /// From one core node to another or, backward, from the second to the first. It is tagged.
  [[nodiscard]] double across_core(Side side, NodeId first, NodeId second) const {
    return table[side == forward ? table_place(first, second) : table_place(second, first)];
  }

  [[nodiscard]] std::size_t memory_bytes() const {
    return capacity_bytes(nodes, arcs[0], arcs[1], runs, table, gates, gate_arcs);
  }
};

}  // namespace tileway::detail
