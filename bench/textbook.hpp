// The baselines: searches as a textbook has them, with std::priority_queue and doubles.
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

inline constexpr std::array<Cell, 8> eight_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

inline double octile(Cell a, Cell b) {
  const int dx = std::abs(a.x - b.x);
  const int dy = std::abs(a.y - b.y);
  return std::max(dx, dy) + ((std::numbers::sqrt2 - 1) * std::min(dx, dy));
}

/// Calls `visit(way, cell, price)` for each step that cuts no corner.
template <class Visit>
void for_each_step(int width, int height, std::span<const double> costs, Cell from, Moves moves,
                   Visit visit) {
  for (int way = 0; way < static_cast<int>(moves); ++way) {
    const Cell to{from.x + eight_steps[way].x, from.y + eight_steps[way].y};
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
    return search(
        start,
        [this](Cell from, auto visit) { for_each_step(width_, height_, costs_, from, Moves::eight, visit); },
        [goal](Cell cell) { return octile(cell, goal); }, [goal](Cell cell, double) { return cell == goal; },
        cells);
  }

  /// The same by other rules: `steps(cell, visit)` is as for_each_step(), `estimate(cell)` is the least
  /// length still to go, and `ends(cell, cost)` says whether to stop there.
  template <class Steps, class Estimate, class Ends>
  double search(Cell start, Steps steps, Estimate estimate, Ends ends, std::vector<Cell>& cells) {
    for (const int state : touched_) best_[state] = wall;
    touched_.clear();
    std::priority_queue<std::tuple<double, double, int>> queue;  // of -f, g and the state
    const auto cell_of = [this](int state) {
      return Cell{state / headings_ % width_, state / headings_ / width_};
    };
    const auto expand = [&](Cell cell, int state, double g) {
      steps(cell, [&](int way, Cell to, double price) {
        if (headings_ > 1 && state >= 0)
          price = way == state % 8 ? price * turns_.straight_factor : price + turns_.cost;
        const int next = ((to.y * width_ + to.x) * headings_) + (way % headings_);
        if (g + price >= best_[next]) return;
        if (best_[next] == wall) touched_.push_back(next);
        best_[next] = g + price;
        parents_[next] = state;
        queue.emplace(-(best_[next] + (least_ * estimate(to))), best_[next], next);
      });
    };
    for (expand(start, -1, 0); !queue.empty();) {
      const auto [f, g, state] = queue.top();
      queue.pop();
      if (g > best_[state]) continue;
      if (ends(cell_of(state), g)) {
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
