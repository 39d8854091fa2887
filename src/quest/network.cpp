#include "quest/network.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "core/layout.hpp"

namespace tileway::detail::quests {

Network::Network(WorldState& world, const Stops& stops)
    : world_(world), graph_(world.graph()), labels_(graph_.places.size()) {
  for (Label& portal_end : labels_) portal_end.is_goal = true;
  start_ = node_at(stops.start);
  for (const Place objective : stops.objectives) targets_.push_back(goal_at(objective));
  targets_.push_back(stops.end ? goal_at(*stops.end) : no_node);

  for (const Gate& door : stops.doors) add_door(door);
  std::set<Place, PlaceOrder> near_doors;
  for (const auto& [node, doors] : doors_under_) {
    const Place at = place(node);
    near_doors.insert(at);
    for (int way = 0; way < 8; ++way) {
      const auto next = neighbour(at.cell, static_cast<Direction>(way), world.maps[at.map].map.layout());
      if (next) near_doors.insert({at.map, *next});
    }
  }
  for (const Place from : near_doors) {
    if (failure_) failure_ = link_steps_from(from);
  }
}

void Network::add_door(const Gate& door) {
  Area& around = area(door.at.map);
  around.doors.push_back(door);
  const Rect near = world_.body.positions_near(door.at.cell);
  for (Cell at{near.x, near.y}; at.y < near.y + near.height; ++at.y) {
    for (at.x = near.x; at.x < near.x + near.width; ++at.x) {
      if (!around.entry->map.contains(at) || !world_.body.covers(at, door.at.cell)) continue;
      const Node node = node_at({door.at.map, at});
      labels_[node].is_door = true;
      locks_.emplace_back(node, door.key);
      doors_under_[node].push_back(door.at.cell);
    }
  }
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

Result<> Network::link_steps_from(Place from) {
  const Result<Planner*> planner = world_.planner(from.map);
  TILEWAY_TRY(planner);
  if ((*planner)->cell_cost(from.cell) == wall) return {};
  for (int way = 0; way < 8; ++way) TILEWAY_TRY(link_step(**planner, from, static_cast<Direction>(way)));
  return {};
}

/// Adds a link for each least set of doors that lets the step pass, unless no door has any say in it.
Result<> Network::link_step(Planner& planner, Place from, Direction direction) {
  const Shape shape(area(from.map).entry->map.layout());
  const auto dir = static_cast<Dir>(direction);
  if (!has(shape.steps(), dir)) return {};
  const auto after = [&](Dir step) { return Place{from.map, shape.after(from.cell, step)}; };
  const Place to = after(dir);
  const bool through_door = door_at(from) != no_node || door_at(to) != no_node;
  std::array<Node, 2> sides{no_node, no_node};
  if (has(shape.corner_steps(), dir)) {
    std::ranges::transform(Shape::halves(dir), sides.begin(), [&](Dir half) { return door_at(after(half)); });
  }
  if (!through_door && sides[0] == no_node && sides[1] == no_node) return {};

  Result<> outcome;
  const auto link_if_open = [&](Node one, Node other) {
    std::vector<Cell> shut;
    for (const Node side : sides) {
      if (side != no_node) std::ranges::copy(doors_under_[side], std::back_inserter(shut));
    }
    for (const Node open : {door_at(to), one, other}) {
      if (open != no_node)
        std::erase_if(shut, [&](Cell door) { return world_.body.covers(place(open).cell, door); });
    }
    const Result<double> cost = planner.step_cost(from.cell, direction, shut);
    if (!cost) outcome = cost.error();
    if (!cost || *cost == wall) return false;
    if (through_door || one != no_node || other != no_node) {
      const Node source = goal_at(from);
      const Node target = node_at(to);
      steps_.resize(labels_.size());
      steps_[source].push_back(
          {target, {to, *cost, direction, Move::no_portal, shape.layout()}, {one, other}});
    }
    return true;
  };
  if (link_if_open(no_node, no_node)) return outcome;
  const bool by_one = link_if_open(sides[0], no_node);
  const bool by_other = link_if_open(no_node, sides[1]);
  if (!by_one && !by_other) link_if_open(sides[0], sides[1]);
  return outcome;
}

Place Network::place(Node node) const {
  return node < graph_.places.size() ? graph_.places[node] : own_places_[node - graph_.places.size()];
}

bool Network::is_wall(Node node) {
  Ground& ground = labels_[node].ground;
  if (ground == Ground::unknown) {
    const Place at = place(node);
    area(at.map);  // which notes the revision that is read
    const Result<Planner*> planner = world_.planner(at.map);
    if (!planner && failure_) failure_ = planner.error();
    ground = planner && (*planner)->cell_cost(at.cell) != wall ? Ground::open : Ground::blocked;
  }
  return ground == Ground::blocked;
}

bool Network::stale() const {
  return std::ranges::any_of(
      areas_, [](const auto& each) { return each.second.entry->map.revision() != each.second.revision; });
}

Result<std::vector<double>> Network::flood(Area& area, Node from) {
  const Place start = place(from);
  const Result<Planner*> planner = world_.planner(start.map);
  TILEWAY_TRY(planner);
  std::vector<Cell> goals(area.goals.size());
  std::ranges::transform(area.goals, goals.begin(), [&](Node node) { return place(node).cell; });
  std::vector<Cell> doors(area.doors.size());
  std::ranges::transform(area.doors, doors.begin(), [](const Gate& door) { return door.at.cell; });
  return (*planner)->cost_matrix({&start.cell, 1}, goals, doors);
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
Result<bool> Network::append_walk(const Held& held, Node from, Node to, std::vector<Move>& moves) {
  if (from == to) return true;
  const int map = place(from).map;
  Query query{place(from).cell, place(to).cell};
  for (const Gate& door : area(map).doors) {
    if (held[door.key] == 0) query.occupied.blockers.push_back(door.at.cell);
  }
  const Result<Planner*> planner = world_.planner(map);
  TILEWAY_TRY(planner);
  TILEWAY_TRY((*planner)->find(query, path_));
  for (std::size_t index = 0; const Direction direction : path_.moves()) {
    const Result<double> cost = (*planner)->step_cost(path_.cells[index], direction);
    TILEWAY_TRY(cost);
    moves.push_back({{map, path_.cells[++index]}, *cost, direction, Move::no_portal, path_.layout});
  }
  return path_.found();
}

}  // namespace tileway::detail::quests
