// Quests, their plans, and walking them.
#include "capi/handles.hpp"
#include "capi/travel_values.hpp"

using namespace tileway;
using namespace tileway::capi;

// NOLINTBEGIN(readability-identifier-naming): the C header names them
struct tw_plan {
  Plan plan;
  std::vector<std::vector<tw_move>> moves;  // of each leg

  explicit tw_plan(Plan whole) : plan(std::move(whole)) {
    for (const Leg& leg : plan.legs)
      std::ranges::transform(leg.moves, std::back_inserter(moves.emplace_back()), move_to_c);
  }
};

struct tw_walk {
  Walk walk;
};
// NOLINTEND(readability-identifier-naming)

namespace {

static_assert(TW_STUCK == static_cast<int>(EventKind::stuck));

const char* text_of(const std::string& text) {
  return text.c_str();
}

// These stay good when the vector of names is moved, as it is when the list of objectives grows.
std::vector<const char*> pointers_to(const std::vector<std::string>& names) {
  static_assert(std::is_nothrow_move_constructible_v<Objective>);
  std::vector<const char*> pointers(names.size());
  std::ranges::transform(names, pointers.begin(), text_of);
  return pointers;
}

}  // namespace

tw_quest::tw_quest(Quest whole) : quest(std::move(whole)) {
  for (const Objective& objective : quest.objectives) after.push_back(pointers_to(objective.after));
}

tw_error tw_quest_create(tw_place start, tw_quest** quest) {
  return make(quest, [&] { return Quest{from_c(start)}; });
}

void tw_quest_destroy(tw_quest* quest) {
  delete quest;
}

tw_error tw_quest_add_objective(tw_quest* quest, const tw_objective* objective) {
  return call([&] {
    const auto [name, after, after_count, at] = TILEWAY_GIVEN(objective);
    Objective added{std::string(TILEWAY_GIVEN_TEXT(name)), from_c(at)};
    for (const char* const earlier : TILEWAY_GIVEN_ARRAY(after, after_count)) {
      added.after.emplace_back(TILEWAY_GIVEN_TEXT(earlier));
    }
    std::vector<Objective>& objectives = TILEWAY_GIVEN(quest).quest.objectives;
    quest->after.resize(objectives.size() + 1);
    quest->after.back() = pointers_to(added.after);
    objectives.push_back(std::move(added));
  });
}

tw_error tw_quest_add_door(tw_quest* quest, const tw_door* door) {
  return call([&] {
    const auto [needs, at] = TILEWAY_GIVEN(door);
    TILEWAY_GIVEN(quest).quest.doors.push_back({from_c(at), std::string(TILEWAY_GIVEN_TEXT(needs))});
  });
}

tw_error tw_quest_set_end(tw_quest* quest, tw_place end) {
  return call([&] { TILEWAY_GIVEN(quest).quest.end = from_c(end); });
}

tw_error tw_quest_hold(tw_quest* quest, const char* name) {
  return call([&] { TILEWAY_GIVEN(quest).quest.held.emplace_back(TILEWAY_GIVEN_TEXT(name)); });
}

tw_place tw_quest_start(const tw_quest* quest) {
  return quest != nullptr ? to_c(quest->quest.start) : tw_place{};
}

bool tw_quest_end(const tw_quest* quest, tw_place* end) {
  if (quest == nullptr || !quest->quest.end) return false;
  if (end != nullptr) *end = to_c(*quest->quest.end);
  return true;
}

tw_error tw_quest_objectives(const tw_quest* quest, tw_objective* objectives, size_t capacity,
                             size_t* count) {
  return call([&] {
    auto after = TILEWAY_GIVEN(quest).after.begin();
    deliver(quest->quest.objectives, objectives, capacity, count, [&](const Objective& objective) {
      return tw_objective{objective.name.c_str(), (after++)->data(), objective.after.size(),
                          to_c(objective.at)};
    });
  });
}

tw_error tw_quest_doors(const tw_quest* quest, tw_door* doors, size_t capacity, size_t* count) {
  return call([&] {
    deliver(TILEWAY_GIVEN(quest).quest.doors, doors, capacity, count,
            [](const Door& door) { return tw_door{door.needs.c_str(), to_c(door.at)}; });
  });
}

tw_error tw_plan_quest(const tw_world* world, const tw_quest* quest, tw_plan** plan) {
  return make(plan,
              [&] { return value_of(plan_quest(TILEWAY_GIVEN(world).world, TILEWAY_GIVEN(quest).quest)); });
}

void tw_plan_destroy(tw_plan* plan) {
  delete plan;
}

tw_status tw_plan_status(const tw_plan* plan) {
  switch (plan != nullptr ? plan->plan.status : QuestStatus::unreachable) {
    case QuestStatus::start_blocked:
      return TW_START_BLOCKED;
    case QuestStatus::found:
      return TW_FOUND;
    case QuestStatus::undecided:
      return TW_UNDECIDED;
    case QuestStatus::unreachable:
      break;
  }
  return TW_UNREACHABLE;
}

double tw_plan_cost(const tw_plan* plan) {
  return plan != nullptr ? plan->plan.cost : wall;
}

bool tw_plan_optimal(const tw_plan* plan) {
  return plan != nullptr && plan->plan.optimal;
}

tw_error tw_plan_legs(const tw_plan* plan, tw_leg* legs, size_t capacity, size_t* count) {
  return call([&] {
    auto moves = TILEWAY_GIVEN(plan).moves.begin();
    deliver(plan->plan.legs, legs, capacity, count, [&](const Leg& leg) {
      return tw_leg{leg.to.c_str(), (moves++)->data(), leg.moves.size(), leg.objective, leg.cost, leg.total};
    });
  });
}

tw_error tw_plan_out_of_reach(const tw_plan* plan, const char** names, size_t capacity, size_t* count) {
  return call([&] { deliver(TILEWAY_GIVEN(plan).plan.out_of_reach, names, capacity, count, text_of); });
}

tw_error tw_walk_begin(const tw_world* world, const tw_quest* quest, tw_walk** walk) {
  return make(walk,
              [&] { return value_of(Walk::begin(TILEWAY_GIVEN(world).world, TILEWAY_GIVEN(quest).quest)); });
}

void tw_walk_destroy(tw_walk* walk) {
  delete walk;
}

tw_error tw_walk_next(tw_walk* walk, tw_event* event) {
  return answer(event, [&] {
    const Event next = value_of(TILEWAY_GIVEN(walk).walk.next());
    return tw_event{static_cast<tw_event_kind>(next.kind),
                    to_c(next.at),
                    move_to_c(next.move),
                    next.cell_cost,
                    next.leg_cost,
                    next.total,
                    next.objective,
                    next.replanned};
  });
}

tw_place tw_walk_position(const tw_walk* walk) {
  return walk != nullptr ? to_c(walk->walk.position()) : tw_place{};
}

double tw_walk_total(const tw_walk* walk) {
  return walk != nullptr ? walk->walk.total() : 0;
}

bool tw_walk_finished(const tw_walk* walk) {
  return walk != nullptr && walk->walk.finished();
}

tw_error tw_walk_held(const tw_walk* walk, const char** names, size_t capacity, size_t* count) {
  return call([&] { deliver(TILEWAY_GIVEN(walk).walk.held(), names, capacity, count, text_of); });
}

tw_error tw_walk_plan(const tw_walk* walk, tw_plan** plan) {
  return make(plan, [&] { return TILEWAY_GIVEN(walk).walk.plan(); });
}
