// Proven orders. Held and Karp's recurrence settles a quest without doors; with doors it bounds a sweep over
// the sets of objectives that can be held.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <unordered_map>
#include <utility>

#include "quest/order.hpp"
#include "tileway/limits.hpp"

namespace tileway::detail::quests {
namespace {

using Set = std::uint64_t;

constexpr Set only(Stop stop) {
  return Set{1} << stop;
}

/// The `after` rules as sets.
class Rules {
 public:
  explicit Rules(const Precedence& after) : needs_(after.size()) {
    for (Stop stop = 0; stop < after.size(); ++stop) {
      for (const Stop earlier : after[stop]) needs_[stop] |= only(earlier);
    }
  }

  /// Lists what may follow `held`: objectives or, after them all, the depot.
  void next(Set held, Order& stops) const {
    stops.clear();
    for (Stop stop = 0; stop < needs_.size(); ++stop) {
      if ((held & only(stop)) == 0 && (needs_[stop] & ~held) == 0) stops.push_back(stop);
    }
    if (stops.empty()) stops.push_back(needs_.size());
  }

 private:
  std::vector<Set> needs_;
};

/// The least cost of finishing, from each set held and objective collected last, for fixed costs.
class HeldKarp {
 public:
  HeldKarp(const Matrix& costs, const Rules& rules)
      : costs_(costs), rules_(rules), count_(costs.depot()), rest_(count_ << count_, wall) {
    Order stops;
    std::vector<double> then;
    for (Set held = only(count_) - 1; held != 0; --held) {
      rules.next(held, stops);
      then.clear();
      for (const Stop stop : stops) then.push_back(rest_after(held, stop));
      for (Set lasts = held; lasts != 0; lasts &= lasts - 1) {
        const auto last = static_cast<Stop>(std::countr_zero(lasts));
        double least = wall;
        for (std::size_t i = 0; i < stops.size(); ++i)
          least = std::min(least, costs(last, stops[i]) + then[i]);
        rest_[index(held, last)] = least;
      }
    }
  }

  /// What is left to pay on reaching `stop` while holding `held`.
  [[nodiscard]] double rest_after(Set held, Stop stop) const {
    return stop == count_ ? 0 : rest_[index(held | only(stop), stop)];
  }

  [[nodiscard]] Ordering best() const {
    Order order;
    Order stops;
    Set held = 0;
    for (Stop at = count_;; held |= only(at)) {
      const auto total = [&](Stop stop) { return costs_(at, stop) + rest_after(held, stop); };
      rules_.next(held, stops);
      const Stop next = *std::ranges::min_element(stops, {}, total);
      if (total(next) == wall) return {.proven = true};
      if (next == count_) return {.found = true, .proven = true, .order = order};
      order.push_back(next);
      at = next;
    }
  }

 private:
  [[nodiscard]] std::size_t index(Set held, Stop last) const {
    return static_cast<std::size_t>(held) * count_ + last;
  }

  const Matrix& costs_;
  const Rules& rules_;
  std::size_t count_;
  std::vector<double> rest_;
};

/// Goes through the sets that can be held, in order of size, with one search from each.
class Sweep {
 public:
  struct Limits {
    double below = wall;                                             ///< Only cheaper orders are of interest.
    std::size_t width = std::numeric_limits<std::size_t>::max();     ///< Sets kept of each size.
    std::size_t sets = std::numeric_limits<std::size_t>::max();      ///< Sets in all, before giving up.
    std::uint64_t work = std::numeric_limits<std::uint64_t>::max();  ///< Work before giving up.
  };

  Sweep(Travel& travel, const Rules& rules, const HeldKarp* bound, Limits limits)
      : travel_(travel), rules_(rules), bound_(bound), limits_(limits), held_(travel.depot()) {}

  /// `proven` means that nothing below the limit was passed over.
  Ordering run() {
    const std::uint64_t work_before = travel_.work();
    bool complete = true;
    std::size_t sets = 0;
    visits_.push_back({.stop = travel_.depot()});
    for (std::vector<Group> groups{{.newest = 0}}; !groups.empty(); groups = std::exchange(larger_, {})) {
      if (groups.size() > limits_.width) {
        std::ranges::partial_sort(groups, groups.begin() + static_cast<std::ptrdiff_t>(limits_.width), {},
                                  [](const Group& group) { return std::pair(group.estimate, group.held); });
        groups.resize(limits_.width);
        complete = false;
      }
      sets += groups.size();
      group_of_.clear();
      for (const Group& group : groups) {
        if (sets + larger_.size() > limits_.sets || travel_.work() - work_before > limits_.work) return {};
        extend(group);
      }
    }
    Ordering ordering{.found = finish_ != none, .proven = complete};
    for (std::size_t at = finish_; at != none && at != 0; at = visits_[at].previous) {
      ordering.order.push_back(visits_[at].stop);
    }
    std::ranges::reverse(ordering.order);
    return ordering;
  }

 private:
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  /// The cheapest way to hold a set with `stop` collected last.
  struct Visit {
    Stop stop = 0;
    double cost = 0;
    std::size_t previous = none;  // the visit that it came from
    std::size_t sibling = none;   // another visit with the same set
  };

  struct Group {
    Set held = 0;
    std::size_t newest = none;  // of its visits
    double estimate = wall;
  };

  void extend(const Group& group) {
    for (Stop stop = 0; stop < held_.size(); ++stop) held_[stop] = (group.held & only(stop)) != 0 ? 1 : 0;
    departures_.clear();
    for (std::size_t at = group.newest; at != none; at = visits_[at].sibling) {
      departures_.push_back({visits_[at].stop, visits_[at].cost});
      visit_at_[visits_[at].stop] = at;
    }
    rules_.next(group.held, wanted_);
    arrivals_.resize(wanted_.size());
    travel_.spread(held_, departures_, wanted_, arrivals_);

    for (std::size_t i = 0; i < wanted_.size(); ++i) {
      const Stop stop = wanted_[i];
      const auto [cost, from] = arrivals_[i];
      const double estimate = cost + (bound_ != nullptr ? bound_->rest_after(group.held, stop) : 0);
      if (estimate >= limits_.below) continue;
      if (stop == travel_.depot()) {
        finish_ = visit_at_[from];
        continue;
      }
      const auto [entry, is_new] = group_of_.try_emplace(group.held | only(stop), larger_.size());
      if (is_new) larger_.push_back({.held = entry->first});
      Group& next = larger_[entry->second];
      visits_.push_back({stop, cost, visit_at_[from], next.newest});
      next.newest = visits_.size() - 1;
      next.estimate = std::min(next.estimate, estimate);
    }
  }

  Travel& travel_;
  const Rules& rules_;
  const HeldKarp* bound_;
  Limits limits_;
  std::vector<Visit> visits_;
  std::size_t finish_ = none;
  std::vector<Group> larger_;
  std::unordered_map<Set, std::size_t> group_of_;  // in larger_; never iterated

  // Scratch for extend().
  Held held_;
  std::vector<std::size_t> visit_at_ = std::vector<std::size_t>(held_.size() + 1);
  std::vector<Departure> departures_;
  Order wanted_;
  std::vector<Arrival> arrivals_;
};

}  // namespace

Ordering exact_order(Travel& travel, const Precedence& after) {
  if (after.size() > std::numeric_limits<Set>::digits) return {};
  const Rules rules(after);
  if (after.size() > limits::exact_objectives) {
    return Sweep(travel, rules, nullptr, {.sets = 16'384, .work = 50'000'000}).run();
  }

  const HeldKarp without_doors(travel.open(), rules);
  if (travel.keys().empty()) return without_doors.best();

  // A narrow sweep finds a good order, whose cost then rules out most of the full one.
  Ordering good = Sweep(travel, rules, &without_doors, {.width = 64}).run();
  if (good.proven) return good;
  const double to_beat = good.found ? travel.cost_of(good.order) : wall;
  Ordering better = Sweep(travel, rules, &without_doors, {.below = to_beat}).run();
  good.proven = true;
  return better.found ? better : good;
}

}  // namespace tileway::detail::quests
