#include "tileway/walk.hpp"

#include <array>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "core/errors.hpp"
#include "core/lattice.hpp"
#include "quest/world_state.hpp"

namespace tileway {

namespace quests = detail::quests;

namespace {

/// What is left of a plan from one of its moves on.
Plan rest_of(const Plan& plan, std::size_t leg, std::size_t move) {
  Plan rest{.status = plan.status};
  rest.legs.assign(plan.legs.begin() + static_cast<std::ptrdiff_t>(leg), plan.legs.end());
  if (!rest.legs.empty()) {
    std::vector<Move>& moves = rest.legs.front().moves;
    moves.erase(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(move));
  }
  return rest;
}

Result<double> cost_at(Place place, quests::WorldState& world) {
  const std::scoped_lock lock(world.mutex);
  const Result<Planner*> planner = world.planner(place.map);
  TILEWAY_TRY(planner);
  return (*planner)->cell_cost(place.cell);
}

/// Today's price of a move that was once allowed with these doors shut, or `wall`.
Result<double> price_of(const Move& move, Place from, std::span<const Door> shut, quests::WorldState& world) {
  const Result<Planner*> planner = world.planner(move.to.map);
  TILEWAY_TRY(planner);
  if (move.is_hop()) return (*planner)->cell_cost(move.to.cell) == wall ? wall : move.cost;
  std::vector<Cell> doors_near;
  for (const Door& door : shut) {
    const Rect near = detail::grown(world.body.positions_near(door.at.cell), 2);
    if (door.at.map == from.map && near.contains(from.cell)) doors_near.push_back(door.at.cell);
  }
  return (*planner)->step_cost(from.cell, move.direction, doors_near);
}

/// Gives a plan's moves today's prices. Its cost becomes `wall` if one of them is no longer allowed.
Result<> reprice(Plan& plan, const Quest& quest, quests::WorldState& world) {
  const std::scoped_lock lock(world.mutex);
  const std::set<std::string_view> held(quest.held.begin(), quest.held.end());
  std::vector<Door> shut = quest.doors;
  std::erase_if(shut, [&](const Door& door) { return held.contains(door.needs); });

  Place at = quest.start;
  plan.cost = 0;
  for (Leg& leg : plan.legs) {
    leg.cost = 0;
    for (Move& move : leg.moves) {
      const Result<double> price = price_of(move, at, shut, world);
      TILEWAY_TRY(price);
      leg.cost += move.cost = *price;
      at = move.to;
    }
    leg.total = plan.cost += leg.cost;
    std::erase_if(shut, [&](const Door& door) { return door.needs == leg.to; });
  }
  return {};
}

}  // namespace

std::string_view name(EventKind kind) {
  constexpr std::array<std::string_view, 5> names = {"step", "hop", "pick_up", "finished", "stuck"};
  const auto number = static_cast<std::size_t>(kind);
  return number < names.size() ? names[number] : "?";
}

Result<Walk> Walk::begin(const World& world, const Quest& quest) {
  return detail::guarded([&]() -> Result<Walk> {
    Walk walk(world, quest);
    walk.revision_ = world.revision();
    Result<Plan> plan = plan_quest(world, quest);
    TILEWAY_TRY(plan);
    walk.plan_ = std::move(*plan);
    return walk;
  });
}

Result<Walk> Walk::begin(const World& world, Place from, Place to) {
  return begin(world, {.start = from, .end = to});
}

Result<bool> Walk::follow_changes() {
  const std::uint64_t revision = world_.revision();
  const bool arrived = plan_.found() && leg_ == plan_.legs.size();
  if (revision == revision_ || arrived) return false;
  Result<Plan> fresh = plan_quest(world_, quest_);
  TILEWAY_TRY(fresh);

  // Keeping the old way on a tie stops a stream of edits from sending the walker to and fro for ever.
  bool changed = plan_.found() || fresh->found();
  if (plan_.found() && fresh->status != QuestStatus::start_blocked) {
    Plan old = rest_of(plan_, leg_, move_);
    TILEWAY_TRY(reprice(old, quest_, quests::WorldState::of(world_)));
    changed = old.cost == wall || (fresh->found() && fresh->cost < old.cost * (1 - 1e-9));
    old.optimal = fresh->optimal;
    if (!changed) *fresh = std::move(old);
  }
  plan_ = std::move(*fresh);
  revision_ = revision;
  leg_ = 0;
  move_ = 0;
  return changed;
}

Result<Event> Walk::advance() {
  const Result<bool> replanned = follow_changes();
  TILEWAY_TRY(replanned);
  const bool moves = plan_.found() && leg_ < plan_.legs.size() && move_ < plan_.legs[leg_].moves.size();
  const Result<double> cell_cost =
      cost_at(moves ? plan_.legs[leg_].moves[move_].to : quest_.start, quests::WorldState::of(world_));
  TILEWAY_TRY(cell_cost);
  Event event{.cell_cost = *cell_cost, .replanned = *replanned};
  if (!plan_.found()) {
    event.kind = EventKind::stuck;
  } else if (leg_ < plan_.legs.size()) {
    const Leg& leg = plan_.legs[leg_];
    event.objective = leg.objective;
    if (moves) {
      event.move = leg.moves[move_++];
      event.kind = event.move.is_hop() ? EventKind::hop : EventKind::step;
      quest_.start = event.move.to;
      leg_cost_ += event.move.cost;
      total_ += event.move.cost;
    } else if (leg.objective != Leg::no_objective) {
      quest_.held.push_back(leg.to);
      event.kind = EventKind::pick_up;
      move_ = 0;
      ++leg_;
    }
    if (leg.objective == Leg::no_objective && move_ == leg.moves.size()) ++leg_;
  }
  finished_ = event.kind == EventKind::finished;
  event.at = quest_.start;
  event.leg_cost = event.kind == EventKind::pick_up ? std::exchange(leg_cost_, 0) : leg_cost_;
  event.total = total_;
  return event;
}

Result<Event> Walk::next() {
  return detail::guarded([&] { return advance(); });
}

}  // namespace tileway
