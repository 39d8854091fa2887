// Edits, every kind of query, indexes and quests, hashed bit for bit. The hash must not depend on the
// platform or on the arguments.
//
//   scripted_run THREADS SLICE [FILE]
//
// FILE is a baked file for the run to use in place of its own first one. If it is missing, that one is saved.
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <string>

#include "support/random.hpp"
#include "tileway/tileway.hpp"

namespace tileway::test {
namespace {

/// FNV-1a, a word at a time, with the high bits folded back in.
class Hash {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (mix(values), ...);
  }
  [[nodiscard]] std::uint64_t value() const { return state_; }

 private:
  void mix(double number) {
    state_ = (state_ ^ std::bit_cast<std::uint64_t>(number)) * 0x100000001B3U;
    state_ ^= state_ >> 29U;
  }
  void mix(std::byte byte) { add(std::to_integer<int>(byte)); }
  void mix(Cell cell) { add(cell.x, cell.y); }
  void mix(const Reach& reach) { add(reach.cell, reach.cost); }
  void mix(const Path& path) { add(static_cast<int>(path.status), path.cost, path.cells); }
  void mix(const Move& move) { add(move.to.map, move.to.cell, move.cost); }
  void mix(const Leg& leg) { add(leg.objective, leg.total, leg.moves); }
  void mix(const Field& field) { add(field.values(), field.directions()); }
  void mix(const std::ranges::range auto& items) {
    for (const auto& item : items) mix(item);
  }

  std::uint64_t state_ = 0xCBF29CE484222325U;
};

// Two draws are never arguments of one call, since compilers evaluate those in different orders.
class Script {
 public:
  Script(int threads, int slice, std::filesystem::path file)
      : threads_(threads), slice_(slice), file_(std::move(file)) {}

  std::uint64_t run() {
    for (const int terrains : {1, 5}) {
      for (const Mover& mover : movers()) explore(draw_map(terrains, Layout::square), mover);
      explore(draw_map(terrains, Layout::hex_odd_rows), {});
      explore(draw_map(terrains, Layout::staggered_even_columns), {.turns = {.cost = 0.3}});
      use_index(draw_map(terrains, Layout::square));
      for (const int objectives : {9, 40}) go_on_quest(terrains, objectives);
    }
    return hash_.value();
  }

 private:
  static constexpr int width = 120;
  static constexpr int height = 70;

  static std::vector<Mover> movers() {
    return {{},
            {.moves = Moves::four, .turns = {.fewest = true}},
            {.corners = Corners::always, .diagonal = 1.4},
            {.corners = Corners::one, .turns = {0.7, 0.9}},
            {.costs = {{2, 0}, {3, 1e8}}, .size = 2},
            {.radius = 0.8, .clearance = {2.5, 3}}};
  }

  Cell any_cell() { return {random_.below(width), random_.below(height)}; }
  Rect any_rect(int side) {
    return {random_.below(width - side), random_.below(height - side), 1 + random_.below(side),
            1 + random_.below(side)};
  }
  Cell open_cell(const Map& map) {
    Cell cell = any_cell();
    while (map.cost(cell) == wall) cell = any_cell();
    return cell;
  }

  Map draw_map(int terrains, Layout layout) {
    const std::vector<Terrain> floor(std::size_t{width} * height, 1);
    Map map = *Map::from_terrain(width, height, floor,
                                 {{0, wall}, {1, 1}, {2, 0.1}, {3, 2.7}, {4, 9}, {5, 1.0 / 3}}, layout);
    for (int patch = 0; patch < 260; ++patch) {
      const auto terrain = static_cast<Terrain>(patch < 120 ? 1 + random_.below(terrains) : 0);
      map.set_terrain(any_rect(terrain == 0 ? 5 : 14), terrain).value();
    }
    return map;
  }

  void edit(Map& map, int round) {
    map.set_cost(any_rect(6), round % 2 == 0 ? wall : 1).value();
    map.edit_layer("doors", any_rect(9), round % 3 == 0).value();
    if (round < 3) return;
    map.set_one_way(any_rect(4), Direction::down_right).value();
    map.set_thin_wall(any_cell(), map.layout() == Layout::square ? Direction::up : Direction::up_left)
        .value();
  }

  Query any_query(const Map& map) {
    Query query{open_cell(map), any_cell()};
    if (random_.percent(15)) query.goal = Goal::any_of({any_cell(), any_cell(), any_cell()});
    if (random_.percent(15)) query.goal = query.goal.within(7.5, 2);
    if (random_.percent(10)) query.goal = Goal::next_to(any_rect(4));
    if (random_.percent(10)) query.goal = Goal::on_terrain(4);
    if (random_.percent(20)) query.occupied = {{any_cell(), any_cell(), any_cell()}, {any_cell()}};
    if (random_.percent(10)) query.cost_limit = 40;
    query.nearest = random_.percent(40);
    query.escape = random_.percent(40);
    return query;
  }

  void explore(Map map, const Mover& mover) {
    map.add_layer("doors").value();
    Planner planner = *Planner::create(map, mover);
    Batch batch = *Batch::create(map, mover, {.threads = threads_});
    for (int round = 0; round < 5; ++round) {
      edit(map, round);
      std::vector<Query> queries(10);
      for (Query& query : queries) query = any_query(map);
      for (const Result<Path>& path : *batch.find(queries)) hash_.add(*path);

      planner.begin(any_query(map)).value();
      while (!*planner.step(slice_)) {
      }
      hash_.add(*planner.path());
      inspect(planner, map);
    }
    if (mover.turns.cost > 0) return;
    const std::vector<Seed> seeds = {{open_cell(map), 0}, {open_cell(map), -3.3}};
    hash_.add(*planner.field_toward(seeds), *planner.field_from(seeds), *planner.field_fleeing(seeds));
  }

  void inspect(Planner& planner, const Map& map) {
    const std::vector<Cell> cells = {open_cell(map), open_cell(map), open_cell(map)};
    const Path path = *planner.find(cells[0], cells[1]);
    const Range range = *planner.range({cells[2], 11});
    hash_.add(path, range.cells(), *planner.cost_matrix(cells, cells), *planner.connected(cells[0], cells[2]),
              *planner.would_disconnect(any_rect(20), cells[0], cells[1]),
              *planner.line_of_sight(cells[1], cells[2]));
    if (!path.found()) return;
    const Polyline line = *planner.smooth(path.cells);
    hash_.add(line.waypoints, line.length, line.cost);
  }

  void use_index(const Map& map) {
    const Baked own{map, {*Index::build(map, {}, {.threads = threads_})}};
    if (!file_.empty() && !std::filesystem::exists(file_)) save_baked(file_, own).value();
    const std::vector<std::byte> bytes = *bake(own);
    const Baked loaded = file_.empty() ? *load_baked(bytes) : *load_baked(file_);
    file_.clear();
    hash_.add(bytes, *bake(loaded));
    Planner planner = *Planner::create(loaded.map);
    planner.use_index(loaded.indexes.at(0)).value();
    for (int i = 0; i < 200; ++i) {
      const Path path = *planner.find({open_cell(map), open_cell(map)});
      hash_.add(path, path.answered_by == AnsweredBy::index);
    }
  }

  void go_on_quest(int terrains, int objectives) {
    World world = *World::create();
    std::vector<Map> maps;
    for (const char* const name : {"town", "cave", "tower"}) {
      static_cast<void>(*world.add_map(name, maps.emplace_back(draw_map(terrains, Layout::square))));
    }
    const auto place = [&](int map) { return Place{map % 3, open_cell(maps[map % 3])}; };
    for (int i = 0; i < 7; ++i)
      static_cast<void>(*world.add_portal({place(i), place(i + 1), 0.1 * i, i > 3}));
    Quest quest{place(0)};
    for (int i = 0; i < objectives; ++i) {
      quest.objectives.push_back({std::to_string(i), place(i)});
      if (i % 4 == 3) quest.objectives.back().after = {std::to_string(i - 2)};
    }
    quest.doors = {{place(1), "0"}, {place(2), "1"}};
    const Plan plan = *plan_quest(world, quest);
    hash_.add(plan.cost, plan.legs, world.route(quest.start, place(2))->moves);
    if (!plan.found()) throw std::runtime_error("the script's quest cannot be finished");

    Walk walk = *Walk::begin(world, quest);
    for (int move = 0; move < 150; ++move) {
      if (move == 60) maps[walk.position().map].set_terrain_cost(1, 1.25).value();
      const Event event = *walk.next();
      hash_.add(event.at.cell, event.total);
    }
  }

  int threads_;
  int slice_;
  std::filesystem::path file_;
  Random random_{2024};
  Hash hash_;
};

}  // namespace
}  // namespace tileway::test

int main(int argc, char** argv) try {
  if (argc < 3) throw std::invalid_argument("usage: scripted_run THREADS SLICE [FILE]");
  tileway::test::Script script(std::stoi(argv[1]), std::stoi(argv[2]), argc > 3 ? argv[3] : "");
  std::printf("hash %016" PRIx64 "\n", script.run());
} catch (const std::exception& fault) {
  std::printf("%s\n", fault.what());
  return 1;
}
