#include "index/corners.hpp"

#include <bit>

namespace tileway::detail {
namespace {

using Line = JumpBoards::Line;

constexpr unsigned cells_per_word = 56;

unsigned first_bit(std::uint64_t word) {
  return static_cast<unsigned>(std::countr_zero(word));
}

Cell moved(Cell from, Dir dir, unsigned steps) {
  return {from.x + (static_cast<int>(steps) * step_x[dir]), from.y + (static_cast<int>(steps) * step_y[dir])};
}

/// The steps from `position` to the first stop, which may be there.
unsigned steps_to_stop(const Line& line, std::uint32_t position) {
  for (unsigned steps = 0;; steps += cells_per_word) {
    if (const std::uint64_t stops = line.stops.window(position + steps); stops != 0)
      return steps + first_bit(stops);
  }
}

bool is_clear(const NavGrid& grid, const Line& line, CellId from, std::uint32_t position, unsigned steps) {
  for (unsigned gone = 0;; ++gone) {
    gone += steps_to_stop(line, position + gone);
    if (gone >= steps) return true;
    const CellId stop = from + (gone * line.offset);
    if (!has(grid.moves()[stop], line.dir) || (grid.jump_boards().live()[stop] & JumpBoards::rough_flag) != 0)
      return false;
  }
}

void scan_sweep(const NavGrid& grid, Cell from, const Line& sweep, std::vector<CellId>& links,
                const Oval* oval) {
  const CellId id = grid.lattice().id(from);
  const std::uint32_t position = sweep.layout.sweep_position(from) + 1;
  unsigned length = steps_to_stop(sweep, position) + 1;
  if (has(grid.jump_boards().jump_points()[id + (length * sweep.offset)], sweep.dir)) {
    links.push_back(id + (length-- * sweep.offset));
  }
  for (unsigned gone = 0; gone < length; gone += cells_per_word / 2) {
    const std::uint64_t in_reach = (std::uint64_t{1} << std::min(2 * (length - gone), cells_per_word)) - 1;
    for (std::uint64_t live = sweep.live_rays.window(2 * (position + gone)) & in_reach; live != 0;
         live &= live - 1) {
      const unsigned steps = gone + (first_bit(live) / 2) + 1;
      if (oval != nullptr && !oval->holds(moved(from, sweep.dir, steps))) return;
      const Line::Side& side = sweep.sides[first_bit(live) % 2];
      const std::uint32_t bend = side.line->layout.straight_position(from) + (steps * side.per_step);
      links.push_back(id + (steps * sweep.offset) +
                      ((steps_to_stop(*side.line, bend + 1) + 1) * side.line->offset));
    }
  }
}

}  // namespace

bool is_even(const NavGrid& grid) {
  return grid.is_plain() && grid.cost_range().uniform();
}

bool is_direct(const NavGrid& grid, Cell from, Cell to) {
  const DirectWay way(from, to, grid.rules().moves);
  const Line& sweep = grid.jump_boards().line(way.sweep);
  if (!is_clear(grid, sweep, grid.lattice().id(from), sweep.layout.sweep_position(from), way.sweep_steps))
    return false;
  const Cell bend = moved(from, way.sweep, way.sweep_steps);
  const Line& ray = grid.jump_boards().line(way.ray);
  return is_clear(grid, ray, grid.lattice().id(bend), ray.layout.straight_position(bend), way.ray_steps);
}

void scan_links(const NavGrid& grid, Cell from, std::vector<CellId>& links, const Oval* oval) {
  const JumpBoards& boards = grid.jump_boards();
  const CellId id = grid.lattice().id(from);
  const DirSet moves = grid.moves()[id];
  for (DirSet rays = moves & boards.live()[id] & boards.rules().rays; rays != 0; rays &= rays - 1) {
    const Line& ray = boards.line(first_of(rays));
    links.push_back(id + ((steps_to_stop(ray, ray.layout.straight_position(from) + 1) + 1) * ray.offset));
  }
  for (DirSet sweeps = moves & boards.rules().sweeps; sweeps != 0; sweeps &= sweeps - 1) {
    scan_sweep(grid, from, boards.line(first_of(sweeps)), links, oval);
  }
}

}  // namespace tileway::detail
