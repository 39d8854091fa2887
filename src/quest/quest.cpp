#include "tileway/quest.hpp"

#include <array>

#include "core/errors.hpp"
#include "quest/errands.hpp"
#include "quest/network.hpp"
#include "quest/order.hpp"

namespace tileway {

namespace quests = detail::quests;

namespace detail::quests {
namespace {

Result<Plan> plan_on(Network& network, const Quest& quest, const Errands& errands) {
  if (network.start_blocked()) return Plan{.status = QuestStatus::start_blocked};
  const Stop depot = errands.objectives.size();
  const auto name_of = [&](Stop stop) {
    return stop == depot ? std::string(end_name) : quest.objectives[errands.objectives[stop]].name;
  };

  // With nothing to put in order, the one leg's own search says all that there is to know.
  Ordering ordering{.found = true, .proven = true};
  if (depot > 0) {
    Travel travel(depot, errands.keys, [&](auto&&... question) { return network.search(question...); });
    ordering = best_order(travel, errands.after);
  }
  if (!ordering.found) {
    Plan plan{.status = ordering.proven ? QuestStatus::unreachable : QuestStatus::undecided};
    for (const Stop stop : ordering.missed) plan.out_of_reach.push_back(name_of(stop));
    return plan;
  }

  Plan plan{.status = QuestStatus::found, .optimal = ordering.proven};
  if (quest.end) ordering.order.push_back(depot);
  Held held(depot);
  Stop at = depot;
  for (const Stop stop : ordering.order) {
    Result<Route> route = network.route(held, at, stop);
    TILEWAY_TRY(route);
    if (!route->found()) return Plan{.out_of_reach = {name_of(stop)}};
    plan.cost += route->cost;
    const int objective = stop == depot ? Leg::no_objective : errands.objectives[stop];
    plan.legs.push_back({name_of(stop), objective, route->cost, plan.cost, std::move(route->moves)});
    if (stop != depot) held[stop] = 1;
    at = stop;
  }
  return plan;
}

}  // namespace
}  // namespace detail::quests

std::string_view name(QuestStatus status) {
  constexpr std::array<std::string_view, 4> names = {"start_blocked", "found", "unreachable", "undecided"};
  const auto number = static_cast<std::size_t>(status);
  return number < names.size() ? names[number] : "?";
}

std::vector<std::string> Plan::order() const {
  std::vector<std::string> names;
  for (const Leg& leg : legs) {
    if (leg.objective != Leg::no_objective) names.push_back(leg.to);
  }
  return names;
}

Result<Plan> plan_quest(const World& world, const Quest& quest) {
  return detail::guarded([&]() -> Result<Plan> {
    quests::WorldState& state = quests::WorldState::of(world);
    const std::scoped_lock lock(state.mutex);
    const Result<quests::Errands> errands = quests::errands_of(quest, state);
    TILEWAY_TRY(errands);
    return quests::ask(state, errands->stops,
                       [&](quests::Network& network) { return quests::plan_on(network, quest, *errands); });
  });
}

}  // namespace tileway
