#include "quest/order.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace tileway::detail::quests {
namespace {

struct Puzzle {
  Matrix costs;
  Precedence after;

  /// Unrelated costs each way, with rules on about a quarter of the stops.
  Puzzle(std::size_t count, unsigned seed) : costs(count), after(count) {
    std::mt19937 random(seed);
    for (Stop from = 0; from <= count; ++from) {
      for (double& cost : costs.row(from)) cost = static_cast<double>(random() % 100);
      if (from > 0 && from < count && random() % 4 == 0) after[from].push_back(random() % from);
    }
  }

  [[nodiscard]] Travel travel() const {
    return {after.size(), {}, [this](const Held&, auto departures, auto wanted, auto arrivals) {
              for (std::size_t i = 0; i < wanted.size(); ++i)
                arrivals[i].cost = costs(departures[0].stop, wanted[i]);
              return std::uint64_t{1};
            }};
  }

  /// `wall` for an order that breaks a rule or leaves a stop out.
  [[nodiscard]] double cost_of(const Order& order) const {
    Held held(after.size());
    double total = 0;
    Stop at = costs.depot();
    for (const Stop stop : order) {
      if (std::ranges::any_of(after[stop], [&](Stop earlier) { return held[earlier] == 0; })) return wall;
      held[stop] = 1;
      total += costs(std::exchange(at, stop), stop);
    }
    return std::ranges::count(held, 0) == 0 ? total + costs(at, costs.depot()) : wall;
  }
};

TEST(Order, TheExactOrderIsTheBestOfAllPermutations) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    const Puzzle puzzle(1 + seed % 7, seed);
    Order order(puzzle.after.size());
    std::iota(order.begin(), order.end(), Stop{0});
    double best = puzzle.cost_of(order);
    while (std::ranges::next_permutation(order).found) best = std::min(best, puzzle.cost_of(order));
    Travel travel = puzzle.travel();
    EXPECT_EQ(puzzle.cost_of(exact_order(travel, puzzle.after).order), best) << seed;
  }
}

TEST(Order, LocalSearchComesCloseToTheExactOrder) {
  double found = 0;
  double best = 0;
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Puzzle puzzle(14, seed);
    Travel travel = puzzle.travel();
    found +=
        puzzle.cost_of(improve_order(puzzle.costs, puzzle.after, first_order(travel, puzzle.after).order));
    best += puzzle.cost_of(exact_order(travel, puzzle.after).order);
  }
  EXPECT_GE(found, best);
  EXPECT_LE(found, best * 1.01);
}

}  // namespace
}  // namespace tileway::detail::quests
