// A world from plain data, for tests and benchmarks.
#pragma once

#include <string>
#include <vector>

#include "tileway/world.hpp"

namespace tileway::test {

/// A Land has a `width`, a `height` and `costs`. The maps are named m0, m1 and so on.
template <class Land>
World make_world(const Mover& mover, const std::vector<Land>& lands, const std::vector<Portal>& portals) {
  World world = *World::create(mover);
  for (const Land& land : lands) {
    const Map map = *Map::from_costs(land.width, land.height, land.costs, Zero::is_free);
    world.add_map("m" + std::to_string(world.map_count()), map).value();
  }
  for (const Portal& portal : portals) world.add_portal(portal).value();
  return world;
}

}  // namespace tileway::test
