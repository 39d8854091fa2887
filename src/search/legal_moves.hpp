// The grid's moves, less those that one query's blockers forbid.
#pragma once

#include <cstdint>

#include "map/nav_grid.hpp"
#include "search/marks.hpp"

namespace tileway::detail {

class LegalMoves {
 public:
  /// `marks` may be null.
  LegalMoves(const NavGrid& grid, const Marks* marks)
      : moves_(grid.moves()),
        forbidden_(marks != nullptr ? marks->forbidden() : nullptr),
        directions_(grid.directions()) {}

  [[nodiscard]] DirSet from(CellId id) const { return with_corners(id) & directions_; }
  /// With the corner steps that a four-way mover cannot take but can see through.
  [[nodiscard]] DirSet with_corners(CellId id) const {
    return moves_[id] & ~DirSet{forbidden_ != nullptr ? forbidden_[id] : 0U};
  }
  /// No direction from this number up is ever legal.
  [[nodiscard]] Dir direction_count() const { return directions_ == straights ? 4 : 8; }

 private:
  const std::uint8_t* moves_;
  const std::uint8_t* forbidden_;
  DirSet directions_;
};

}  // namespace tileway::detail
