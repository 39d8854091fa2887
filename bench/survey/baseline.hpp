// Each of the survey's jobs as one would write it from a textbook.
#pragma once

#include <numeric>
#include <utility>

#include "request.hpp"
#include "textbook.hpp"

namespace tileway::bench {

class Baseline {
 public:
  /// For a wide unit or a layer, `costs` has those worked in already.
  Baseline(int side, std::vector<double> costs, Turns turns = {})
      : side_(side), costs_(std::move(costs)), search_(side, side, costs_, turns) {}
  Baseline(const Baseline&) = delete;
  Baseline& operator=(const Baseline&) = delete;

  /// Those of the latest path or range.
  [[nodiscard]] const Cells& cells() const { return cells_; }

  double path(Cell start, Cell goal) { return start == goal ? 0 : search_.find(start, goal, cells_); }

  double four_moves(Cell start, Cell goal) {
    const auto manhattan = [goal](Cell cell) {
      return std::abs(cell.x - goal.x) + std::abs(cell.y - goal.y);
    };
    const auto steps = [this](Cell from, auto visit) {
      for_each_step(side_, side_, costs_, from, Moves::four, visit);
    };
    return search_.search(
        start, steps, manhattan, [goal](Cell cell, double) { return cell == goal; }, cells_);
  }

  double cutting_corners(Cell start, Cell goal) {
    const auto steps = [this](Cell from, auto visit) {
      for (const Cell step : eight_steps)
        step_to({from.x + step.x, from.y + step.y}, step.x != 0 && step.y != 0 ? std::numbers::sqrt2 : 1,
                visit);
    };
    const auto estimate = [goal](Cell cell) { return octile(cell, goal); };
    return search_.search(start, steps, estimate, [goal](Cell cell, double) { return cell == goal; }, cells_);
  }

  /// Odd rows sit half a cell to the right.
  double hexes(Cell start, Cell goal) {
    const auto steps = [this](Cell from, auto visit) {
      const int slant = from.y % 2 == 0 ? -1 : 1;
      for (const Cell step : std::array<Cell, 6>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {slant, 1}, {slant, -1}}})
        step_to({from.x + step.x, from.y + step.y}, 1, visit);
    };
    const auto estimate = [goal](Cell cell) {
      const int q = (cell.x - (cell.y / 2)) - (goal.x - (goal.y / 2));
      const int r = cell.y - goal.y;
      return std::max({std::abs(q), std::abs(r), std::abs(q + r)});
    };
    return search_.search(start, steps, estimate, [goal](Cell cell, double) { return cell == goal; }, cells_);
  }

  double any_of(Cell start, std::span<const Cell> goals) {
    const auto estimate = [goals](Cell cell) {
      double least = wall;
      for (const Cell goal : goals) least = std::min(least, octile(cell, goal));
      return least;
    };
    return until(start, estimate,
                 [goals](Cell cell, double) { return std::ranges::find(goals, cell) != goals.end(); });
  }

  double within(Cell start, Cell goal, double radius) {
    const double slack = radius * 1.0824;  // the most by which the octile distance exceeds a straight line
    return until(
        start, [&](Cell cell) { return std::max(0.0, octile(cell, goal) - slack); },
        [&](Cell cell, double) { return squared(cell, goal) <= radius * radius; });
  }

  double nearest(Cell start, Cell goal) {
    std::pair best{wall, wall};
    until(
        start, [goal](Cell cell) { return octile(cell, goal); },
        [&](Cell cell, double cost) {
          best = std::min(best, {squared(cell, goal), cost});
          return cell == goal;
        });
    return best.second;
  }

  /// Writes walls into the array for as long as the search takes.
  double around(Cell start, Cell goal, std::span<const Cell> blockers) {
    saved_.clear();
    for (const Cell cell : blockers) saved_.push_back(std::exchange(costs_[number(cell)], wall));
    const double cost = path(start, goal);
    for (std::size_t at = blockers.size(); at-- > 0;) costs_[number(blockers[at])] = saved_[at];
    return cost;
  }

  /// The cost of each of cells().
  const std::vector<double>& range(Cell start, double budget) {
    Cells reached;
    saved_.clear();
    until(start, no_estimate, [&](Cell cell, double cost) {
      if (cost > budget) return true;
      reached.push_back(cell);
      saved_.push_back(cost);
      return false;
    });
    cells_ = std::move(reached);
    return saved_;
  }

  /// From each place to each, by an A* for each pair or by a Dijkstra search for each row.
  std::vector<double> matrix(const Cells& places, bool by_pairs) {
    std::vector<double> costs;
    for (const Cell start : places) {
      if (by_pairs) {
        for (const Cell goal : places) costs.push_back(path(start, goal));
        continue;
      }
      const auto row = costs.insert(costs.end(), places.size(), wall);
      std::size_t left = places.size();
      until(start, no_estimate, [&](Cell cell, double cost) {
        for (std::size_t at = 0; at < places.size(); ++at) {
          if (places[at] != cell || row[static_cast<int>(at)] != wall) continue;
          row[static_cast<int>(at)] = cost;
          --left;
        }
        return left == 0;
      });
    }
    return costs;
  }

  /// From the first place to all the others, by trying every order.
  double quest(const Cells& places, bool by_pairs) {
    const std::vector<double> costs = matrix(places, by_pairs);
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    double best = wall;
    do {
      double cost = 0;
      for (std::size_t at = 1; at < order.size(); ++at)
        cost += costs[(order[at - 1] * order.size()) + order[at]];
      best = std::min(best, cost);
    } while (std::next_permutation(order.begin() + 1, order.end()));
    return best;
  }

 private:
  static constexpr auto no_estimate = [](Cell) { return 0; };

  static double squared(Cell a, Cell b) { return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y)); }
  [[nodiscard]] int number(Cell cell) const { return (cell.y * side_) + cell.x; }

  void step_to(Cell to, double length, auto visit) const {
    if (to.x < 0 || to.y < 0 || to.x >= side_ || to.y >= side_ || costs_[number(to)] == wall) return;
    visit(0, to, costs_[number(to)] * length);
  }

  /// Shows `ends` each cell once, the start included, until it returns true.
  template <class Estimate, class Ends>
  double until(Cell start, Estimate estimate, Ends ends) {
    if (ends(start, 0)) return 0;
    const auto steps = [this](Cell from, auto visit) {
      for_each_step(side_, side_, costs_, from, Moves::eight, visit);
    };
    return search_.search(
        start, steps, estimate, [&](Cell cell, double cost) { return cell != start && ends(cell, cost); },
        cells_);
  }

  int side_;
  std::vector<double> costs_;
  TextbookAStar search_;
  Cells cells_;
  std::vector<double> saved_;
};

}  // namespace tileway::bench
