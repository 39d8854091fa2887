// Runs cases.txt through the shared library's C interface.
#include <span>

#include "conformance/script.hpp"
#include "support/c_handles.hpp"

namespace tileway::conformance {
namespace {

using namespace test;

void must(tw_error error) {
  if (error != TW_OK) throw Refused();
}

tw_cell cell(Words& words) {
  return {words.integer(), words.integer()};
}
tw_rect rect(Words& words) {
  return {words.integer(), words.integer(), words.integer(), words.integer()};
}
tw_place place(Words& words) {
  return {words.integer(), cell(words)};
}

std::vector<const char*> pointers(const std::vector<std::string>& texts) {
  std::vector<const char*> list(texts.size());
  std::ranges::transform(texts, list.begin(), &std::string::c_str);
  return list;
}

struct CMover {
  tw_mover options = defaults(tw_mover_defaults);
  std::vector<tw_terrain_cost> costs;

  void read(const std::string& key, Words& words) {
    if (key == "moves") options.moves = words.integer();
    if (key == "corners") options.corners = words.among(corner_rules);
    if (key == "diagonal") options.diagonal = words.number();
    if (key == "turn_cost") options.turn_cost = words.number();
    if (key == "straight_factor") options.straight_factor = words.number();
    if (key == "fewest_turns") options.fewest_turns = true;
    if (key == "size") options.size = words.integer();
    if (key == "radius") options.radius = words.number();
    if (key == "clearance") options.clearance_distance = words.number();
    if (key == "clearance") options.clearance_cost = words.number();
    if (key == "cost") costs.push_back({words.terrain(), words.number()});
    options.costs = costs.data();
    options.cost_count = costs.size();
  }
};

struct CQuery : tw_query {
  std::vector<tw_cell> targets;
  std::vector<tw_cell> blockers;
  std::vector<tw_cell> no_stop;

  explicit CQuery(Words& words) : tw_query(defaults(tw_query_defaults)) {
    start = cell(words);
    goal_kind = TW_GOAL_ANY_OF;
    while (!words.empty()) read(words.word(), words);
    goals = targets.data();
    goal_count = targets.size();
    occupied = {blockers.data(), blockers.size(), no_stop.data(), no_stop.size()};
  }

  void read(const std::string& key, Words& words) {
    if (key == "to") targets.push_back(cell(words));
    if (key == "on_terrain")
      std::tie(goal_kind, goal_terrain) = std::pair(TW_GOAL_ON_TERRAIN, words.terrain());
    if (key == "next_to") std::tie(goal_kind, goal_area) = std::pair(TW_GOAL_NEXT_TO, rect(words));
    if (key == "within") most_distance = words.number();
    if (key == "within") least_distance = words.number();
    if (key == "facing") facing = words.among(directions);
    if (key == "blocker") blockers.push_back(cell(words));
    if (key == "no_stop") no_stop.push_back(cell(words));
    if (key == "cost_limit") cost_limit = words.number();
    nearest |= key == "nearest";
    escape |= key == "escape";
  }
};

void say(Answer& answer, const tw_path& path) {
  answer.say(tw_status_name(path.status), path.cost);
  for (const auto [x, y] : std::span(path.cells, path.count)) answer.say(x, y);
}

void say(Answer& answer, std::span<const tw_move> moves) {
  for (const tw_move& move : moves) answer.say(move.to.map, move.to.cell.x, move.to.cell.y);
}

class CRunner {
 public:
  void run(const std::string& command, Words& words, Answer& answer) {
    if (!set_up(command, words, answer) && !edit(command, words) && !ask(command, words, answer) &&
        !flood(command, words, answer) && !travel(command, words, answer) && !quest(command, words, answer)) {
      throw std::invalid_argument("there is no command " + command);
    }
  }

 private:
  void use(CMover mover) {
    CPlanner planner;
    must(tw_planner_create(map_, &mover.options, planner.out()));
    planner_ = std::move(planner);
    mover_ = std::move(mover);
  }

  bool set_up(const std::string& command, Words& words, Answer& answer) {
    CMover mover;
    CMap map;
    if (command == "map") {
      const tw_layout layout = words.among(layouts);
      const std::vector<std::string> rows = words.rest();
      std::array<tw_terrain_cost, terrain_costs.size()> costs{};
      std::ranges::transform(terrain_costs, costs.begin(),
                             [](auto entry) { return tw_terrain_cost{entry.first, entry.second}; });
      must(tw_map_from_rows(pointers(rows).data(), rows.size(), costs.data(), costs.size(), layout,
                            map.out()));
    } else if (command == "costs") {
      const tw_cell size = cell(words);
      const tw_zero zero = words.among(zero_rules);
      std::vector<double> costs;
      while (!words.empty()) costs.push_back(words.number());
      must(tw_map_from_costs(size.x, size.y, costs.data(), costs.size(), zero, TW_SQUARE, map.out()));
    } else if (command == "mover") {
      while (!words.empty()) mover.read(words.word(), words);
    } else {
      if (command == "index") bake_and_load(answer);
      return command == "index";
    }
    if (map != nullptr) map_ = std::move(map);
    use(std::move(mover));
    return true;
  }

  void bake_and_load(Answer& answer) {
    CIndex index;
    CBaked baked;
    CBytes bytes;
    must(tw_index_build(map_, &mover_.options, nullptr, index.out()));
    must(tw_baked_create(map_, baked.out()));
    must(tw_baked_add_index(baked, index));
    must(tw_bake(baked, bytes.out()));
    const std::span file(tw_bytes_data(bytes), tw_bytes_size(bytes));
    must(tw_baked_load(file.data(), file.size(), baked.out()));
    must(tw_baked_map(baked, map_.out()));
    must(tw_baked_index(baked, 0, index.out()));
    use(std::move(mover_));
    must(tw_planner_use_index(planner_, index));
    answer.say(static_cast<double>(file.size()), checksum(file));
  }

  bool edit(const std::string& command, Words& words) {
    if (command == "set_cost") {
      const tw_rect area = rect(words);
      must(tw_map_set_cost(map_, area, words.number()));
    } else if (command == "set_terrain") {
      const tw_rect area = rect(words);
      must(tw_map_set_terrain(map_, area, words.terrain()));
    } else if (command == "set_terrain_cost") {
      const int terrain = words.terrain();
      must(tw_map_set_terrain_cost(map_, terrain, words.number()));
    } else if (command == "set_thin_wall") {
      const tw_cell at = cell(words);
      must(tw_map_set_thin_wall(map_, at, words.among(directions), true));
    } else if (command == "set_one_way") {
      const tw_rect area = rect(words);
      must(tw_map_set_one_way(map_, area, words.among(directions)));
    } else if (command.ends_with("_layer")) {
      edit_layer(command, words.word().c_str(), words);
    } else {
      return false;
    }
    return true;
  }

  void edit_layer(const std::string& command, const char* layer, Words& words) {
    if (command == "add_layer") {
      std::vector<std::uint8_t> open;
      for (const char digit : words.word()) open.push_back(digit == '1' ? 1 : 0);
      must(tw_map_add_layer(map_, layer, open.data(), open.size()));
    } else if (command == "edit_layer") {
      const tw_rect area = rect(words);
      must(tw_map_edit_layer(map_, layer, area, words.flag()));
    } else {
      must(command == "enable_layer" ? tw_map_enable_layer(map_, layer, words.flag())
                                     : tw_map_remove_layer(map_, layer));
    }
  }

  bool ask(const std::string& command, Words& words, Answer& answer) {
    CPath path;
    if (command == "find") {
      const CQuery query(words);
      must(tw_planner_find_query(planner_, &query, &path));
      say(answer, path);
    } else if (command == "cost") {
      const CQuery query(words);
      must(tw_planner_cost(planner_, &query, &path.cost));
      answer.say(path.cost);
    } else if (command == "slices") {
      const int budget = words.integer();
      const CQuery query(words);
      must(tw_planner_begin(planner_, &query, nullptr));
      int steps = 0;
      for (bool over = false; !over; ++steps) must(tw_planner_step(planner_, budget, &over));
      must(tw_planner_path(planner_, &path));
      answer.say(steps);
      say(answer, path);
    } else if (command == "smooth") {
      const CQuery query(words);
      must(tw_planner_find_query(planner_, &query, &path));
      tw_polyline line{path.cells, path.capacity, 0, 0, 0};
      must(tw_planner_smooth(planner_, path.cells, path.count, nullptr, 0, &line));
      answer.say(line.length, line.cost);
      for (const auto [x, y] : std::span(line.waypoints, line.count)) answer.say(x, y);
    } else {
      if (command == "batch") run_batch(words, answer);
      return command == "batch";
    }
    return true;
  }

  void run_batch(Words& words, Answer& answer) {
    std::vector<tw_cell> starts;
    std::vector<tw_cell> goals;
    while (!words.empty()) {
      starts.push_back(cell(words));
      goals.push_back(cell(words));
    }
    CBatch batch;
    CPath path;
    must(tw_batch_create(map_, &mover_.options, nullptr, batch.out()));
    must(tw_batch_find(batch, starts.data(), goals.data(), starts.size()));
    for (size_t i = 0; i < starts.size(); ++i) {
      must(tw_batch_path(batch, i, &path));
      say(answer, path);
    }
  }

  bool flood(const std::string& command, Words& words, Answer& answer) {
    if (command == "range") {
      CRange range;
      const tw_cell start = cell(words);
      must(tw_planner_range(planner_, start, words.number(), TW_NO_DIRECTION, nullptr, range.out()));
      for (const auto [at, cost] : list_of(tw_range_cells, range)) answer.say(at.x, at.y, cost);
      return true;
    }
    if (!command.starts_with("field_")) return false;
    std::vector<tw_seed> seeds;
    while (!words.empty()) seeds.push_back({cell(words), words.number()});
    CField field;
    if (command == "field_fleeing") {
      must(tw_planner_field_fleeing(planner_, seeds.data(), seeds.size(), TW_USUAL_BOLDNESS, field.out()));
    } else {
      const auto make = command == "field_toward" ? tw_planner_field_toward : tw_planner_field_from;
      must(make(planner_, seeds.data(), seeds.size(), field.out()));
    }
    for (const double value : list_of(tw_field_values, field)) answer.say(value);
    for (const std::uint8_t way : list_of(tw_field_directions, field)) answer.say(way);
    return true;
  }

  bool travel(const std::string& command, Words& words, Answer& answer) {
    if (command == "world") {
      must(tw_world_create(&mover_.options, world_.out()));
    } else if (command == "add_map") {
      must(tw_world_add_map(world_, words.word().c_str(), map_, nullptr));
    } else if (command == "add_portal") {
      const tw_portal portal{place(words), place(words), words.number(), words.flag()};
      must(tw_world_add_portal(world_, &portal, nullptr));
    } else if (command == "route") {
      CRoute route;
      const tw_place from = place(words);
      must(tw_world_route(world_, from, place(words), route.out()));
      answer.say(tw_status_name(tw_route_status(route)), tw_route_cost(route));
      say(answer, list_of(tw_route_moves, route));
    } else if (command == "walk") {
      must(tw_walk_begin(world_, quest_, walk_.out()));
    } else if (command == "next") {
      for (int left = words.integer(); left > 0; --left) {
        tw_event event;
        must(tw_walk_next(walk_, &event));
        answer.say(event_kinds.begin()[event.kind], event.at.map, event.at.cell.x, event.at.cell.y,
                   event.cell_cost, event.leg_cost, event.total);
      }
    } else {
      return false;
    }
    return true;
  }

  bool quest(const std::string& command, Words& words, Answer& answer) {
    if (command == "quest") {
      must(tw_quest_create(place(words), quest_.out()));
      if (!words.empty()) must(tw_quest_set_end(quest_, place(words)));
    } else if (command == "objective") {
      const std::string name = words.word();
      const tw_place at = place(words);
      const std::vector<std::string> after = words.rest();
      const std::vector<const char*> names = pointers(after);
      const tw_objective objective{name.c_str(), names.data(), names.size(), at};
      must(tw_quest_add_objective(quest_, &objective));
    } else if (command == "door") {
      const tw_place at = place(words);
      const tw_door door{words.word().c_str(), at};
      must(tw_quest_add_door(quest_, &door));
    } else if (command == "plan") {
      CPlan plan;
      must(tw_plan_quest(world_, quest_, plan.out()));
      answer.say(tw_status_name(tw_plan_status(plan)), tw_plan_cost(plan), tw_plan_optimal(plan));
      for (const tw_leg& leg : list_of(tw_plan_legs, plan)) {
        answer.say(leg.to, leg.cost);
        say(answer, {leg.moves, leg.move_count});
      }
      for (const char* const missed : list_of(tw_plan_out_of_reach, plan)) answer.say(missed);
    } else {
      return false;
    }
    return true;
  }

  CMap map_;
  CMover mover_;
  CPlanner planner_;
  CWorld world_;
  CQuest quest_;
  CWalk walk_;
};

}  // namespace
}  // namespace tileway::conformance

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a malformed script may end the run
  return tileway::conformance::run_script<tileway::conformance::CRunner>(argc, argv);
}
