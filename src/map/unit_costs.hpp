// What each position costs a unit that has a cost table, a size or a radius of its own.
#pragma once

#include <vector>

#include "core/lattice.hpp"
#include "map/grid_rules.hpp"
#include "map/ground.hpp"

namespace tileway::detail {

class UnitCosts {
 public:
  /// Whether these rules see other costs than the ground's.
  static bool needed_by(const GridRules& rules) { return !rules.costs.empty() || rules.reach() > 0; }

  /// Both arguments must outlive it.
  UnitCosts(const Ground& ground, const GridRules& rules);

  /// `wall` where the unit cannot stand.
  [[nodiscard]] const double* costs() const {
    return by_position_.empty() ? by_cell_.data() : by_position_.data();
  }

  /// Rereads an area of the ground. That changes the costs up to the rules' reach() around it. Allocates
  /// nothing.
  void update(Rect area);

  [[nodiscard]] std::size_t memory_bytes() const {
    return capacity_bytes(by_terrain_, by_cell_, by_position_);
  }

 private:
  void price_squares(Rect positions);
  void price_discs(Cell first, int count);

  const Ground& ground_;
  const GridRules& rules_;
  const Lattice& lattice_;
  std::vector<double> by_terrain_;  // negative where the map's cost holds
  std::vector<double> by_cell_;
  std::vector<double> by_position_;  // empty for a unit that only its own cell matters to
};

}  // namespace tileway::detail
