// Straight lines across a grid.
#pragma once

#include <span>

#include "map/nav_grid.hpp"
#include "search/legal_moves.hpp"
#include "tileway/path.hpp"

namespace tileway::detail {

/// A line is clear if the steps between the cells that it crosses are all legal. It is traced in whole
/// numbers, so a line through a corner is known to be one.
class Sight {
 public:
  /// `marks` may be null.
  Sight(const NavGrid& grid, const Marks* marks)
      : grid_(grid), marks_(marks), legal_(grid, marks), shape_(grid.lattice().shape()) {}

  /// Each cell's cost times the length within it, or `wall` if the unit cannot go straight between them.
  [[nodiscard]] double cost(Cell from, Cell to) const;
  /// Of a walkable path.
  [[nodiscard]] Polyline smooth(std::span<const Cell> cells) const;

 private:
  /// Where a line leaves a cell: by one side, or by the corner between two.
  struct Exit {
    Dir side = 0;
    Dir other_side = 0;
    double fraction = 0;  // of the whole line
  };

  [[nodiscard]] double length(Cell from, Cell to) const;
  [[nodiscard]] Exit exit_from(Spot cell, Spot line) const;
  [[nodiscard]] double cost_of_centre_line(Cell from, Cell to) const;
  [[nodiscard]] bool has_room_all_along(Cell from, Cell to) const;

  const NavGrid& grid_;
  const Marks* marks_;
  LegalMoves legal_;
  Shape shape_;
};

}  // namespace tileway::detail
