// Choosing the order of a quest's objectives.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "quest/travel.hpp"

namespace tileway::detail::quests {

struct Ordering {
  bool found = false;
  bool proven = false;  ///< That the order is a cheapest one or, if none was found, that there is none.
  Order order{};
  std::vector<Stop> missed{};  ///< What stood in the way of an order; the depot stands for the end.
};

/// `after` must have no cycle.
Ordering best_order(Travel& travel, const Precedence& after);

// Its steps.

/// Any valid order, nearest first, backing out of dead ends while a work budget lasts.
Ordering first_order(Travel& travel, const Precedence& after);

/// Settles the quest by dynamic programming over the sets of objectives held. Up to limits::exact_objectives
/// that always works; beyond, it gives up unless rules and doors leave few sets, and proves nothing.
Ordering exact_order(Travel& travel, const Precedence& after);

/// The true cost of an order, or `wall`, and the work that finding it took.
using Judge = std::function<double(const Order& order, std::uint64_t& work)>;

/// A valid order no dearer than the given one, by iterated local search on `costs` within a work budget.
/// Where `costs` are only lower bounds, `judge` has the last word.
Order improve_order(const Matrix& costs, const Precedence& after, const Order& order,
                    const Judge& judge = {});

}  // namespace tileway::detail::quests
