// The lengths and prices that a search counts in.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "tileway/mover.hpp"

namespace tileway::detail {

/// Step lengths with few enough bits that sums of whole costs are exact in a double. Paths that are
/// mathematically equal then tie exactly, whatever the order of their steps.
struct Lengths {
  double straight = 1;
  double diagonal = 2;

  /// A decimal diagonal such as 1.4 is kept exact by scaling both lengths. Any other is rounded to 24 bits.
  static Lengths exact(const Mover& mover);
  /// A straight step is 1, and a diagonal is always shorter than two of them, which jump search needs.
  static Lengths for_jumps(const Mover& mover);

  [[nodiscard]] double of(bool is_diagonal) const { return is_diagonal ? diagonal : straight; }
  friend bool operator==(Lengths, Lengths) = default;
};

/// The cost of crossing open ground at the cheapest price that any cell has.
struct Octile {
  double per_long = 0;
  double per_short = 0;

  Octile() = default;
  Octile(Lengths lengths, double cost)
      : per_long(lengths.straight * cost), per_short((lengths.diagonal - lengths.straight) * cost) {}

  /// Of distances from 0 up.
  [[nodiscard]] double operator()(int dx, int dy) const {
    return (per_long * std::max(dx, dy)) + (per_short * std::min(dx, dy));
  }
};

}  // namespace tileway::detail
