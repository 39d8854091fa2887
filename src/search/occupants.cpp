#include "search/occupants.hpp"

namespace tileway::detail {
namespace {

template <class Visit>
void for_each_position_on(const NavGrid& grid, Cell start, std::span<const Cell> cells, Visit visit) {
  const Lattice& lattice = grid.lattice();
  const GridRules& rules = grid.rules();
  for (const Cell cell : cells) {
    if (rules.covers(start, cell)) continue;
    const Rect near = overlap(rules.positions_near(cell), lattice.bounds());
    for (Cell at{near.x, near.y}; at.y < near.y + near.height; ++at.y) {
      for (at.x = near.x; at.x < near.x + near.width; ++at.x) {
        if (rules.covers(at, cell) && grid.is_open(lattice.id(at))) visit(lattice.id(at));
      }
    }
  }
}

/// The two corner steps that pass the cell beyond a side step.
constexpr DirSet corner_steps_past(Dir side) {
  return bit(Shape::halves(side)[0]) | bit(Shape::halves(side)[1]);
}

/// Of those, the ones that can still go round the other way.
DirSet other_ways_round(const NavGrid& grid, const Marks& marks, CellId id, Dir side) {
  DirSet free = 0;
  for (DirSet rest = corner_steps_past(side); rest != 0; rest &= rest - 1) {
    const auto [a, b] = Shape::halves(first_of(rest));
    const Dir out = a == side ? b : a;
    const CellId via = grid.lattice().neighbour(id, out);
    if (has(grid.moves()[id], out) && (marks.at(via) & Marks::blocked) == 0 && has(grid.moves()[via], side))
      free |= bit(first_of(rest));
  }
  return free;
}

}  // namespace

void mark_blockers(const NavGrid& grid, Cell start, std::span<const Cell> blockers, Marks& marks) {
  for_each_position_on(grid, start, blockers, [&](CellId id) { marks.add(id, Marks::blocked); });

  const Shape shape = grid.lattice().shape();
  const Corners corners = grid.rules().corners;
  const DirSet sides = corners == Corners::always || shape.is_hex() ? 0 : shape.side_steps();
  for_each_position_on(grid, start, blockers, [&](CellId blocked) {
    const Lattice::Offsets& offsets = grid.lattice().offsets(blocked);
    for (Dir onto = 0; onto < 8; ++onto) {
      const CellId id = blocked + static_cast<CellId>(offsets[opposite(onto)]);
      if (!grid.is_open(id) || (marks.at(id) & Marks::blocked) != 0) continue;
      DirSet past = has(sides, onto) ? corner_steps_past(onto) : 0;
      if (past != 0 && corners == Corners::one) past &= ~other_ways_round(grid, marks, id, onto);
      marks.forbid(id, bit(onto) | past);
    }
  });
}

void mark_no_stop(const NavGrid& grid, Cell start, std::span<const Cell> cells, Marks& marks) {
  for_each_position_on(grid, start, cells, [&](CellId id) { marks.add(id, Marks::no_stop); });
}

}  // namespace tileway::detail
