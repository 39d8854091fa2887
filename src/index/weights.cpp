#include "index/weights.hpp"

#include <algorithm>
#include <cmath>

#include "index/hierarchy.hpp"

namespace tileway::detail {

Weights::Weights(const NavGrid& grid, const Mover& mover)
    : shape_(grid.lattice().shape()),
      lengths_(Lengths::exact(mover)),
      cheapest_(grid.cost_range().cheapest()) {
  constexpr int dearest_exponent = 900;
  const CostRange& range = grid.cost_range();
  if (range.dearest() == 0) {
    least_paid_ = no_way;
    return;
  }
  double least_cost = range.cheapest();
  if (least_cost == 0) {
    least_cost = range.dearest();
    grid.lattice().for_each_cell(grid.lattice().bounds(), [&](CellId id) {
      if (grid.is_open(id) && grid.costs()[id] > 0) least_cost = std::min(least_cost, grid.costs()[id]);
    });
  }
  exponent_ = dearest_exponent - std::ilogb(range.dearest());
  least_paid_ = std::ldexp(least_cost, exponent_);
  if (!hold_every_cost()) return;
  lightest_ = range.cheapest() == 0 ? std::ldexp(1.0, std::ilogb(least_paid_) - 50) : least_paid_;
}

double Weights::scaled(double cost) const {
  return std::max(std::ldexp(cost, exponent_), lightest_);
}

double Weights::cost_of(double distance) const {
  if (distance < least_paid_ / 2) return 0;
  return std::ldexp(tagged::distance(distance) / lengths_.straight, -exponent_);
}

}  // namespace tileway::detail
