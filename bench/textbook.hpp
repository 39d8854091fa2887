// The baselines: searches as a textbook has them, with std::priority_queue and doubles. None cuts corners.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <numbers>
#include <queue>
#include <span>
#include <tuple>
#include <vector>

#include "tileway/geometry.hpp"
#include "tileway/mover.hpp"

namespace tileway::bench {

/// Calls `visit(way, cell, price)` for each legal step.
template <class Visit>
void for_each_step(int width, int height, std::span<const double> costs, Cell from, Moves moves,
                   Visit visit) {
  constexpr std::array<Cell, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  for (int way = 0; way < static_cast<int>(moves); ++way) {
    const Cell to{from.x + steps[way].x, from.y + steps[way].y};
    if (to.x < 0 || to.y < 0 || to.x >= width || to.y >= height || costs[to.y * width + to.x] == wall)
      continue;
    if (way >= 4 && (costs[from.y * width + to.x] == wall || costs[to.y * width + from.x] == wall)) continue;
    visit(way, to, costs[to.y * width + to.x] * (way >= 4 ? std::numbers::sqrt2 : 1));
  }
}

/// The cost of reaching each cell.
inline std::vector<double> textbook_flood(int width, int height, std::span<const double> costs, Cell start,
                                          Moves moves) {
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  std::vector<double> best(costs.size(), wall);
  best[start.y * width + start.x] = 0;
  queue.emplace(0, start.y * width + start.x);
  while (!queue.empty()) {
    const Entry top = queue.top();
    queue.pop();
    if (top.first > best[top.second]) continue;
    for_each_step(width, height, costs, {top.second % width, top.second / width}, moves,
                  [&](int, Cell to, double price) {
                    const int next = to.y * width + to.x;
                    if (top.first + price >= best[next]) return;
                    best[next] = top.first + price;
                    queue.emplace(best[next], next);
                  });
  }
  return best;
}

/// Eight-way A* with the octile heuristic. With turn options its states are (cell, heading), and a tiny turn
/// cost stands for fewest turns. It keeps its arrays between queries and clears only what it touched.
class TextbookAStar {
 public:
  TextbookAStar(int width, int height, std::span<const double> costs, Turns turns = {})
      : width_(width),
        height_(height),
        costs_(costs),
        turns_{turns.cost + (turns.fewest ? 1e-6 : 0), turns.straight_factor},
        headings_(turns == Turns{} ? 1 : 8),
        least_(*std::ranges::min_element(costs) * turns.straight_factor),
        best_(costs.size() * headings_, wall),
        parents_(best_.size()) {}

  /// Writes the cells from the goal back to the start, and returns the cost.
  double find(Cell start, Cell goal, std::vector<Cell>& cells) {
    for (const int state : touched_) best_[state] = wall;
    touched_.clear();
    std::priority_queue<std::tuple<double, double, int>> queue;  // of -f, g and the state
    const auto cell_of = [this](int state) {
      return Cell{state / headings_ % width_, state / headings_ / width_};
    };
    const auto expand = [&](Cell cell, int state, double g) {
      for_each_step(width_, height_, costs_, cell, Moves::eight, [&](int way, Cell to, double price) {
        if (headings_ > 1 && state >= 0)
          price = way == state % 8 ? price * turns_.straight_factor : price + turns_.cost;
        const int next = ((to.y * width_ + to.x) * headings_) + (way % headings_);
        if (g + price >= best_[next]) return;
        if (best_[next] == wall) touched_.push_back(next);
        best_[next] = g + price;
        parents_[next] = state;
        const int dx = std::abs(to.x - goal.x);
        const int dy = std::abs(to.y - goal.y);
        const double octile = std::max(dx, dy) + ((std::numbers::sqrt2 - 1) * std::min(dx, dy));
        queue.emplace(-(best_[next] + (least_ * octile)), best_[next], next);
      });
    };
    for (expand(start, -1, 0); !queue.empty();) {
      const auto [f, g, state] = queue.top();
      queue.pop();
      if (g > best_[state]) continue;
      if (cell_of(state) == goal) {
        cells.clear();
        for (int at = state; at >= 0; at = parents_[at]) cells.push_back(cell_of(at));
        cells.push_back(start);
        return g;
      }
      expand(cell_of(state), state, g);
    }
    return wall;
  }

 private:
  int width_;
  int height_;
  std::span<const double> costs_;
  Turns turns_;
  int headings_;
  double least_;
  std::vector<double> best_;
  std::vector<int> parents_;
  std::vector<int> touched_;
};

}  // namespace tileway::bench
