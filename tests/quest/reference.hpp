// Quests settled the slow way, by Dijkstra's search over (place, objectives held). It shares no code with the
// engine.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "support/make_world.hpp"
#include "tileway/quest.hpp"

namespace tileway::test {

/// A quest as plain data.
struct Story {
  struct Land {
    int width = 0;
    int height = 0;
    std::vector<double> costs;
  };

  Mover mover{};
  std::vector<Land> lands{};
  std::vector<Portal> portals{};
  Quest quest{};

  [[nodiscard]] World world() const { return make_world(mover, lands, portals); }
};

class Reference {
 public:
  using Names = std::set<std::string>;

  explicit Reference(const Story& story) : story_(story), quest_(story.quest) {}

  [[nodiscard]] double ground(Place place) const {
    const Story::Land& land = story_.lands[place.map];
    if (!Rect(0, 0, land.width, land.height).contains(place.cell)) return wall;
    return land.costs[place.cell.y * land.width + place.cell.x];
  }

  [[nodiscard]] std::vector<Move> moves(Place from, const Names& held) const {
    std::vector<Move> legal;
    for (int way = 0; way < static_cast<int>(story_.mover.moves); ++way) {
      const auto direction = static_cast<Direction>(way);
      const auto has = [&](char letter) { return name(direction).find(letter) != std::string::npos ? 1 : 0; };
      const Place to{from.map, {from.cell.x + has('R') - has('L'), from.cell.y + has('D') - has('U')}};
      double price = cost(to, held);
      if (name(direction).size() == 2) {
        const int shut_sides = (cost({from.map, {to.cell.x, from.cell.y}}, held) == wall ? 1 : 0) +
                               (cost({from.map, {from.cell.x, to.cell.y}}, held) == wall ? 1 : 0);
        price = shut_sides > static_cast<int>(story_.mover.corners) ? wall : price * story_.mover.diagonal;
      }
      if (price < wall) legal.push_back({to, price, direction});
    }
    for (int number = 0; const Portal& portal : story_.portals) {
      const auto hop = [&](Place to) {
        if (cost(to, held) < wall) legal.push_back({.to = to, .cost = portal.cost, .portal = number});
      };
      if (portal.from == from) hop(portal.to);
      if (portal.to == from && !portal.one_way) hop(portal.from);
      ++number;
    }
    return legal;
  }

  [[nodiscard]] static bool can_collect(const Objective& objective, Place at, const Names& held) {
    return objective.at == at && !held.contains(objective.name) &&
           std::ranges::all_of(objective.after, [&](const std::string& name) { return held.contains(name); });
  }

  [[nodiscard]] double optimum() const {
    using State = std::tuple<int, int, int, Names>;
    using Entry = std::pair<double, State>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::set<State> settled;
    const auto push = [&](double cost, Place at, const Names& held) {
      State state{at.map, at.cell.x, at.cell.y, held};
      if (!settled.contains(state)) queue.emplace(cost, std::move(state));
    };
    if (ground(quest_.start) < wall) push(0, quest_.start, {quest_.held.begin(), quest_.held.end()});
    while (!queue.empty()) {
      const auto [cost, state] = queue.top();
      queue.pop();
      if (!settled.insert(state).second) continue;
      const auto& [map, x, y, held] = state;
      const Place at{map, {x, y}};
      if (held.size() == quest_.objectives.size() && quest_.end.value_or(at) == at) return cost;
      for (const Objective& objective : quest_.objectives) {
        if (!can_collect(objective, at, held)) continue;
        Names more = held;
        more.insert(objective.name);
        push(cost, at, more);
      }
      for (const Move& move : moves(at, held)) push(cost + move.cost, move.to, held);
    }
    return wall;
  }

  /// Whether the move is legal and rightly priced.
  [[nodiscard]] bool allows(Place from, const Names& held, const Move& move) const {
    return std::ranges::any_of(moves(from, held), [&](const Move& legal) {
      return name(legal) == name(move) && legal.to == move.to && same(legal.cost, move.cost);
    });
  }

  /// Replays a plan: every move is legal, every objective is collected, and the costs add up.
  [[nodiscard]] ::testing::AssertionResult accepts(const Plan& plan) const {
    Place at = quest_.start;
    Names held(quest_.held.begin(), quest_.held.end());
    double total = 0;
    for (const Leg& leg : plan.legs) {
      double cost = 0;
      for (const Move& move : leg.moves) {
        if (!allows(at, held, move)) return ::testing::AssertionFailure() << "bad move to " << leg.to;
        at = move.to;
        cost += move.cost;
      }
      total += cost;
      if (!same(cost, leg.cost) || !same(total, leg.total))
        return ::testing::AssertionFailure() << "bad sums";
      if (leg.objective == Leg::no_objective) continue;
      if (!can_collect(quest_.objectives[leg.objective], at, held)) {
        return ::testing::AssertionFailure() << "cannot collect " << leg.to;
      }
      held.insert(leg.to);
    }
    const bool done = held.size() == quest_.objectives.size() && quest_.end.value_or(at) == at;
    return ::testing::AssertionResult(done && same(total, plan.cost)) << "unfinished, or a wrong total";
  }

  static bool same(double a, double b) { return a == b || std::abs(a - b) <= 1e-7 * std::min(a, b); }

 private:
  [[nodiscard]] double cost(Place place, const Names& held) const {
    const auto shuts = [&](const Door& door) { return door.at == place && !held.contains(door.needs); };
    return std::ranges::any_of(quest_.doors, shuts) ? wall : ground(place);
  }

  const Story& story_;
  const Quest& quest_;
};

}  // namespace tileway::test
