// Finding any valid order, or the reason why there is none.
#include <algorithm>
#include <set>
#include <utility>

#include "core/sort_by.hpp"
#include "quest/order.hpp"

namespace tileway::detail::quests {
namespace {

constexpr std::uint64_t backtracking_work = 50'000'000;

bool holds_all(const Held& held, const std::vector<Stop>& needed) {
  return std::ranges::all_of(needed, [&](Stop stop) { return held[stop] != 0; });
}

/// The objectives not held or, if all are, the end.
std::vector<Stop> missing_from(const Held& held) {
  std::vector<Stop> missing;
  for (Stop stop = 0; stop < held.size(); ++stop) {
    if (held[stop] == 0) missing.push_back(stop);
  }
  if (missing.empty()) missing.push_back(held.size());
  return missing;
}

/// What is out of reach even for someone who may return to the start at will.
std::vector<Stop> beyond_reach(Travel& travel, const Precedence& after) {
  const Stop depot = travel.depot();
  Held held(depot);
  for (bool grew = true; grew;) {
    grew = false;
    const std::span<const double> costs = travel.row(held, depot);
    for (Stop stop = 0; stop < depot; ++stop) {
      if (held[stop] != 0 || costs[stop] == wall || !holds_all(held, after[stop])) continue;
      held[stop] = 1;
      grew = true;
    }
  }
  std::vector<Stop> missing = missing_from(held);
  const bool only_the_end = missing.front() == depot;
  bool end_reached = travel.open()(depot, depot) < wall;
  for (Stop stop = 0; only_the_end && stop < depot; ++stop) {
    end_reached = end_reached && travel.open()(stop, depot) < wall;
  }
  if (only_the_end) missing.clear();
  if (!end_reached) missing.push_back(depot);
  return missing;
}

/// A depth-first search over orders, nearest objective first.
class Backtracker {
 public:
  Backtracker(Travel& travel, const Precedence& after)
      : travel_(travel), followers_(after.size()), waiting_(after.size()), held_(after.size()) {
    for (Stop stop = 0; stop < after.size(); ++stop) {
      for (const Stop earlier : after[stop]) add_rule(earlier, stop);
      // Whatever cannot be reached from this stop has to come before it.
      for (Stop other = 0; other < after.size(); ++other) {
        if (other != stop && travel.open()(stop, other) == wall) add_rule(other, stop);
      }
    }
  }

  Ordering run() {
    Held furthest = held_;
    std::size_t furthest_count = 0;
    std::uint64_t wasted = 0;
    std::vector<Order> untried{choices()};  // for each position in the order
    while (order_.size() < held_.size()) {
      if (!untried.back().empty()) {
        const std::uint64_t before = travel_.work();
        take(untried.back().back());
        untried.back().pop_back();
        untried.push_back(dead_ends_.contains(state()) ? Order{} : choices());
        if (order_.size() > furthest_count) {
          furthest = held_;
          furthest_count = order_.size();
        } else {
          wasted += travel_.work() - before + 8 * held_.size();
        }
      } else if (order_.empty() || wasted > backtracking_work) {
        return {.proven = order_.empty(), .missed = missing_from(furthest)};
      } else {
        dead_ends_.insert(state());
        untried.pop_back();
        put_back();
      }
    }
    return {.found = true, .order = order_};
  }

 private:
  void add_rule(Stop earlier, Stop later) {
    followers_[earlier].push_back(later);
    ++waiting_[later];
  }

  [[nodiscard]] Stop position() const { return order_.empty() ? travel_.depot() : order_.back(); }
  [[nodiscard]] std::pair<Stop, Held> state() const { return {position(), held_}; }

  /// What can be collected next, with the nearest last.
  Order choices() {
    const std::span<const double> costs = travel_.row(held_, position());
    Order next;
    for (Stop stop = 0; stop < held_.size(); ++stop) {
      if (held_[stop] == 0 && waiting_[stop] == 0 && costs[stop] < wall) next.push_back(stop);
    }
    sort_by(next, [&](Stop stop) { return std::pair(-costs[stop], ~stop); });
    return next;
  }

  void take(Stop stop) {
    order_.push_back(stop);
    held_[stop] = 1;
    for (const Stop follower : followers_[stop]) --waiting_[follower];
  }

  void put_back() {
    for (const Stop follower : followers_[order_.back()]) ++waiting_[follower];
    held_[order_.back()] = 0;
    order_.pop_back();
  }

  Travel& travel_;
  std::vector<std::vector<Stop>> followers_;
  std::vector<std::size_t> waiting_;  // for how many earlier objectives
  Held held_;
  Order order_;
  std::set<std::pair<Stop, Held>> dead_ends_;
};

}  // namespace

Ordering first_order(Travel& travel, const Precedence& after) {
  std::vector<Stop> missed = beyond_reach(travel, after);
  if (!missed.empty()) return {.proven = true, .missed = std::move(missed)};
  return Backtracker(travel, after).run();
}

}  // namespace tileway::detail::quests
