// Each kind of single query, beside its baseline.
//
//     engine_bench [GROUP] [MAP_FILE...]
//
// GROUP is paths, options, turns, floods, edits or sizes. Without files it generates maps of 512 x 512.
#include <cstdio>
#include <functional>
#include <map>
#include <string>

#include "lands.hpp"
#include "textbook.hpp"
#include "tileway/io.hpp"
#include "timing.hpp"

#ifdef TILEWAY_HAS_TCOD
#include <libtcod/path.h>
#endif

namespace tileway::bench {
namespace {

constexpr double patience = 0.03;

/// Prints a time, and how many times as fast as the baseline it is.
void report(const char* what, double seconds, const char* baseline, double baseline_seconds) {
  std::printf("  %-22s %11.2f us %9.2fx %s\n", what, seconds * 1e6, baseline_seconds / seconds, baseline);
}

/// Pairs that a unit of size 2 can walk between, if the map has any, so that all movers get the same.
std::vector<Query> random_queries(const Land& land, std::size_t count) {
  std::mt19937 random(1);
  std::vector<Query> queries;
  for (const int size : {2, 1}) {
    const Planner planner = *Planner::create(land.map(), {.size = size});
    for (int tries = 0; tries < 100'000 && queries.size() < count; ++tries) {
      const Cell start = land.any_cell(random);
      const Cell goal = land.any_cell(random);
      if (start != goal && *planner.connected(start, goal)) queries.push_back({start, goal});
    }
  }
  return queries;
}

template <class Answer>
double per_query(const std::vector<Query>& queries, Answer answer) {
  const auto all = [&] {
    double total = 0;
    for (const Query& query : queries) total += answer(query);
    return total;
  };
  return best_seconds(all, patience) / static_cast<double>(queries.size());
}

double time_planner(const Map& map, const Mover& mover, const std::vector<Query>& queries) {
  Planner planner = *Planner::create(map, mover);
  Path path;
  return per_query(queries, [&](const Query& query) {
    planner.find(query, path).value();
    return path.cost;
  });
}

double time_textbook(const Land& land, Turns turns, const std::vector<Query>& queries) {
  TextbookAStar search(land.width, land.height, land.costs, turns);
  std::vector<Cell> cells;
  return per_query(
      queries, [&](const Query& query) { return search.find(query.start, query.goal.cells()[0], cells); });
}

void paths(const Land& land) {
  const std::vector<Query> queries = random_queries(land, 20);
  const double textbook = time_textbook(land, {}, queries);
  report("path", time_planner(land.map(), {}, queries), "textbook A*", textbook);
  report("on hexes", time_planner(land.map(Layout::hex_odd_rows), {}, queries), "textbook A* on squares",
         textbook);
}

void options(const Land& land) {
  Map map = land.map();
  const bool is_quick = time_planner(map, {}, random_queries(land, 3)) < 1e-3;
  const std::vector<Query> queries = random_queries(land, is_quick ? 200 : 10);
  const double plain = time_planner(map, {}, queries);
  const auto against_plain = [&](const char* what, double seconds) {
    report(what, seconds, "a plain query", plain);
  };
  const auto with = [&](const std::function<void(Query&, const Path&)>& change) {
    std::vector<Query> changed = queries;
    Planner planner = *Planner::create(map);
    for (Query& query : changed) change(query, *planner.find(query));
    return time_planner(map, {}, changed);
  };
  against_plain("4 moves", time_planner(map, {.moves = Moves::four}, queries));
  against_plain("corners one", time_planner(map, {.corners = Corners::one}, queries));
  against_plain("corners always", time_planner(map, {.corners = Corners::always}, queries));
  against_plain("size 2", time_planner(map, {.size = 2}, queries));
  against_plain("within 5", with([](Query& query, const Path&) { query.goal = query.goal.within(5); }));
  against_plain("5 blockers on the way", with([](Query& query, const Path& path) {
                  for (std::size_t i = 1; i <= 5; ++i)
                    query.occupied.blockers.push_back(path.cells[i * (path.cells.size() - 1) / 6]);
                }));
  std::mt19937 random(2);
  if (std::ranges::count(land.costs, wall) > 0) {
    against_plain("nearest to a wall", with([&](Query& query, const Path&) {
                    do query.goal = land.any_cell(random);
                    while (map.cost(query.goal.cells()[0]) != wall);
                    query.nearest = true;
                  }));
  }

  Planner planner = *Planner::create(map);
  against_plain("slices of 1000", per_query(queries, [&](const Query& query) {
                  planner.begin(query).value();
                  while (!*planner.step(1000)) {
                  }
                  return planner.path()->cost;
                }));
  for (const char* name : {"fog", "roofs", "tunnels"}) map.add_layer(name).value();
  against_plain("three layers", time_planner(map, {}, queries));
}

void turns(const Land& land) {
  const std::vector<Query> queries = random_queries(land, 8);
  const auto compare = [&](const char* what, Turns turns) {
    report(what, time_planner(land.map(), {.turns = turns}, queries), "textbook A* with headings",
           time_textbook(land, turns, queries));
  };
  compare("turn cost 2", {.cost = 2});
  compare("straight factor 0.8", {.straight_factor = 0.8});
  compare("fewest turns", {.fewest = true});
}

void floods(const Land& land) {
  const std::vector<Query> queries = random_queries(land, 2);
  Planner planner = *Planner::create(land.map());
  const double textbook = per_query(queries, [&](const Query& query) {
    return textbook_flood(land.width, land.height, land.costs, query.start, Moves::eight)[0];
  });
  const double field = per_query(queries, [&](const Query& query) {
    return planner.field_toward(std::array{Seed{query.start}})->values()[0];
  });
  report("field", field, "textbook flood", textbook);
#ifdef TILEWAY_HAS_TCOD
  const auto entering = [](int, int, int x, int y, void* data) {
    const Land& of = *static_cast<const Land*>(data);
    const double cost = of.costs[(y * of.width) + x];
    return cost == wall ? 0.F : static_cast<float>(cost);
  };
  Land copy = land;
  const TCOD_dijkstra_t tcod = TCOD_dijkstra_new_using_function(land.width, land.height, entering, &copy,
                                                                std::numbers::sqrt2_v<float>);
  report("field", field, "libtcod", per_query(queries, [&](const Query& query) {
           TCOD_dijkstra_compute(tcod, query.start.x, query.start.y);
           return 0;
         }));
  TCOD_dijkstra_delete(tcod);
#endif
  report("flee field",
         per_query(queries,
                   [&](const Query& query) {
                     return planner.field_fleeing(std::array{Seed{query.start}})->values()[0];
                   }),
         "textbook flood", textbook);

  // All in one corner, so that the search has far to go.
  std::vector<Cell> goals(4096);
  for (int i = 0; i < 4096; ++i) goals[i] = {i % 64 % land.width, i / 64 % land.height};
  std::vector<Query> to_many = queries;
  for (Query& query : to_many) query.goal = Goal::any_of(goals);
  report("4096 goals", time_planner(land.map(), {}, to_many), "textbook flood", textbook);
}

void edits(const Land& land) {
  const double set_up = best_seconds([&] { return Planner::create(land.map()).ok(); }, patience);
  Map map = land.map();
  Planner planner = *Planner::create(map);
  for (const Query& query : random_queries(land, 100)) benchmark::DoNotOptimize(planner.find(query));
  const auto bytes = static_cast<double>(map.memory_bytes() + planner.memory_bytes());

  // Each random cell is turned from wall to floor or back, and then restored.
  std::mt19937 random(3);
  std::vector<double> times;
  for (int i = 0; i < 2000; ++i) {
    const Cell cell = land.any_cell(random);
    const double old = map.cost(cell);
    for (const double cost : {old == wall ? 1 : wall, old})
      times.push_back(seconds_of([&] { return map.set_cost(cell, cost).ok(); }));
  }
  std::ranges::sort(times);
  std::printf("  set-up %.2f ms, %.1f bytes a cell\n", set_up * 1e3,
              bytes / static_cast<double>(land.costs.size()));
  report("median edit", times[times.size() / 2], "set-up", set_up);
  report("slowest edit", times.back(), "set-up", set_up);
}

/// Short queries and small ranges in the same corner of a small map and of a huge one.
void sizes(Land (*kind)(int)) {
  const Land small = kind(64);
  const Map huge = kind(4096).map();
  const std::vector<Query> queries = random_queries(small, 200);
  std::vector<Query> near;
  for (const Query& query : queries) {
    if (distance(query.start, query.goal.cells()[0]) < 24) near.push_back(query);
  }
  report("short path on 4096", time_planner(huge, {}, near), "on 64", time_planner(small.map(), {}, near));
  const auto time_range = [&](const Map& map) {
    Planner planner = *Planner::create(map);
    return per_query(queries, [&](const Query& query) {
      return static_cast<double>(planner.range({query.start, 8})->cells().size());
    });
  };
  report("range of 8 on 4096", time_range(huge), "on 64", time_range(small.map()));
}

Land read_land(const std::string& file) {
  const Map map = *io::read_map(file);
  Land land{map.width(), map.height()};
  for (int i = 0; i < land.width * land.height; ++i)
    land.costs.push_back(map.cost({i % land.width, i / land.width}));
  return land;
}

void run(std::vector<std::string> arguments) {
  const std::map<std::string, void (*)(const Land&)> groups = {
      {"paths", paths}, {"options", options}, {"turns", turns}, {"floods", floods}, {"edits", edits}};
  const std::vector<std::pair<std::string, Land (*)(int)>> kinds = {{"caves", caves},
                                                                    {"scattered trees", scattered_trees},
                                                                    {"rooms", rooms},
                                                                    {"terrain", terrain},
                                                                    {"hills", hills}};
  std::string wanted;
  if (!arguments.empty() && (groups.contains(arguments[0]) || arguments[0] == "sizes")) {
    wanted = arguments[0];
    arguments.erase(arguments.begin());
  }
  const auto measure = [&](const std::string& title, const Land& land) {
    std::printf("%s\n", title.c_str());
    for (const auto& [group, measure_group] : groups) {
      if (wanted.empty() || wanted == group) measure_group(land);
    }
  };
  for (const std::string& file : arguments) measure(file, read_land(file));
  for (const auto& [title, kind] : arguments.empty() ? std::span(kinds) : std::span(kinds).first(0)) {
    measure(title, kind(512));
    if (wanted.empty() || wanted == "sizes") sizes(kind);
  }
}

}  // namespace
}  // namespace tileway::bench

int main(int count, char** words) try {
  tileway::bench::run({words + 1, words + count});
} catch (const std::exception& error) {
  std::fprintf(stderr, "engine_bench: %s\n", error.what());
  return 2;
}
