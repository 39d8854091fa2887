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

/// A step costs its length times the cost of the cell entered. A straight step has length 1.
struct Mover {
  Moves moves = Moves::eight;
  Corners corners = Corners::never;
  double diagonal = std::numbers::sqrt2;  ///< The length of a diagonal step, from 1 to 2.
  Turns turns{};

  friend bool operator==(const Mover&, const Mover&) = default;
};

}  // namespace tileway
