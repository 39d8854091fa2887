// Searching one step at a time.
#pragma once

#include "map/nav_grid.hpp"
#include "search/frontier.hpp"
#include "search/metric.hpp"

namespace tileway::detail {

class CellSpace {
 public:
  static constexpr States states = States::cells;

  CellSpace(const NavGrid& grid, Lengths lengths)
      : moves_(grid.moves()),
        costs_(grid.costs()),
        stride_(grid.lattice().stride()),
        directions_(grid.directions()),
        lengths_(lengths) {}

  void expand(const Node& node, Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    step_from(id, node.g, moves_[id], offers);
  }

  /// Tries every direction, legal or not: that is quicker than a loop whose length cannot be predicted.
  void step_from(CellId id, double g, DirSet legal, Offers<states>& offers) const {
    const auto step = [&](Dir dir, CellId to, double length) {
      offers.offer(to, dir, g + (length * costs_[to]), has(legal, dir));
    };
    step(right, id + 1, lengths_.straight);
    step(down, id + stride_, lengths_.straight);
    step(left, id - 1, lengths_.straight);
    step(up, id - stride_, lengths_.straight);
    if (directions_ == straights) return;
    step(down_right, id + stride_ + 1, lengths_.diagonal);
    step(down_left, id + stride_ - 1, lengths_.diagonal);
    step(up_left, id - stride_ - 1, lengths_.diagonal);
    step(up_right, id - stride_ + 1, lengths_.diagonal);
  }

 private:
  const std::uint8_t* moves_;
  const double* costs_;
  CellId stride_;
  DirSet directions_;
  Lengths lengths_;
};

}  // namespace tileway::detail
