// Dijkstra's search over a Network.
#include <algorithm>
#include <functional>

#include "quest/network.hpp"

namespace tileway::detail::quests {

std::span<const Link> Network::hops(Node node) const {
  return node < graph_.hops.size() ? graph_.hops[node] : std::span<const Link>();
}

std::span<const Link> Network::steps(Node node) const {
  return node < steps_.size() ? steps_[node] : std::span<const Link>();
}

void Network::restart(const Held& held) {
  for (const Node node : reached_) labels_[node].cost = wall;
  reached_.clear();
  queue_.clear();
  for (const auto& [door, key] : locks_) labels_[door].shut = false;
  for (const auto& [door, key] : locks_) labels_[door].shut = labels_[door].shut || held[key] == 0;
}

void Network::reach(Node node, double cost, Stop origin, Node previous, const Link* link) {
  Label& label = labels_[node];
  if (cost >= label.cost) return;
  if (label.cost == wall) reached_.push_back(node);
  label.cost = cost;
  label.origin = origin;
  label.previous = previous;
  label.link = link;
  label.walk_on = !label.is_door && (link != nullptr || previous == no_node);
  if (!label.walk_on && hops(node).empty() && steps(node).empty()) return;
  queue_.emplace_back(cost, node);
  std::ranges::push_heap(queue_, std::greater{});
}

std::uint64_t Network::walk_from(Node from) {
  const Label left = labels_[from];
  Area& crossed = area(place(from).map);
  const std::span<const double> costs = walking_costs(crossed, from);
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const Node goal = crossed.goals[i];
    const double cost = left.cost + costs[i];
    if (cost < labels_[goal].cost) reach(goal, cost, left.origin, from, nullptr);
  }
  return costs.size();
}

std::uint64_t Network::follow(Node node, std::span<const Link> links) {
  const Label from = labels_[node];
  const auto shut = [&](Node door) { return door != no_node && labels_[door].shut; };
  for (const Link& link : links) {
    if (shut(link.to) || shut(link.beside[0]) || shut(link.beside[1]) || is_wall(link.to)) continue;
    reach(link.to, from.cost + link.move.cost, from.origin, node, &link);
  }
  return links.size();
}

std::uint64_t Network::search(const Held& held, std::span<const Departure> departures,
                              std::span<const Stop> wanted, std::span<Arrival> arrivals) {
  constexpr std::uint64_t queue_work = 16;
  restart(held);
  Arrival anywhere;
  for (const auto& [stop, cost] : departures) {
    if (cost < anywhere.cost) anywhere = {cost, stop};
    if (!is_wall(source(stop))) reach(source(stop), cost, stop, no_node, nullptr);
  }
  const auto arrival_at = [&](Stop stop) {
    const Node target = targets_[stop];
    return target == no_node ? anywhere : Arrival{labels_[target].cost, labels_[target].origin};
  };

  std::uint64_t work = locks_.size() + wanted.size();
  while (!queue_.empty()) {
    std::ranges::pop_heap(queue_, std::greater{});
    const double cost = queue_.back().first;
    const Node node = queue_.back().second;
    queue_.pop_back();
    work += queue_work;
    if (cost > labels_[node].cost) continue;
    if (labels_[node].walk_on) {
      if (std::ranges::all_of(wanted, [&](Stop stop) { return arrival_at(stop).cost <= cost; })) break;
      work += walk_from(node);
    }
    work += follow(node, hops(node)) + follow(node, steps(node));
  }
  std::ranges::transform(wanted, arrivals.begin(), arrival_at);
  return work;
}

Result<Route> Network::route(const Held& held, Stop from, Stop to) {
  Node at = source(from);
  const Node target = targets_[to];
  const int map = place(at).map;
  Route route;

  // The links at which one stretch of walking ends and the next begins, last first.
  std::vector<Node> joints;
  if (place(target).map != map || !graph_.maps[map].ends.empty() || labels_[at].is_door) {
    const Departure departure{from, 0};
    Arrival arrival;
    search(held, {&departure, 1}, {&to, 1}, {&arrival, 1});
    if (arrival.cost == wall) return route;
    for (Node node = target; node != at; node = labels_[node].previous) {
      const Label& label = labels_[node];
      // A planner ignores a door that it starts on, so the step off one is a joint too.
      if (label.link != nullptr && (label.link->move.is_hop() || labels_[label.previous].shut)) {
        joints.push_back(node);
      }
    }
  }

  for (;; joints.pop_back()) {
    const Result<bool> walked =
        append_walk(held, at, joints.empty() ? target : labels_[joints.back()].previous, route.moves);
    TILEWAY_TRY(walked);
    if (!*walked) return Route{};
    if (joints.empty()) break;
    at = joints.back();
    route.moves.push_back(labels_[at].link->move);
  }
  route.status = Status::found;
  for (const Move& move : route.moves) route.cost += move.cost;
  return route;
}

}  // namespace tileway::detail::quests
