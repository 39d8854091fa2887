#include "tileway/world.hpp"

#include <cmath>

#include "core/errors.hpp"
#include "map/checks.hpp"
#include "quest/network.hpp"
#include "quest/world_state.hpp"
#include "tileway/limits.hpp"

namespace tileway {

namespace quests = detail::quests;

namespace detail::quests {

Result<> WorldState::check(int map) const {
  if (map >= 0 && static_cast<std::size_t>(map) < maps.size()) return {};
  return invalid("there is no map number " + std::to_string(map) + " in a world of " +
                 std::to_string(maps.size()) + "; use a number that add_map returned");
}

Result<> WorldState::check(Place place, std::string_view what) const {
  if (const Result<> known = check(place.map); !known) {
    return invalid(std::string(what) + ": " + known.error().message);
  }
  const Entry& entry = maps[place.map];
  if (entry.map.contains(place.cell)) return {};
  return Error{ErrorCode::off_map, std::string(what) + " is at " + to_text(place.cell) + ", off the map '" +
                                       entry.name + "', which runs from (0, 0) to " +
                                       to_text(Cell{entry.map.width() - 1, entry.map.height() - 1})};
}

PortalGraph& WorldState::graph() {
  if (!built_graph) built_graph.emplace(maps.size(), portals);
  return *built_graph;
}

Result<Planner*> WorldState::planner(int map) {
  Entry& entry = maps[map];
  if (!entry.planner) {
    Result<Planner> made = Planner::create(entry.map, mover);
    TILEWAY_TRY(made);
    entry.planner = std::move(*made);
  }
  return &*entry.planner;
}

Result<> WorldState::clone_into(WorldState& copy) const {
  for (const Entry& entry : maps) {
    const Result<Map> clone = entry.map.clone();
    TILEWAY_TRY(clone);
    copy.maps.push_back({entry.name, *clone});
  }
  copy.portals = portals;
  return {};
}

}  // namespace detail::quests

using detail::guarded;
using detail::invalid;

std::string name(const Move& move) {
  return move.is_hop() ? "P" + std::to_string(move.portal) : std::string(name(move.direction, move.layout));
}

Result<World> World::create(const Mover& mover) {
  return guarded([&]() -> Result<World> {
    TILEWAY_TRY(detail::check_mover(mover, Layout::square));
    if (mover.turns.cost != 0 || mover.turns.straight_factor != 1) {
      return invalid("a world cannot price turns; for straight routes, ask for the fewest turns instead");
    }
    return World(std::make_shared<quests::WorldState>(mover));
  });
}

Result<int> World::add_map(std::string_view name, const Map& map) {
  return guarded([&]() -> Result<int> {
    const std::scoped_lock lock(state_->mutex);
    const auto number = static_cast<int>(state_->maps.size());
    if (number == limits::world_maps) {
      return Error{ErrorCode::too_large, "a world holds at most " + std::to_string(number) + " maps"};
    }
    if (state_->numbers.contains(name)) {
      return invalid("the world already has a map named '" + std::string(name) + "'; choose another name");
    }
    if (const Result<> fits = detail::check_mover(state_->mover, map.layout()); !fits) {
      return invalid("the world's unit cannot use the map '" + std::string(name) +
                     "': " + fits.error().message);
    }
    // Whatever can run out of memory comes before the first change.
    decltype(state_->numbers) named{{std::string(name), number}};
    state_->maps.push_back({std::string(name), map});
    state_->numbers.merge(named);
    state_->built_graph.reset();
    return number;
  });
}

Result<> World::use_index(int map, const Index& index) {
  return guarded([&]() -> Result<> {
    const std::scoped_lock lock(state_->mutex);
    TILEWAY_TRY(state_->check(map));
    const Result<Planner*> planner = state_->planner(map);
    TILEWAY_TRY(planner);
    state_->built_graph.reset();  // its costs may differ from the index's in their last digits
    return (*planner)->use_index(index);
  });
}

Result<int> World::add_portal(const Portal& portal) {
  return guarded([&]() -> Result<int> {
    const std::scoped_lock lock(state_->mutex);
    const auto number = static_cast<int>(state_->portals.size());
    if (number == limits::world_portals) {
      return Error{ErrorCode::too_large, "a world holds at most " + std::to_string(number) + " portals"};
    }
    TILEWAY_TRY(state_->check(portal.from, "the portal's entrance"));
    TILEWAY_TRY(state_->check(portal.to, "the portal's exit"));
    if (!std::isfinite(portal.cost) || portal.cost < 0) {
      return invalid("a portal cannot cost " + detail::to_text(portal.cost) +
                     "; give a finite number from 0 up");
    }
    state_->portals.push_back(portal);
    state_->built_graph.reset();
    return number;
  });
}

const Mover& World::mover() const {
  return state_->mover;
}

int World::map_count() const {
  const std::scoped_lock lock(state_->mutex);
  return static_cast<int>(state_->maps.size());
}

std::optional<int> World::map_named(std::string_view name) const {
  const std::scoped_lock lock(state_->mutex);
  const auto found = state_->numbers.find(name);
  return found == state_->numbers.end() ? std::nullopt : std::optional(found->second);
}

Result<std::string> World::map_name(int number) const {
  return guarded([&]() -> Result<std::string> {
    const std::scoped_lock lock(state_->mutex);
    TILEWAY_TRY(state_->check(number));
    return state_->maps[number].name;
  });
}

Result<Map> World::map(int number) const {
  return guarded([&]() -> Result<Map> {
    const std::scoped_lock lock(state_->mutex);
    TILEWAY_TRY(state_->check(number));
    return state_->maps[number].map;
  });
}

Result<std::vector<Portal>> World::portals() const {
  return guarded([&]() -> Result<std::vector<Portal>> {
    const std::scoped_lock lock(state_->mutex);
    return state_->portals;
  });
}

std::uint64_t World::revision() const {
  const std::scoped_lock lock(state_->mutex);
  std::uint64_t sum = state_->maps.size() + state_->portals.size();
  for (const auto& entry : state_->maps) sum += entry.map.revision();
  return sum;
}

Result<Route> World::route(Place from, Place to) const {
  return guarded([&]() -> Result<Route> {
    const std::scoped_lock lock(state_->mutex);
    TILEWAY_TRY(state_->check(from, "the start"));
    TILEWAY_TRY(state_->check(to, "the goal"));
    return quests::ask(*state_, {.start = from, .end = to}, [](quests::Network& network) -> Result<Route> {
      if (network.start_blocked()) return Route{.status = Status::start_blocked};
      if (network.end_blocked()) return Route{.status = Status::goal_blocked};
      return network.route({}, 0, 0);
    });
  });
}

}  // namespace tileway
