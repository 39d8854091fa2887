#include "quest/order.hpp"

#include <algorithm>
#include <optional>

namespace tileway::detail::quests {
namespace {

/// Adds the rule "after its key" to whatever cannot be reached without that key.
Precedence with_needed_keys(Travel& travel, Precedence after) {
  Held held(travel.depot(), 1);
  for (const Stop key : travel.keys()) {
    held[key] = 0;
    const std::span<const double> costs = travel.row(held, travel.depot());
    for (Stop stop = 0; stop < travel.depot(); ++stop) {
      if (costs[stop] == wall && stop != key) after[stop].push_back(key);
    }
    held[key] = 1;
  }
  return after;
}

/// Searches as if every door were open and lets the true cost decide. That moves keys freely, but is blind
/// to what a door saves.
Order improve_through_open_doors(Travel& travel, const Precedence& after, const Order& order) {
  return improve_order(travel.open(), after, order, [&](const Order& candidate, std::uint64_t& work) {
    const std::uint64_t before = travel.work();
    const double cost = travel.cost_of(candidate);
    work += travel.work() - before;
    return cost;
  });
}

/// Searches the orders in which each objective is left with at least the keys it is left with now. The
/// present costs are then upper bounds, so every gain is real.
Order improve_behind_keys(Travel& travel, Precedence after, const Order& order) {
  Matrix costs(order.size());
  Held held(order.size());
  std::ranges::copy(travel.row(held, travel.depot()), costs.row(travel.depot()).begin());
  std::optional<Stop> last_key;
  for (const Stop stop : order) {
    if (last_key) after[stop].push_back(*last_key);
    if (std::ranges::binary_search(travel.keys(), stop)) last_key = stop;
    held[stop] = 1;
    std::ranges::copy(travel.row(held, stop), costs.row(stop).begin());
  }
  return improve_order(costs, after, order);
}

}  // namespace

Ordering best_order(Travel& travel, const Precedence& after) {
  Ordering exact = exact_order(travel, after);
  if (exact.found) return exact;

  const Precedence rules = with_needed_keys(travel, after);
  Ordering ordering = first_order(travel, rules);
  ordering.proven = ordering.proven || exact.proven;
  if (!ordering.found) return ordering;

  if (travel.keys().empty()) {
    ordering.order = improve_order(travel.open(), rules, ordering.order);
  } else {
    ordering.order = improve_through_open_doors(travel, rules, ordering.order);
    ordering.order = improve_behind_keys(travel, rules, ordering.order);
  }
  return ordering;
}

}  // namespace tileway::detail::quests
