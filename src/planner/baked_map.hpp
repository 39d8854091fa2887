// A map as a baked file holds it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "map/ground.hpp"
#include "tileway/map.hpp"

namespace tileway::detail {

/// Arrays of cells are row by row.
struct MapRecord {
  struct Layer {
    std::string name;
    bool enabled = true;
    std::vector<std::uint8_t> open;
  };

  int width = 0;
  int height = 0;
  Layout layout = Layout::square;
  CostTable terrain_costs;
  std::vector<Terrain> terrain;
  std::vector<double> own_costs;         ///< Of the cells with no terrain.
  std::vector<std::uint8_t> thin_walls;  ///< A bit for each direction. Empty on a map with no barriers.
  std::vector<std::uint8_t> flows;       ///< 1 + a one-way cell's direction, or 0. Empty likewise.
  std::vector<Layer> layers;
};

MapRecord record_of(const Ground& ground);
/// It trusts nothing in the record.
Result<Map> map_from(const MapRecord& record);

}  // namespace tileway::detail
