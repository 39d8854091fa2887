// What a search is asked to do.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/lattice.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail {

enum class Aim : std::uint8_t {
  path,            ///< To the cheapest goal.
  every_goal,      ///< The cost to each goal.
  flood,           ///< The cost to each cell.
  backward_flood,  ///< The cost from each cell. The mover must not pay for turns.
};

struct Task {
  Aim aim = Aim::path;
  /// An open cell, or 0 for a flood that gets its sources from add_source().
  CellId start = 0;
  /// Open cells, at least one unless it is a flood. They must stay as they are while it runs.
  std::span<const CellId> goals{};
  std::optional<Direction> facing{};
  double cost_limit = wall;
  bool plain_a_star = false;
  /// For a flood from sources: the highest cost of one. Such a flood may fill, and so not log every cell.
  std::optional<double> dearest_source{};

  [[nodiscard]] bool floods() const { return aim >= Aim::flood; }
  [[nodiscard]] bool counts_turns(const Mover& mover) const { return mover.turns.fewest && aim == Aim::path; }
};

inline bool minds_turns(const Mover& mover) {
  return mover.turns != Turns{};
}

inline bool pays_for_turns(const Mover& mover) {
  return mover.turns.cost > 0 || mover.turns.straight_factor < 1;
}

}  // namespace tileway::detail
