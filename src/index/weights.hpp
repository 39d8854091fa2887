// What an index counts costs in.
#pragma once

#include <cstdlib>

#include "map/nav_grid.hpp"
#include "search/metric.hpp"

namespace tileway::detail {

/// The distance over open ground of one cost.
class OpenGround {
 public:
  OpenGround(Shape shape, Octile octile) : shape_(shape), octile_(octile) {}

  [[nodiscard]] double operator()(Cell from, Cell to) const {
    if (shape_.is_square()) [[likely]]
      return octile_(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const Spot apart = shape_.spot(to) - shape_.spot(from);
    return octile_(shape_, static_cast<int>(std::abs(apart.x)), static_cast<int>(std::abs(apart.y)));
  }

 private:
  Shape shape_;
  Octile octile_;
};

/// Costs are scaled by a power of two, which keeps ties exact, so that no sum overflows or underflows. A free
/// cell weighs a trifle, so that paths over free ground go straight.
class Weights {
 public:
  Weights(const NavGrid& grid, const Mover& mover);

  /// True unless costs are over 10^500 apart.
  [[nodiscard]] bool hold_every_cost() const { return least_paid_ >= 0x1p-800; }
  /// Of a step onto a cell of this cost.
  [[nodiscard]] double of_step(Dir dir, double cost) const {
    return lengths_.on(shape_).of(is_diagonal(dir)) * scaled(cost);
  }
  [[nodiscard]] OpenGround open_ground(double cost) const { return {shape_, Octile(lengths_, scaled(cost))}; }
  /// Of the cheapest cost, so that no path is lighter.
  [[nodiscard]] OpenGround open_ground() const { return open_ground(cheapest_); }
  [[nodiscard]] double cost_of(double distance) const;
  /// Whether a path of this length may hold a detour too light to show in the sum.
  [[nodiscard]] bool may_hide_a_loop(double distance) const { return distance > lightest_ * 0x1p28; }

 private:
  [[nodiscard]] double scaled(double cost) const;

  Shape shape_;
  Lengths lengths_;
  double cheapest_;
  int exponent_ = 0;
  double lightest_ = 1;
  double least_paid_ = 1;
};

}  // namespace tileway::detail
