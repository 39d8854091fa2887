#include "index/grid_graphs.hpp"

#include <algorithm>

#include "index/corners.hpp"

namespace tileway::detail {
namespace {

template <class Wanted>
std::vector<Cell> open_cells(const NavGrid& grid, Wanted wanted) {
  std::vector<Cell> cells;
  grid.lattice().for_each_cell(grid.lattice().bounds(), [&](CellId id) {
    if (grid.is_open(id) && wanted(id)) cells.push_back(grid.lattice().cell(id));
  });
  return cells;
}

/// Finds the nodes that a node reaches directly without passing another.
class CornerScan {
 public:
  CornerScan(const NavGrid& grid, const Graph& graph)
      : grid_(grid), rules_(grid.jump_boards().rules()), nodes_(graph.nodes_by_cell(grid.lattice())) {
    for (DirSet rays = rules_.rays; rays != 0; rays &= rays - 1) measure_rays(first_of(rays), graph);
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
  void measure_rays(Dir ray, const Graph& graph) {
    steps_to_node_[ray] = ZeroedArray<std::uint16_t>(grid_.lattice().size());
    for (const Cell cell : graph.cells()) {
      std::uint16_t steps = 0;
      for (CellId id = grid_.lattice().id(cell); has(grid_.moves()[id], opposite(ray));) {
        id -= grid_.lattice().offset(ray);
        steps_to_node_[ray][id] = ++steps;
        if (nodes_[id] != no_node) break;
      }
    }
  }

  const NavGrid& grid_;
  const JumpRules& rules_;
  std::vector<NodeId> nodes_;
  std::array<ZeroedArray<std::uint16_t>, 4> steps_to_node_;  // 0 if the ray meets none
};

}  // namespace

Graph cell_graph(const NavGrid& grid, const Weights& weights) {
  const Lattice& lattice = grid.lattice();
  Graph graph(open_cells(grid, [](CellId) { return true; }), false, weights.open_ground());
  const std::vector<NodeId> nodes = graph.nodes_by_cell(lattice);
  std::array<Trails::Id, 8> steps{};
  for (Dir dir = 0; dir < 8; ++dir) steps[dir] = graph.trails().line(dir, 1);
  for (NodeId node = 0; node < graph.size(); ++node) {
    const CellId id = lattice.id(graph.cells()[node]);
    for (DirSet moves = grid.moves()[id] & grid.directions(); moves != 0; moves &= moves - 1) {
      const Dir dir = first_of(moves);
      const CellId next = lattice.neighbour(id, dir);
      graph.connect(node, nodes[next], weights.of_step(dir, grid.costs()[next]), steps[dir]);
    }
  }
  return graph;
}

Graph corner_graph(const NavGrid& grid, const Weights& weights) {
  Graph graph(open_cells(grid, [&](CellId id) { return is_corner(grid, id); }), true, weights.open_ground());
  const CornerScan scan(grid, graph);
  std::vector<std::vector<NodeId>> seen(graph.size());
  const double cost = grid.cost_range().cheapest();
  Trails& trails = graph.trails();
  for (NodeId node = 0; node < graph.size(); ++node) {
    seen[node] = scan.from(graph.cells()[node]);
    for (const NodeId other : seen[node]) {
      // If only one of the two sees the other, a third corner lies on a cheapest path between them.
      if (!std::ranges::binary_search(seen[other], node)) continue;
      const DirectWay way(graph.cells()[node], graph.cells()[other], grid.rules().moves);
      const Trails::Id sweep = trails.line(way.sweep, way.sweep_steps);
      const Trails::Id ray = trails.line(way.ray, way.ray_steps);
      graph.connect(node, other,
                    (way.sweep_steps * weights.of_step(way.sweep, cost)) +
                        (way.ray_steps * weights.of_step(way.ray, cost)),
                    trails.join(sweep, ray));
    }
  }
  return graph;
}

}  // namespace tileway::detail
