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

DirSet spoiled_moves(const NavGrid& grid, const Marks& marks, CellId id) {
  const Lattice::Offsets& offsets = grid.lattice().offsets(id);
  const auto next = [&](Dir dir) { return id + static_cast<CellId>(offsets[dir]); };
  DirSet blocked = 0;
  for (Dir dir = 0; dir < 8; ++dir) blocked |= (marks.at(next(dir)) & Marks::blocked) != 0 ? bit(dir) : 0;
  const Corners corners = grid.rules().corners;
  if (corners == Corners::always) return blocked;

  const std::uint8_t* const moves = grid.moves();
  const auto free_way = [&](Dir out, Dir on) {
    return has(moves[id] & ~blocked, out) && has(moves[next(out)], on);
  };
  DirSet spoiled = blocked;
  for (DirSet rest = moves[id] & grid.lattice().shape().corner_steps(); rest != 0; rest &= rest - 1) {
    const auto [a, b] = Shape::halves(first_of(rest));
    const bool passes =
        corners == Corners::never ? (blocked & (bit(a) | bit(b))) == 0 : free_way(a, b) || free_way(b, a);
    if (!passes) spoiled |= bit(first_of(rest));
  }
  return spoiled;
}

}  // namespace

void mark_blockers(const NavGrid& grid, Cell start, std::span<const Cell> blockers, Marks& marks) {
  for_each_position_on(grid, start, blockers, [&](CellId id) { marks.add(id, Marks::blocked); });
  for_each_position_on(grid, start, blockers, [&](CellId id) {
    for (const std::ptrdiff_t offset : grid.lattice().offsets(id)) {
      const CellId next = id + static_cast<CellId>(offset);
      if (grid.is_open(next) && (marks.at(next) & (Marks::blocked | Marks::detour)) == 0) {
        marks.forbid(next, spoiled_moves(grid, marks, next));
      }
    }
  });
}

void mark_no_stop(const NavGrid& grid, Cell start, std::span<const Cell> cells, Marks& marks) {
  for_each_position_on(grid, start, cells, [&](CellId id) { marks.add(id, Marks::no_stop); });
}

}  // namespace tileway::detail
