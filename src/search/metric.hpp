// The lengths and prices that a search counts in.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/layout.hpp"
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

  /// The lengths by direction on the screen, where `straight` is that of up, down, left and right.
  [[nodiscard]] Lengths on(Shape shape) const {
    if (shape.is_square()) return *this;
    return {shape.is_hex() ? straight : diagonal, straight};
  }
  [[nodiscard]] double of(bool is_diagonal) const { return is_diagonal ? diagonal : straight; }
  friend bool operator==(Lengths, Lengths) = default;
};

/// Below this, small parts of a cost lose digits.
inline constexpr double least_precise_cost = 0x1p-990;

/// The cost of crossing open ground at the cheapest price that any cell has.
class Octile {
 public:
  Octile(Lengths lengths, double cost)
      : per_step_(static_cast<std::int64_t>(lengths.straight * 0x1p24)),
        saved_per_diagonal_(static_cast<std::int64_t>(((2 * lengths.straight) - lengths.diagonal) * 0x1p24)),
        cost_(cost < least_precise_cost ? 0 : cost * 0x1p-24) {}

  /// Of distances from 0 up.
  [[nodiscard]] double operator()(int dx, int dy) const {
    return static_cast<double>((per_step_ * (dx + dy)) - (saved_per_diagonal_ * std::min(dx, dy))) * cost_;
  }

  /// What the distance comes to if `longer` is the longer side and neither is negative, and at most that if
  /// not. It is in fixed point, for priced().
  [[nodiscard]] std::int64_t slope(int longer, int shorter) const {
    return (per_step_ * (longer + shorter)) - (saved_per_diagonal_ * shorter);
  }
  [[nodiscard]] double priced(std::int64_t length) const { return static_cast<double>(length) * cost_; }

  /// Of two spots on any layout.
  [[nodiscard]] double operator()(Shape shape, int dx, int dy) const {
    if (shape.is_square()) return (*this)(dx, dy);
    if (shape.is_hex()) return (*this)(static_cast<int>(shape.hex_steps({dx, dy})), 0);
    return static_cast<double>(slope(dx + dy, std::abs(dx - dy))) / 2 * cost_;
  }

 private:
  std::int64_t per_step_;
  std::int64_t saved_per_diagonal_;
  double cost_;
};

}  // namespace tileway::detail
