// The baseline: Dijkstra's flood as a textbook has it, with std::priority_queue and doubles.
#pragma once

#include <array>
#include <functional>
#include <numbers>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "tileway/geometry.hpp"
#include "tileway/mover.hpp"

namespace tileway::bench {

/// The cost of reaching each cell, without cutting corners.
inline std::vector<double> textbook_flood(int width, int height, std::span<const double> costs, Cell start,
                                          Moves moves) {
  constexpr std::array<Cell, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  std::vector<double> best(costs.size(), wall);
  best[start.y * width + start.x] = 0;
  queue.emplace(0, start.y * width + start.x);
  while (!queue.empty()) {
    const auto [cost, index] = queue.top();
    queue.pop();
    if (cost > best[index]) continue;
    const Cell from{index % width, index / width};
    for (int way = 0; way < static_cast<int>(moves); ++way) {
      const Cell to{from.x + steps[way].x, from.y + steps[way].y};
      if (to.x < 0 || to.y < 0 || to.x >= width || to.y >= height) continue;
      if (way >= 4 && (costs[from.y * width + to.x] == wall || costs[to.y * width + from.x] == wall))
        continue;
      const int next = to.y * width + to.x;
      const double total = cost + costs[next] * (way >= 4 ? std::numbers::sqrt2 : 1);
      if (total >= best[next]) continue;
      best[next] = total;
      queue.emplace(total, next);
    }
  }
  return best;
}

}  // namespace tileway::bench
