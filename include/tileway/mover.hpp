// How one kind of unit moves.
#pragma once

#include <cstdint>
#include <numbers>

#include "tileway/costs.hpp"

namespace tileway {

enum class Moves : std::uint8_t { four = 4, eight = 8 };

/// When a diagonal step may pass the two cells beside it.
enum class Corners : std::uint8_t {
  never,   ///< Both must be open: corners are never cut.
  one,     ///< One must be open.
  always,  ///< Neither need be.
};

/// A turn is a step whose direction differs from the step before. The first step is no turn and gets no
/// discount, unless the query says which way the unit is facing.
struct Turns {
  double cost = 0;             ///< Added for each turn.
  double straight_factor = 1;  ///< Scales a step that keeps its direction; above 0 and at most 1.
  bool fewest = false;         ///< Among the cheapest paths, take one with the fewest turns.

  friend bool operator==(const Turns&, const Turns&) = default;
};

/// Keeps a unit away from walls where there is room, without closing the way where there is not.
struct Clearance {
  double distance = 0;  ///< How far beyond the unit's radius a wall still matters, in cells.
  double cost = 0;      ///< Added to a cell's cost where the unit touches a wall, falling to 0 at `distance`.

  friend bool operator==(const Clearance&, const Clearance&) = default;
};

/// A step costs its length times the cost of the cell entered. A straight step has length 1.
/// On hexes, `moves`, `corners` and `diagonal` have no effect.
struct Mover {
  Moves moves = Moves::eight;
  Corners corners = Corners::never;
  double diagonal = std::numbers::sqrt2;  ///< The length of a diagonal step, from 1 to 2.
  Turns turns{};
  /// What terrain costs this kind of unit. Terrain that it does not name costs what the map says.
  CostTable costs{};

  // A unit is square or round. Both need a map of squares, whose edge counts as a wall.

  /// The unit covers size x size cells, of which its position is the top left, and pays for the dearest.
  int size = 1;
  /// The unit is a disc round the centre of its cell, which is the one it pays for. It may touch a wall.
  double radius = 0;
  Clearance clearance{};

  friend bool operator==(const Mover&, const Mover&) = default;
};

}  // namespace tileway
