// Which moves a jump search must try, given the move that it arrived by.
//
// Among equally cheap paths, jump point search (Harabor and Grastien, 2011) keeps those that take their
// *sweeps* first and their *rays* after. With eight moves the sweeps are the diagonals and the rays are the
// straights. With four, the sweeps are up and down and the rays are left and right.
#pragma once

#include <array>
#include <cstdint>

#include "core/directions.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail {

/// The tables are indexed by a cell's legal moves. For four-way movers these include the diagonals that
/// Corners::never would allow, because the rules need to know of the corners around the cell.
struct JumpRules {
  DirSet sweeps = 0;
  DirSet rays = 0;
  bool cuts_corners = false;  ///< Only then can a wall force a move on a sweep.
  /// The two rays that leave each cell of a sweep.
  std::array<std::array<std::uint8_t, 2>, 8> sides{};
  /// The moves worth trying after arriving in a direction.
  std::array<std::array<std::uint8_t, 256>, 8> successors{};
  /// The directions of arrival after which a wall forces some move that open ground would not.
  std::array<std::uint8_t, 256> forced{};
};

const JumpRules& jump_rules(Moves moves, Corners corners);

}  // namespace tileway::detail
