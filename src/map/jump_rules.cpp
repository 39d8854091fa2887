#include "map/jump_rules.hpp"

namespace tileway::detail {
namespace {

/// The moves that only this cell offers at their best price, because a wall spoils the way round it.
constexpr DirSet forced_moves(const JumpRules& rules, Dir arrival, DirSet legal) {
  DirSet forced = 0;
  if (has(rules.rays, arrival)) {
    for (const Dir side : {next_straight(arrival), opposite(next_straight(arrival))}) {
      const DirSet ahead = bit(between(arrival, side)) & rules.sweeps;
      if (rules.cuts_corners) {
        if (!has(legal, side)) forced |= ahead;
      } else if (!has(legal, between(opposite(arrival), side))) {
        forced |= bit(side) | ahead;
      }
    }
  } else if (rules.cuts_corners) {
    const auto [a, b] = rules.sides[arrival];
    if (!has(legal, opposite(a))) forced |= bit(between(opposite(a), b));
    if (!has(legal, opposite(b))) forced |= bit(between(opposite(b), a));
  }
  return forced & legal;
}

constexpr JumpRules make_rules(Moves moves, bool cuts_corners) {
  JumpRules rules;
  rules.cuts_corners = cuts_corners;
  rules.sweeps = moves == Moves::eight ? diagonals : bit(down) | bit(up);
  rules.rays = moves == Moves::eight ? straights : bit(right) | bit(left);
  for (DirSet rest = rules.sweeps | rules.rays; rest != 0; rest &= rest - 1) {
    const Dir arrival = first_of(rest);
    DirSet natural = bit(arrival);
    if (has(rules.sweeps, arrival)) {
      const Dir a = is_diagonal(arrival) ? arrival - 4 : right;
      const Dir b = is_diagonal(arrival) ? next_straight(arrival) : left;
      rules.sides[arrival] = {static_cast<std::uint8_t>(a), static_cast<std::uint8_t>(b)};
      natural |= bit(a) | bit(b);
    }
    for (DirSet legal = 0; legal < 256; ++legal) {
      const DirSet forced = forced_moves(rules, arrival, legal);
      rules.successors[arrival][legal] = static_cast<std::uint8_t>((natural & legal) | forced);
      if (forced != 0) rules.forced[legal] |= static_cast<std::uint8_t>(bit(arrival));
    }
  }
  return rules;
}

constexpr JumpRules four_way = make_rules(Moves::four, false);
constexpr JumpRules around_corners = make_rules(Moves::eight, false);
constexpr JumpRules across_corners = make_rules(Moves::eight, true);

}  // namespace

const JumpRules& jump_rules(Moves moves, Corners corners) {
  if (moves == Moves::four) return four_way;
  return corners == Corners::never ? around_corners : across_corners;
}

}  // namespace tileway::detail
