#include "map/barriers.hpp"

namespace tileway::detail {

DirSet Barriers::against_flow(CellId id) const {
  const Shape shape = lattice_.shape();
  DirSet against = 0;
  for (DirSet rest = shape.side_steps(); rest != 0; rest &= rest - 1) {
    const Dir dir = first_of(rest);
    for (const auto flow : {one_way(id), one_way(lattice_.neighbour(id, dir))}) {
      if (flow && shape.dot(shape.step(dir), shape.step(static_cast<Dir>(*flow))) < 0) against |= bit(dir);
    }
  }
  return against;
}

Rect Barriers::set_thin_wall(Cell cell, Dir side, bool present) {
  const CellId id = lattice_.id(cell);
  if (has(thin_walls(id), side) == present) return {};
  cells_[id].thin_walls ^= static_cast<std::uint8_t>(bit(side));
  cells_[lattice_.neighbour(id, side)].thin_walls ^= static_cast<std::uint8_t>(bit(opposite(side)));
  count_ += present ? 1 : -1;
  return lattice_.around(cell, 1);
}

Rect Barriers::set_one_way(Rect area, std::optional<Direction> flow) {
  bool changed = false;
  lattice_.for_each_cell(area, [&](CellId id) {
    changed |= cells_[id].flow != flow;
    count_ += (flow ? 1 : 0) - (cells_[id].flow ? 1 : 0);
    cells_[id].flow = flow;
  });
  return changed ? lattice_.around(area, 1) : Rect{};
}

}  // namespace tileway::detail
