// Generated maps of several kinds, the same on every platform.
#pragma once

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "tileway/tileway.hpp"

namespace tileway::bench {

struct Land {
  int width = 0;
  int height = 0;
  std::vector<double> costs{};

  [[nodiscard]] double& at(int x, int y) { return costs[(static_cast<std::size_t>(y) * width) + x]; }
  [[nodiscard]] Map map(Layout layout = Layout::square) const {
    return *Map::from_costs(width, height, costs, Zero::is_free, layout);
  }
  [[nodiscard]] Cell any_cell(std::mt19937& random) const {
    const auto x = static_cast<int>(random() % width);
    return {x, static_cast<int>(random() % height)};
  }
};

/// `cost_at(x, y)` gives each cell.
template <class CostAt>
Land make_land(int side, CostAt cost_at) {
  Land land{side, side, std::vector<double>(static_cast<std::size_t>(side) * side)};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) land.at(x, y) = cost_at(x, y);
  }
  return land;
}

/// From 0 to 1, unrelated from cell to cell.
inline double white_noise(int x, int y) {
  std::uint64_t mixed = (static_cast<std::uint64_t>(x) << 32U) + static_cast<std::uint32_t>(y) + 12345;
  for (int round = 0; round < 3; ++round) mixed = (mixed ^ (mixed >> 29U)) * 0x9E3779B97F4A7C15U;
  return static_cast<double>(mixed >> 40U) / 0x1p24;
}

/// From 0 to 1, with hills about `scale` cells apart.
inline double smooth_noise(int x, int y, int scale) {
  const auto between = [scale](double a, double b, int at) { return a + ((b - a) * (at % scale) / scale); };
  const auto row = [&](int at) {
    return between(white_noise(x / scale, at), white_noise((x / scale) + 1, at), x);
  };
  return between(row(y / scale), row((y / scale) + 1), y);
}

inline Land caves(int side) {
  return make_land(side, [](int x, int y) {
    return smooth_noise(x, y, 24) + (smooth_noise(y, x, 5) / 4) > 0.75 ? wall : 1;
  });
}
inline Land scattered_trees(int side) {
  return make_land(side, [](int x, int y) { return white_noise(x, y) < 0.01 ? wall : 1; });
}
/// Rooms of 32 x 32, with a doorway four cells wide somewhere in most walls.
inline Land rooms(int side) {
  return make_land(side, [](int x, int y) {
    const auto is_wall = [](int across, int along) {
      const int door = static_cast<int>(white_noise(across, along / 32) * 36);
      return across % 32 == 31 && (along % 32 < door || along % 32 > door + 3);
    };
    return is_wall(x, y) || is_wall(y + 32, x) ? wall : 1;
  });
}
/// Four terrains in blobs, between caves' walls.
inline Land terrain(int side) {
  return make_land(side, [](int x, int y) {
    return smooth_noise(x, y, 24) > 0.75 ? wall : 1 + std::floor(4 * smooth_noise(y + 999, x, 40));
  });
}
/// Rings three cells wide, whose doors lie on opposite sides in turn.
inline Land spiral(int side) {
  return make_land(side, [side](int x, int y) {
    const int depth = std::min({x, y, side - 1 - x, side - 1 - y});
    const bool is_door = x == side / 2 && (y < side / 2) == (depth % 8 == 3);
    return depth % 4 == 3 && !is_door ? wall : 1;
  });
}
inline Land one_dear_cell(int side) {
  return make_land(side, [side](int x, int y) { return x == side / 2 && y == side / 2 ? 9 : 1; });
}
/// Sealed rooms of 5 x 5.
inline Land tiny_regions(int side) {
  return make_land(side, [](int x, int y) { return x % 6 == 5 || y % 6 == 5 ? wall : 1; });
}
/// A different cost in every cell.
inline Land hills(int side) {
  return make_land(side, [](int x, int y) { return 1 + (4 * smooth_noise(x, y, 40)); });
}

}  // namespace tileway::bench
