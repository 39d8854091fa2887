#include "index/grid_graphs.hpp"

#include <algorithm>
#include <bit>

#include "index/corners.hpp"

namespace tileway::detail {
namespace {

/// The even bits of a number, side by side.
int even_bits(std::uint64_t number) {
  std::uint64_t bits = number & 0x55555555U;
  bits = (bits | (bits >> 1U)) & 0x33333333U;
  bits = (bits | (bits >> 2U)) & 0x0F0F0F0FU;
  bits = (bits | (bits >> 4U)) & 0x00FF00FFU;
  return static_cast<int>((bits | (bits >> 8U)) & 0xFFFFU);
}

/// Numbers the nodes along a Z curve, so that neighbours on the map are mostly neighbours in memory.
void add_nodes(Graph& graph, std::vector<NodeId>& nodes, const GraphPlan& plan, const NavGrid& grid,
               Effort& effort) {
  const Lattice& lattice = grid.lattice();
  nodes.assign(lattice.size(), no_node);
  for (std::uint64_t z = 0; graph.size() < plan.nodes;) {
    const Cell cell{even_bits(z), even_bits(z >> 1U)};
    if (!lattice.bounds().contains(cell)) {
      z += z & (0 - z);  // the whole block that begins here is off the map
      continue;
    }
    ++z;
    const CellId id = lattice.id(cell);
    if (!grid.is_open(id) || (plan.of_corners && !is_corner(grid, id))) continue;
    if (!effort.goes_on()) return;
    nodes[id] = graph.size();
    graph.add_node(cell);
  }
}

/// Finds the nodes that a node reaches directly without passing another.
class CornerScan {
 public:
  CornerScan(const NavGrid& grid, std::span<const NodeId> nodes)
      : grid_(grid), rules_(grid.jump_boards().rules()), nodes_(nodes) {
    for (DirSet rays = rules_.rays; rays != 0; rays &= rays - 1)
      steps_to_node_[first_of(rays)] = ZeroedArray<std::uint16_t>(nodes.size());
  }

  /// Every node is measured before any is scanned from.
  void measure_rays_to(Cell cell) {
    for (DirSet rays = rules_.rays; rays != 0; rays &= rays - 1) {
      const Dir ray = first_of(rays);
      std::uint16_t steps = 0;
      for (CellId id = grid_.lattice().id(cell); has(grid_.moves()[id], opposite(ray));) {
        id -= grid_.lattice().offset(ray);
        steps_to_node_[ray][id] = ++steps;
        if (nodes_[id] != no_node) break;
      }
    }
  }

  [[nodiscard]] std::vector<NodeId> from(Cell cell) const {
    std::vector<NodeId> found;
    const auto cast = [&](CellId id, Dir ray) {
      if (const CellId steps = steps_to_node_[ray][id]; steps != 0)
        found.push_back(nodes_[id + (steps * grid_.lattice().offset(ray))]);
    };
    const CellId origin = grid_.lattice().id(cell);
    for (DirSet rays = rules_.rays; rays != 0; rays &= rays - 1) cast(origin, first_of(rays));
    for (DirSet sweeps = rules_.sweeps; sweeps != 0; sweeps &= sweeps - 1) {
      const Dir sweep = first_of(sweeps);
      for (CellId id = origin; has(grid_.moves()[id], sweep);) {
        id += grid_.lattice().offset(sweep);
        if (nodes_[id] != no_node) {
          found.push_back(nodes_[id]);
          break;
        }
        for (const Dir ray : rules_.sides[sweep]) cast(id, ray);
      }
    }
    std::ranges::sort(found);
    return found;
  }

 private:
  const NavGrid& grid_;
  const JumpRules& rules_;
  std::span<const NodeId> nodes_;
  std::array<ZeroedArray<std::uint16_t>, 4> steps_to_node_;  // 0 if the ray meets none
};

void connect_neighbours(Graph& graph, std::span<const NodeId> nodes, const NavGrid& grid,
                        const Weights& weights, Effort& effort) {
  const Lattice& lattice = grid.lattice();
  std::array<Trails::Id, 8> steps{};
  for (Dir dir = 0; dir < 8; ++dir) steps[dir] = graph.trails().line(dir, 1);
  for (NodeId node = 0; node < graph.size(); ++node) {
    if (!effort.goes_on()) return;
    effort.note(node, graph.size());
    const CellId id = lattice.id(graph.cells()[node]);
    for (DirSet moves = grid.moves()[id] & grid.directions(); moves != 0; moves &= moves - 1) {
      const Dir dir = first_of(moves);
      const CellId next = lattice.neighbour(id, dir);
      if (nodes[next] != no_node)
        graph.connect(node, nodes[next], weights.of_step(dir, grid.costs()[next]), steps[dir]);
    }
  }
}

void connect_corners(Graph& graph, std::span<const NodeId> nodes, const NavGrid& grid, const Weights& weights,
                     Effort& effort) {
  CornerScan scan(grid, nodes);
  for (NodeId node = 0; node < graph.size(); ++node) {
    if (!effort.goes_on()) return;
    scan.measure_rays_to(graph.cells()[node]);
  }
  std::vector<std::vector<NodeId>> seen(graph.size());
  const auto connect = [&](NodeId from, NodeId to, const DirectWay& way, Trails::Id trail) {
    const double cost = grid.costs()[grid.lattice().id(graph.cells()[to])];
    graph.connect(from, to,
                  (way.sweep_steps * weights.of_step(way.sweep, cost)) +
                      (way.ray_steps * weights.of_step(way.ray, cost)),
                  trail);
  };
  Trails& trails = graph.trails();
  for (NodeId node = 0; node < graph.size(); ++node) {
    seen[node] = scan.from(graph.cells()[node]);
    if (!effort.goes_on() || !effort.goes_on(seen[node].size())) return;
    effort.note(node, graph.size());
    for (const NodeId other : seen[node]) {
      if (other > node) break;
      // If only one of the two sees the other, a third corner lies on a cheapest path between them.
      if (!std::ranges::binary_search(seen[other], node)) continue;
      const DirectWay way(graph.cells()[node], graph.cells()[other], grid.rules().moves);
      const Trails::Id sweep = trails.line(way.sweep, way.sweep_steps);
      const Trails::Id trail = trails.join(sweep, trails.line(way.ray, way.ray_steps));
      connect(node, other, way, trail);
      if (!graph.symmetric()) connect(other, node, way, Trails::reversed(trail));
    }
  }
}

}  // namespace

GraphPlan plan_graph(const NavGrid& grid, Effort& effort) {
  const Lattice& lattice = grid.lattice();
  constexpr std::size_t size_of_a_row = 256;  // as a step of the effort
  const bool has_corners = lattice.shape().is_square();
  GraphPlan cells;
  GraphPlan corners{.of_corners = true};
  for (int y = 0; y < lattice.height(); ++y) {
    if (!effort.goes_on(size_of_a_row)) break;
    lattice.for_each_cell({0, y, lattice.width(), 1}, [&](CellId id) {
      if (!grid.is_open(id)) return;
      ++cells.nodes;
      // Nothing enters a cell more cheaply than a side step, so no other way can stand in for one.
      cells.fewest_arcs +=
          static_cast<unsigned>(std::popcount(grid.moves()[id] & lattice.shape().side_steps()));
      corners.nodes += has_corners && is_corner(grid, id) ? 1 : 0;
    });
  }
  // With more corners than this, queries are quicker if every cell is a node.
  constexpr std::uint64_t cells_per_corner = 10;
  const bool are_few = has_corners && corners.nodes * cells_per_corner <= cells.nodes;
  return are_few || is_even(grid) ? corners : cells;
}

void fill_graph(Graph& graph, std::vector<NodeId>& nodes, const GraphPlan& plan, const NavGrid& grid,
                const Weights& weights, Effort& effort) {
  add_nodes(graph, nodes, plan, grid, effort);
  // On uneven ground a step between two nodes may be legal one way only, and corners must see each other.
  if (!graph.symmetric()) connect_neighbours(graph, nodes, grid, weights, effort);
  if (plan.of_corners) connect_corners(graph, nodes, grid, weights, effort);
}

}  // namespace tileway::detail
