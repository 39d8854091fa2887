// Runs cases.txt through the C++ interface.
#include <optional>

#include "conformance/script.hpp"
#include "tileway/tileway.hpp"

namespace tileway::conformance {
namespace {

template <class T>
T must(Result<T> result) {
  if (!result) throw Refused();
  return std::move(*result);
}
void must(const Result<>& result) {
  if (!result) throw Refused();
}

Cell cell(Words& words) {
  return {words.integer(), words.integer()};
}
Rect rect(Words& words) {
  return {words.integer(), words.integer(), words.integer(), words.integer()};
}
Place place(Words& words) {
  return {words.integer(), cell(words)};
}
std::optional<Direction> direction(Words& words) {
  const int number = words.among(directions);
  return number < 8 ? std::optional(static_cast<Direction>(number)) : std::nullopt;
}

Mover read_mover(Words& words) {
  Mover mover;
  while (!words.empty()) {
    const std::string key = words.word();
    if (key == "moves") mover.moves = static_cast<Moves>(words.integer());
    if (key == "corners") mover.corners = words.among<Corners>(corner_rules);
    if (key == "diagonal") mover.diagonal = words.number();
    if (key == "turn_cost") mover.turns.cost = words.number();
    if (key == "straight_factor") mover.turns.straight_factor = words.number();
    if (key == "fewest_turns") mover.turns.fewest = true;
    if (key == "size") mover.size = words.integer();
    if (key == "radius") mover.radius = words.number();
    if (key == "clearance") mover.clearance = {words.number(), words.number()};
    if (key == "cost") mover.costs.insert({words.terrain(), words.number()});
  }
  return mover;
}

Query read_query(Words& words) {
  Query query{cell(words)};
  std::vector<Cell> goals;
  std::pair<double, double> within;
  while (!words.empty()) {
    const std::string key = words.word();
    if (key == "to") goals.push_back(cell(words));
    if (key == "on_terrain") query.goal = Goal::on_terrain(words.terrain());
    if (key == "next_to") query.goal = Goal::next_to(rect(words));
    if (key == "within") within = {words.number(), words.number()};
    if (key == "facing") query.facing = direction(words);
    if (key == "blocker") query.occupied.blockers.push_back(cell(words));
    if (key == "no_stop") query.occupied.no_stop.push_back(cell(words));
    if (key == "cost_limit") query.cost_limit = words.number();
    query.nearest |= key == "nearest";
    query.escape |= key == "escape";
  }
  if (!goals.empty()) query.goal = Goal::any_of(goals);
  query.goal = query.goal.within(within.first, within.second);
  return query;
}

void say(Answer& answer, const Path& path) {
  answer.say(name(path.status), path.cost);
  for (const auto [x, y] : path.cells) answer.say(x, y);
}

void say(Answer& answer, const std::vector<Move>& moves) {
  for (const Move& move : moves) answer.say(move.to.map, move.to.cell.x, move.to.cell.y);
}

class CppRunner {
 public:
  void run(const std::string& command, Words& words, Answer& answer) {
    if (!set_up(command, words, answer) && !edit(command, words) && !ask(command, words, answer) &&
        !flood(command, words, answer) && !travel(command, words, answer)) {
      throw std::invalid_argument("there is no command " + command);
    }
  }

 private:
  void use(const Map& map, const Mover& mover) {
    planner_ = must(Planner::create(map, mover));
    map_ = map;
    mover_ = mover;
  }

  bool set_up(const std::string& command, Words& words, Answer& answer) {
    if (command == "map") {
      const auto layout = words.among<Layout>(layouts);
      use(must(Map::from_rows(words.rest(), {terrain_costs.begin(), terrain_costs.end()}, layout)), {});
    } else if (command == "costs") {
      const Cell size = cell(words);
      const auto zero = words.among<Zero>(zero_rules);
      std::vector<double> costs;
      while (!words.empty()) costs.push_back(words.number());
      use(must(Map::from_costs(size.x, size.y, costs, zero)), {});
    } else if (command == "mover") {
      use(*map_, read_mover(words));
    } else if (command == "index") {
      const std::vector<std::byte> bytes = must(bake({*map_, {must(Index::build(*map_, mover_))}}));
      const Baked loaded = must(load_baked(bytes));
      use(loaded.map, mover_);
      must(planner_->use_index(loaded.indexes.at(0)));
      answer.say(static_cast<double>(bytes.size()), checksum(bytes));
    } else {
      return false;
    }
    return true;
  }

  bool edit(const std::string& command, Words& words) {
    if (command == "set_cost") {
      const Rect area = rect(words);
      must(map_->set_cost(area, words.number()));
    } else if (command == "set_terrain") {
      const Rect area = rect(words);
      must(map_->set_terrain(area, words.terrain()));
    } else if (command == "set_terrain_cost") {
      const Terrain terrain = words.terrain();
      must(map_->set_terrain_cost(terrain, words.number()));
    } else if (command == "set_thin_wall") {
      const Cell at = cell(words);
      must(map_->set_thin_wall(at, *direction(words)));
    } else if (command == "set_one_way") {
      const Rect area = rect(words);
      must(map_->set_one_way(area, direction(words)));
    } else if (command.ends_with("_layer")) {
      edit_layer(command, words.word(), words);
    } else {
      return false;
    }
    return true;
  }

  void edit_layer(const std::string& command, const std::string& layer, Words& words) {
    if (command == "add_layer") {
      std::vector<std::uint8_t> open;
      for (const char digit : words.word()) open.push_back(digit == '1' ? 1 : 0);
      must(map_->add_layer(layer, open));
    } else if (command == "edit_layer") {
      const Rect area = rect(words);
      must(map_->edit_layer(layer, area, words.flag()));
    } else {
      must(command == "enable_layer" ? map_->enable_layer(layer, words.flag()) : map_->remove_layer(layer));
    }
  }

  bool ask(const std::string& command, Words& words, Answer& answer) {
    if (command == "find") {
      say(answer, must(planner_->find(read_query(words))));
    } else if (command == "cost") {
      answer.say(must(planner_->cost(read_query(words))));
    } else if (command == "slices") {
      const int budget = words.integer();
      must(planner_->begin(read_query(words)));
      int steps = 1;
      while (!must(planner_->step(budget))) ++steps;
      answer.say(steps);
      say(answer, must(planner_->path()));
    } else if (command == "smooth") {
      const Polyline line = must(planner_->smooth(must(planner_->find(read_query(words))).cells));
      answer.say(line.length, line.cost);
      for (const auto [x, y] : line.waypoints) answer.say(x, y);
    } else if (command == "batch") {
      std::vector<Query> queries;
      while (!words.empty()) queries.push_back({cell(words), cell(words)});
      for (Result<Path>& path : must(must(Batch::create(*map_, mover_)).find(queries)))
        say(answer, must(std::move(path)));
    } else {
      return false;
    }
    return true;
  }

  bool flood(const std::string& command, Words& words, Answer& answer) {
    if (command == "range") {
      const Range range = must(planner_->range({cell(words), words.number()}));
      for (const auto [at, cost] : range.cells()) answer.say(at.x, at.y, cost);
      return true;
    }
    if (!command.starts_with("field_")) return false;
    std::vector<Seed> seeds;
    while (!words.empty()) seeds.push_back({cell(words), words.number()});
    const Field field = must(command == "field_toward" ? planner_->field_toward(seeds)
                             : command == "field_from" ? planner_->field_from(seeds)
                                                       : planner_->field_fleeing(seeds));
    for (const double value : field.values()) answer.say(value);
    for (const std::uint8_t way : field.directions()) answer.say(way);
    return true;
  }

  bool travel(const std::string& command, Words& words, Answer& answer) {
    if (command == "world") {
      world_ = must(World::create(mover_));
    } else if (command == "add_map") {
      must(world_->add_map(words.word(), *map_));
    } else if (command == "add_portal") {
      must(world_->add_portal({place(words), place(words), words.number(), words.flag()}));
    } else if (command == "route") {
      const Place from = place(words);
      const Route route = must(world_->route(from, place(words)));
      answer.say(name(route.status), route.cost);
      say(answer, route.moves);
    } else if (command == "quest") {
      quest_ = {place(words)};
      if (!words.empty()) quest_.end = place(words);
    } else if (command == "objective") {
      quest_.objectives.push_back({words.word(), place(words), words.rest()});
    } else if (command == "door") {
      quest_.doors.push_back({place(words), words.word()});
    } else if (command == "plan") {
      plan(answer);
    } else if (command == "walk") {
      walk_ = must(Walk::begin(*world_, quest_));
    } else if (command == "next") {
      for (int left = words.integer(); left > 0; --left) {
        const Event event = must(walk_->next());
        answer.say(name(event.kind), event.at.map, event.at.cell.x, event.at.cell.y, event.cell_cost,
                   event.leg_cost, event.total);
      }
    } else {
      return false;
    }
    return true;
  }

  void plan(Answer& answer) const {
    const Plan plan = must(plan_quest(*world_, quest_));
    answer.say(name(plan.status), plan.cost, plan.optimal);
    for (const Leg& leg : plan.legs) {
      answer.say(leg.to, leg.cost);
      say(answer, leg.moves);
    }
    for (const std::string& missed : plan.out_of_reach) answer.say(missed);
  }

  std::optional<Map> map_;
  Mover mover_;
  std::optional<Planner> planner_;
  std::optional<World> world_;
  Quest quest_;
  std::optional<Walk> walk_;
};

}  // namespace
}  // namespace tileway::conformance

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a malformed script may end the run
  return tileway::conformance::run_script<tileway::conformance::CppRunner>(argc, argv);
}
