#include "map/unit_costs.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "map/checks.hpp"
#include "map/windows.hpp"

namespace tileway::detail {

UnitCosts::UnitCosts(const Ground& ground, const GridRules& rules)
    : ground_(ground),
      rules_(rules),
      lattice_(ground.lattice()),
      by_terrain_(rules.costs.empty() ? 0 : rules.costs.rbegin()->first + 1U, -1),
      by_cell_(lattice_.size(), wall),
      by_position_(rules.reach() > 0 ? lattice_.size() : 0, wall) {
  for (const auto& [terrain, cost] : rules.costs) by_terrain_[terrain] = without_sign(cost);
}

void UnitCosts::update(Rect area) {
  lattice_.for_each_cell(area, [this](CellId id) {
    const Terrain terrain = ground_.terrain(id);
    const double own = terrain < by_terrain_.size() ? by_terrain_[terrain] : -1;
    by_cell_[id] = own < 0 ? ground_.costs()[id] : own;
    if (ground_.is_covered(id)) by_cell_[id] = wall;
  });
  const Rect positions = lattice_.around(area, rules_.reach());
  if (rules_.is_round()) {
    for_each_chunk(positions, [this](Cell first, int count) { price_discs(first, count); });
  } else if (rules_.size > 1) {
    price_squares(positions);
  }
}

void UnitCosts::price_squares(Rect positions) {
  const int size = rules_.size;
  combine_windows(
      lattice_, positions, size, size, [this](CellId id) { return by_cell_[id]; },
      [](double a, double b) { return std::max(a, b); },
      [this](CellId id, double cost) { by_position_[id] = cost; });

  const Barriers& barriers = ground_.barriers();
  if (!barriers.any()) return;
  const auto keep_off_thin_walls = [&](Dir side, int columns, int rows) {
    combine_windows(
        lattice_, positions, columns, rows, [&](CellId id) { return barriers.thin_walls(id) & bit(side); },
        std::bit_or(),
        [this](CellId id, DirSet inside) {
          if (inside != 0) by_position_[id] = wall;
        });
  };
  keep_off_thin_walls(right, size - 1, size);
  keep_off_thin_walls(down, size, size - 1);
}

// Finds the distance to the nearest wall down each column, and then the least over the columns. Distances
// count half cells, in which they are whole numbers.
void UnitCosts::price_discs(Cell first, int count) {
  constexpr int no_wall = 1 << 14;
  const int reach = rules_.reach();
  const auto gap = [](int apart) { return std::max(0, (2 * std::abs(apart)) - 1); };
  const Barriers& barriers = ground_.barriers();

  // In each column: to a wall or thin wall across it, and to a thin wall along its right side.
  WindowColumns<int> across;
  WindowColumns<int> along;
  const Rect near = overlap(grown({first.x, first.y, count, 1}, reach), grown(lattice_.bounds(), 1));
  std::fill_n(across.begin(), near.width, no_wall);
  std::fill_n(along.begin(), near.width, no_wall);
  for (int y = near.y; y < near.y + near.height; ++y) {
    const CellId row = lattice_.id({near.x, y});
    const int to_row = gap(y - first.y);
    for (int i = 0; i < near.width; ++i)
      across[i] = std::min(across[i], by_cell_[row + i] == wall ? to_row : no_wall);
    for (int i = 0; barriers.any() && i < near.width; ++i) {
      const DirSet thin = barriers.thin_walls(row + i);
      if (has(thin, down)) across[i] = std::min(across[i], std::abs((2 * (y - first.y)) + 1));
      if (has(thin, right)) along[i] = std::min(along[i], to_row);
    }
  }

  const auto [margin, extra] = rules_.clearance;
  for (int x = first.x; x < first.x + count; ++x) {
    int least = no_wall * no_wall;
    for (int i = std::max(0, x - reach - near.x); i <= std::min(near.width - 1, x + reach - near.x); ++i) {
      const int apart = near.x + i - x;
      const int to_side = (2 * apart) + 1;
      least = std::min({least, (gap(apart) * gap(apart)) + (across[i] * across[i]),
                        (to_side * to_side) + (along[i] * along[i])});
    }
    const CellId id = lattice_.id({x, first.y});
    const double room = (std::sqrt(least) / 2) - rules_.radius;
    by_position_[id] = by_cell_[id] + (room >= 0 && room < margin ? extra * (1 - (room / margin)) : 0);
    if (least < 4 * rules_.radius * rules_.radius) by_position_[id] = wall;
  }
}

}  // namespace tileway::detail
