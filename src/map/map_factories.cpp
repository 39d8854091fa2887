// The ways to make a Map.
#include "core/errors.hpp"
#include "map/array_costs.hpp"
#include "map/checks.hpp"
#include "map/map_state.hpp"
#include "tileway/limits.hpp"
#include "tileway/map.hpp"

namespace tileway {

using namespace detail;

namespace {

/// `terrain_at(x, y)` gives each cell's code.
template <class TerrainAt>
Result<Map> from_codes(int width, int height, CostTable costs, Layout layout, TerrainAt terrain_at) {
  constexpr double unnamed = -1;
  TILEWAY_TRY(check_layout(layout));
  for (auto& [terrain, cost] : costs) {
    TILEWAY_TRY(check_terrain_cost(terrain, cost));
    cost = without_sign(cost);
  }
  std::vector<double> by_code(costs.empty() ? 0 : costs.rbegin()->first + 1U, unnamed);
  for (const auto& [terrain, cost] : costs) by_code[terrain] = cost;

  Ground ground(width, height, std::move(costs), layout);
  for (int y = 0; y < height; ++y) {
    CellId id = ground.lattice().id({0, y});
    for (int x = 0; x < width; ++x, ++id) {
      const Terrain terrain = terrain_at(static_cast<std::size_t>(x), static_cast<std::size_t>(y));
      if (terrain >= by_code.size() || by_code[terrain] < 0) {
        return invalid("cell " + to_text(Cell{x, y}) + " holds " + terrain_name(terrain) +
                       ", which the cost table lacks; give it a cost, or wall");
      }
      ground.fill(id, terrain, by_code[terrain]);
    }
  }
  return MapState::make_map(std::move(ground));
}

Result<Map> from_numbers(int width, int height, ArrayCosts::Numbers costs, Zero zero, Layout layout) {
  return guarded([&]() -> Result<Map> {
    TILEWAY_TRY(
        check_length(std::visit([](auto numbers) { return numbers.size(); }, costs), width, height, "costs"));
    TILEWAY_TRY(check_layout(layout));
    Ground ground(width, height, {}, layout);
    TILEWAY_TRY(ArrayCosts(width, height, costs, zero).fill(ground));
    return MapState::make_map(std::move(ground));
  });
}

}  // namespace

Result<Map> Map::filled(int width, int height, double cost, Layout layout) {
  return guarded([&]() -> Result<Map> {
    TILEWAY_TRY(check_size(width, height));
    if (!is_cost(cost)) return bad_cost(cost, "the map");
    TILEWAY_TRY(check_layout(layout));
    Ground ground(width, height, {}, layout);
    ground.lattice().for_each_cell({0, 0, width, height},
                                   [&](CellId id) { ground.fill_cost(id, without_sign(cost)); });
    return MapState::make_map(std::move(ground));
  });
}

Result<Map> Map::from_costs(int width, int height, std::span<const double> costs, Zero zero, Layout layout) {
  return from_numbers(width, height, costs, zero, layout);
}

Result<Map> Map::from_costs(int width, int height, std::span<const float> costs, Zero zero, Layout layout) {
  return from_numbers(width, height, costs, zero, layout);
}

Result<Map> Map::from_costs(int width, int height, std::span<const std::uint8_t> costs, Zero zero,
                            Layout layout) {
  return from_numbers(width, height, costs, zero, layout);
}

Result<Map> Map::from_terrain(int width, int height, std::span<const Terrain> terrain, const CostTable& costs,
                              Layout layout) {
  return guarded([&]() -> Result<Map> {
    TILEWAY_TRY(check_length(terrain.size(), width, height, "terrain codes"));
    const auto columns = static_cast<std::size_t>(width);
    return from_codes(width, height, costs, layout,
                      [=](std::size_t x, std::size_t y) { return terrain[(y * columns) + x]; });
  });
}

Result<Map> Map::from_rows(const std::vector<std::string>& rows, const CostTable& costs, Layout layout) {
  return guarded([&]() -> Result<Map> {
    const auto to_int = [](std::size_t count) {
      return static_cast<int>(std::min<std::size_t>(count, std::numeric_limits<int>::max()));
    };
    const int width = rows.empty() ? 0 : to_int(rows[0].size());
    TILEWAY_TRY(check_size(width, to_int(rows.size())));
    for (std::size_t y = 0; y < rows.size(); ++y) {
      if (rows[y].size() == rows[0].size()) continue;
      return invalid("row " + std::to_string(y) + " has " + std::to_string(rows[y].size()) +
                     " cells, but row 0 has " + std::to_string(width));
    }
    return from_codes(width, to_int(rows.size()), costs, layout,
                      [&](std::size_t x, std::size_t y) { return static_cast<unsigned char>(rows[y][x]); });
  });
}

Result<Map> Map::clone() const {
  return guarded([&]() -> Result<Map> {
    const auto lock = state_->lock_for_reading();
    return MapState::make_map(Ground(state_->ground()));
  });
}

}  // namespace tileway
