#include "quest/network.hpp"

#include <algorithm>
#include <set>

#include "quest/steps.hpp"

namespace tileway::detail::quests {

Network::Network(WorldState& world, const Stops& stops)
    : world_(world), graph_(world.graph()), labels_(graph_.places.size()) {
  for (Label& portal_end : labels_) portal_end.is_goal = true;
  start_ = node_at(stops.start);
  for (const Place objective : stops.objectives) targets_.push_back(goal_at(objective));
  targets_.push_back(stops.end ? goal_at(*stops.end) : no_node);

  std::set<Place, PlaceOrder> near_doors;
  for (const Gate& door : stops.doors) {
    const Node node = node_at(door.at);
    locks_.emplace_back(node, door.key);
    if (!std::exchange(labels_[node].is_door, true)) area(door.at.map).doors.push_back(node);
    near_doors.insert(door.at);
    for (int way = 0; way < static_cast<int>(world.mover.moves); ++way) {
      near_doors.insert({door.at.map, cell_after(door.at.cell, static_cast<Direction>(way))});
    }
  }
  for (const Place from : near_doors) link_steps_from(from);
}

Network::Area& Network::area(int map) {
  const auto [found, is_new] = areas_.try_emplace(map);
  Area& area = found->second;
  if (is_new) {
    area.entry = &world_.maps[map];
    area.revision = area.entry->map.revision();
    PortalGraph::OnMap& kept = graph_.maps[map];
    area.goals = kept.ends;
    if (std::exchange(kept.revision, area.revision) != area.revision) kept.costs.clear();
  }
  return area;
}

Node Network::node_at(Place place) {
  if (const auto end = graph_.nodes.find(place); end != graph_.nodes.end()) return end->second;
  const auto [entry, is_new] = own_nodes_.try_emplace(place, labels_.size());
  if (is_new) {
    own_places_.push_back(place);
    labels_.emplace_back();
  }
  return entry->second;
}

Node Network::goal_at(Place place) {
  const Node node = node_at(place);
  if (!std::exchange(labels_[node].is_goal, true)) area(place.map).goals.push_back(node);
  return node;
}

Node Network::door_at(Place place) const {
  const auto end = graph_.nodes.find(place);
  const auto own = own_nodes_.find(place);
  if (end == graph_.nodes.end() && own == own_nodes_.end()) return no_node;
  const Node node = end != graph_.nodes.end() ? end->second : own->second;
  return labels_[node].is_door ? node : no_node;
}

void Network::link_steps_from(Place from) {
  if (area(from.map).entry->map.cost(from.cell) == wall) return;
  for (int way = 0; way < static_cast<int>(world_.mover.moves); ++way) {
    link_step(from, static_cast<Direction>(way));
  }
}

/// Adds a link for each least set of doors that lets the step pass, unless no door has any say in it.
void Network::link_step(Place from, Direction direction) {
  const Map& map = area(from.map).entry->map;
  const Place to{from.map, cell_after(from.cell, direction)};
  const bool through_door = door_at(from) != no_node || door_at(to) != no_node;
  std::array<Node, 2> sides{no_node, no_node};
  if (is_diagonal(direction)) {
    sides = {door_at({from.map, {to.cell.x, from.cell.y}}), door_at({from.map, {from.cell.x, to.cell.y}})};
  }
  const auto link_if_open = [&](Node one, Node other) {
    const double cost = step_cost(world_.mover, from.cell, direction, [&](Cell cell) {
      const Node door = cell == to.cell ? no_node : door_at({from.map, cell});
      return door == no_node || door == one || door == other ? map.cost(cell) : wall;
    });
    if (cost == wall) return false;
    if (through_door || one != no_node || other != no_node) {
      const Node source = goal_at(from);
      const Node target = node_at(to);
      steps_.resize(labels_.size());
      steps_[source].push_back({target, {to, cost, direction}, {one, other}});
    }
    return true;
  };
  if (link_if_open(no_node, no_node)) return;
  const bool by_one = link_if_open(sides[0], no_node);
  const bool by_other = link_if_open(no_node, sides[1]);
  if (!by_one && !by_other) link_if_open(sides[0], sides[1]);
}

Place Network::place(Node node) const {
  return node < graph_.places.size() ? graph_.places[node] : own_places_[node - graph_.places.size()];
}

bool Network::is_wall(Node node) {
  Ground& ground = labels_[node].ground;
  if (ground == Ground::unknown) {
    const Place at = place(node);
    ground = area(at.map).entry->map.cost(at.cell) == wall ? Ground::blocked : Ground::open;
  }
  return ground == Ground::blocked;
}

bool Network::stale() const {
  return std::ranges::any_of(
      areas_, [](const auto& each) { return each.second.entry->map.revision() != each.second.revision; });
}

/// A planner for the area with all its doors shut, or only those that the last search found shut.
Result<Planner*> Network::planner(Area& area, bool all_shut) {
  if (!area.doors.empty() && !area.copy) {
    const Result<Map> copy = area.entry->map.clone();
    TILEWAY_TRY(copy);
    area.copy = *copy;
  }
  for (const Node door : area.doors) {
    const Cell cell = place(door).cell;
    TILEWAY_TRY(
        area.copy->set_cost(cell, all_shut || labels_[door].shut ? wall : area.entry->map.cost(cell)));
  }
  std::optional<Planner>& kept = area.copy ? area.planner : area.entry->planner;
  if (!kept) {
    Result<Planner> made = Planner::create(area.copy.value_or(area.entry->map), world_.mover);
    TILEWAY_TRY(made);
    kept = std::move(*made);
  }
  return &*kept;
}

Result<std::vector<double>> Network::flood(Area& area, Node from) {
  const Result<Planner*> found = planner(area, true);
  TILEWAY_TRY(found);
  std::vector<Cell> goals(area.goals.size());
  std::ranges::transform(area.goals, goals.begin(), [&](Node node) { return place(node).cell; });
  const Cell start = place(from).cell;
  return (*found)->cost_matrix({&start, 1}, goals);
}

/// To each of the area's goals.
std::span<const double> Network::walking_costs(Area& area, Node from) {
  if (std::ranges::all_of(area.goals, [&](Node goal) { return goal == from; })) return {};
  PortalGraph::OnMap& kept = graph_.maps[place(from).map];
  const bool between_portals =
      from < graph_.places.size() && area.doors.empty() && area.goals.size() == kept.ends.size();
  WalkingCosts& known = between_portals ? kept.costs : area.costs;
  if (const auto row = known.find(from); row != known.end()) return row->second;
  if (!failure_) return {};
  Result<std::vector<double>> costs = flood(area, from);
  if (!costs) {
    failure_ = costs.error();
    return {};
  }
  return known.emplace(from, std::move(*costs)).first->second;
}

/// One search for the whole stretch, past the doors that are open, so that it visits no cell twice.
Result<bool> Network::append_walk(Node from, Node to, std::vector<Move>& moves) {
  if (from == to) return true;
  const int map = place(from).map;
  Area& crossed = area(map);
  const Result<Planner*> found = planner(crossed, false);
  TILEWAY_TRY(found);
  TILEWAY_TRY((*found)->find({.start = place(from).cell, .goal = place(to).cell}, path_));
  std::size_t index = 0;
  for (const Direction direction : path_.moves()) {
    const Cell cell = path_.cells[++index];
    moves.push_back(
        {{map, cell}, crossed.entry->map.cost(cell) * step_length(world_.mover, direction), direction});
  }
  return path_.found();
}

}  // namespace tileway::detail::quests
