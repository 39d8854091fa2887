#include "planner/baked_map.hpp"

#include "core/errors.hpp"
#include "map/checks.hpp"
#include "map/map_state.hpp"

namespace tileway::detail {
namespace {

Result<Map> bare_map_from(const MapRecord& record) {
  TILEWAY_TRY(check_length(record.terrain.size(), record.width, record.height, "terrain codes"));
  TILEWAY_TRY(check_layout(record.layout));
  constexpr double unnamed = -1;
  CostTable table = record.terrain_costs;
  std::vector<double> by_code(table.empty() ? 0 : table.rbegin()->first + 1U, unnamed);
  for (auto& [terrain, cost] : table) {
    TILEWAY_TRY(check_terrain_cost(terrain, cost));
    by_code[terrain] = cost = without_sign(cost);
  }

  Ground ground(record.width, record.height, std::move(table), record.layout);
  auto terrain = record.terrain.begin();
  auto own_cost = record.own_costs.begin();
  bool all_have_costs = true;
  ground.lattice().for_each_cell(ground.lattice().bounds(), [&](CellId id) {
    double cost = *terrain < by_code.size() ? by_code[*terrain] : unnamed;
    if (*terrain == no_terrain && own_cost != record.own_costs.end()) cost = without_sign(*own_cost++);
    all_have_costs &= is_cost(cost);
    ground.fill(id, *terrain++, cost);
  });
  if (!all_have_costs) return invalid("a cell has no cost");
  return MapState::make_map(std::move(ground));
}

Result<> add_barriers(Map& map, const MapRecord& record) {
  if (record.thin_walls.empty() && record.flows.empty()) return {};
  TILEWAY_TRY(check_length(record.thin_walls.size(), record.width, record.height, "sets of thin walls"));
  TILEWAY_TRY(check_length(record.flows.size(), record.width, record.height, "flows"));
  const auto width = static_cast<std::size_t>(record.width);
  for (std::size_t at = 0; at < record.flows.size(); ++at) {
    const Cell cell{static_cast<int>(at % width), static_cast<int>(at / width)};
    for (DirSet sides = record.thin_walls[at]; sides != 0; sides &= sides - 1) {
      TILEWAY_TRY(map.set_thin_wall(cell, static_cast<Direction>(first_of(sides))));
    }
    if (record.flows[at] != 0)
      TILEWAY_TRY(map.set_one_way(cell, static_cast<Direction>(record.flows[at] - 1)));
  }
  return {};
}

}  // namespace

MapRecord record_of(const Ground& ground) {
  const Lattice& lattice = ground.lattice();
  MapRecord record;
  record.width = lattice.width();
  record.height = lattice.height();
  record.layout = lattice.shape().layout();
  record.terrain_costs = ground.terrain_costs();
  const Barriers& barriers = ground.barriers();
  lattice.for_each_cell(lattice.bounds(), [&](CellId id) {
    record.terrain.push_back(ground.terrain(id));
    if (ground.terrain(id) == no_terrain) record.own_costs.push_back(ground.costs()[id]);
    if (!barriers.any()) return;
    record.thin_walls.push_back(static_cast<std::uint8_t>(barriers.thin_walls(id)));
    const auto flow = barriers.one_way(id);
    record.flows.push_back(static_cast<std::uint8_t>(flow ? 1 + static_cast<int>(*flow) : 0));
  });
  for (const Ground::Layer& layer : ground.layers()) {
    MapRecord::Layer& stored = record.layers.emplace_back(MapRecord::Layer{layer.name, layer.enabled, {}});
    lattice.for_each_cell(lattice.bounds(),
                          [&](CellId id) { stored.open.push_back(layer.blocks[id] == 0 ? 1 : 0); });
  }
  return record;
}

Result<Map> map_from(const MapRecord& record) {
  Result<Map> map = bare_map_from(record);
  TILEWAY_TRY(map);
  TILEWAY_TRY(add_barriers(*map, record));
  for (const MapRecord::Layer& layer : record.layers) {
    TILEWAY_TRY(check_length(layer.open.size(), record.width, record.height, "cells in a layer"));
    TILEWAY_TRY(map->add_layer(layer.name, layer.open));
    TILEWAY_TRY(map->enable_layer(layer.name, layer.enabled));
  }
  return map;
}

}  // namespace tileway::detail
