#include "search/path_writer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "search/heading_space.hpp"

namespace tileway::detail {
namespace {

/// Runs are written this many cells at a time, past their end if need be, so most need no second turn of
/// the loop. The next run overwrites the excess.
constexpr int block = 8;

int sign(int value) {
  return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

/// Writes the `count` cells after `from`.
void write_run(Cell* out, Cell from, int dx, int dy, int count) {
  // Two cells side by side, which is one vector register.
  std::array<int, 4> pair = {from.x + dx, from.y + dy, from.x + (2 * dx), from.y + (2 * dy)};
  const std::array<int, 4> stride = {2 * dx, 2 * dy, 2 * dx, 2 * dy};
  do {
    for (int i = 0; i < block; i += 2, out += 2) {
      std::memcpy(static_cast<void*>(out), pair.data(), sizeof pair);
      for (std::size_t lane = 0; lane < 4; ++lane) pair[lane] += stride[lane];
    }
    count -= block;
  } while (count > 0);
}

}  // namespace

StepCounts write_cells(std::span<const Cell> nodes, Moves moves, std::vector<Cell>& cells) {
  const bool four = moves == Moves::four;
  StepCounts steps;
  for (std::size_t i = 1; i < nodes.size(); ++i) {
    const int dx = std::abs(nodes[i].x - nodes[i - 1].x);
    const int dy = std::abs(nodes[i].y - nodes[i - 1].y);
    const int diagonal = four ? 0 : std::min(dx, dy);
    steps.diagonal += static_cast<std::size_t>(diagonal);
    steps.straight += static_cast<std::size_t>(dx + dy - (2 * diagonal));
  }
  const std::size_t length = steps.straight + steps.diagonal + 1;
  cells.resize(length + block);

  Cell* out = cells.data();
  *out++ = nodes.back();
  for (std::size_t i = nodes.size() - 1; i > 0; --i) {
    const Cell from = nodes[i];
    const int dx = nodes[i - 1].x - from.x;
    const int dy = nodes[i - 1].y - from.y;
    const int sweep = four ? std::abs(dy) : std::min(std::abs(dx), std::abs(dy));
    const int sweep_x = four ? 0 : sign(dx);
    write_run(out, from, sweep_x, sign(dy), sweep);
    out += sweep;
    const int rest_x = dx - (sweep * sweep_x);
    const int rest_y = dy - (sweep * sign(dy));
    const int ray = std::abs(rest_x + rest_y);
    write_run(out, {nodes[i - 1].x - rest_x, nodes[i - 1].y - rest_y}, sign(rest_x), sign(rest_y), ray);
    out += ray;
  }
  cells.resize(length);
  return steps;
}

double price(const NavGrid& grid, const Mover& mover, std::span<const Cell> cells,
             std::optional<Direction> facing) {
  // Summed by length first, so that whole costs give the same total in any order.
  std::array<double, 2> by_length{};
  const Shape shape = grid.lattice().shape();
  const DirSet corner_steps = shape.corner_steps();
  double turns = 0;
  Dir heading = facing ? static_cast<Dir>(*facing) : no_heading;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Dir dir = shape.direction(cells[i - 1], cells[i]);
    const double cost = grid.costs()[grid.lattice().id(cells[i])];
    by_length[has(corner_steps, dir) ? 1 : 0] += dir == heading ? cost * mover.turns.straight_factor : cost;
    turns += dir == heading || heading == no_heading ? 0 : 1;
    heading = dir;
  }
  return by_length[0] + (by_length[1] * mover.diagonal) + (turns * mover.turns.cost);
}

double price(double cost, const Mover& mover, StepCounts steps) {
  return (cost * static_cast<double>(steps.straight)) +
         (cost * static_cast<double>(steps.diagonal) * mover.diagonal);
}

}  // namespace tileway::detail
