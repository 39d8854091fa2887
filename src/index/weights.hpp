// What an index counts costs in.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "map/nav_grid.hpp"
#include "search/metric.hpp"

namespace tileway::detail {

/// Costs are scaled by a power of two, which keeps ties exact, so that no sum overflows or underflows. A free
/// cell weighs a trifle, so that paths over free ground go straight.
class Weights {
 public:
  Weights() = default;
  Weights(const NavGrid& grid, const Mover& mover);

  /// True unless costs are over 10^500 apart.
  [[nodiscard]] bool hold_every_cost() const { return least_paid_ >= 0x1p-800; }
  /// Of a step onto a cell of this cost.
  [[nodiscard]] double of_step(Dir dir, double cost) const;
  [[nodiscard]] double cost_of(double distance) const;
  /// Whether a path of this length may hold a detour too light to show in the sum.
  [[nodiscard]] bool may_hide_a_loop(double distance) const { return distance > lightest_ * 0x1p28; }

 private:
  Lengths lengths_;  // by direction on the screen
  double unit_length_ = 1;
  int exponent_ = 0;
  double lightest_ = 1;
  double least_paid_ = 1;
};

/// The distance over open ground of the cheapest cost.
class OpenGround {
 public:
  OpenGround(const Weights& weights, double cost)
      : per_straight_(weights.of_step(right, cost)),
        saved_per_diagonal_((2 * per_straight_) - weights.of_step(down_right, cost)) {}

  [[nodiscard]] double operator()(Cell from, Cell to) const {
    const int dx = std::abs(to.x - from.x);
    const int dy = std::abs(to.y - from.y);
    return (per_straight_ * (dx + dy)) - (saved_per_diagonal_ * std::min(dx, dy));
  }

 private:
  double per_straight_;
  double saved_per_diagonal_;
};

}  // namespace tileway::detail
