// Quests and routes, timed in floods of a textbook Dijkstra.
//
//     quest_bench [QUEST_FILE...]
//
// Every run starts cold: it builds its maps from arrays of costs, joins them in a new world and plans.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

#include "lands.hpp"
#include "support/make_world.hpp"
#include "textbook.hpp"
#include "tileway/io/quest_file.hpp"
#include "tileway/tileway.hpp"
#include "timing.hpp"

namespace tileway::bench {
namespace {

struct Case {
  std::string name;
  Mover mover{};
  std::vector<Land> lands{};
  std::vector<Portal> portals{};
  Quest quest{};

  [[nodiscard]] World world() const { return test::make_world(mover, lands, portals); }
};

/// "Again" is the same plan on a world that has made it before. The flood is of the start's map.
void measure(const Case& each) {
  const Land& land = each.lands[each.quest.start.map];
  const double flood = best_seconds([&] {
    return textbook_flood(land.width, land.height, land.costs, each.quest.start.cell, each.mover.moves);
  });
  const double cold = best_seconds([&] { return plan_quest(each.world(), each.quest)->cost; });
  const World world = each.world();
  const Plan plan = *plan_quest(world, each.quest);
  const double again = best_seconds([&] { return plan_quest(world, each.quest)->cost; });
  const std::string outcome(plan.optimal ? "proven" : name(plan.status));
  std::printf("%10.3f %10.3f %8.1f %10.3f %10.0f %-7s %s\n", flood * 1e3, cold * 1e3, cold / flood,
              again * 1e3, plan.cost, outcome.c_str(), each.name.c_str());
}

Case from_file(const std::string& path) {
  const io::QuestFile file = *io::read_quest(path);
  Case made{path, file.world.mover(), {}, *file.world.portals(), file.quest};
  for (int number = 0; number < file.world.map_count(); ++number) {
    const Map map = *file.world.map(number);
    Land& land = made.lands.emplace_back(Land{map.width(), map.height()});
    for (int y = 0; y < land.height; ++y) {
      for (int x = 0; x < land.width; ++x) land.costs.push_back(map.cost({x, y}));
    }
  }
  return made;
}

class Maker {
 public:
  /// Scattered objectives on squares of `patch` cells that cost from 1 to 9.
  Case tour(int side, int patch, int objectives) {
    Case made{std::to_string(objectives) + " objectives, " + std::to_string(side) + " x " +
              std::to_string(side) + ", patches of " + std::to_string(patch)};
    made.lands = {land(side, patch)};
    const auto anywhere = [&] { return Place{0, {below(side / 2) * 2, below(side / 2) * 2}}; };
    made.quest.start = anywhere();
    for (int number = 0; number < objectives; ++number) {
      made.quest.objectives.push_back({std::to_string(number), anywhere()});
    }
    return made;
  }

  /// 8 x 8 rooms. The ways east, and south along the west edge, are open; each other way south is a shortcut
  /// whose door needs one of the first 16 objectives.
  Case rooms(int objectives) {
    constexpr int room = 16;
    constexpr int side = 8 * room;
    Case made = tour(side, 4, objectives);
    made.name += ", 16 keys to 49 shortcuts";
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const bool gap = x % room == room / 2 || y % room == room / 2;
        if (!gap && (x % room == room - 1 || y % room == room - 1)) made.lands[0].costs[y * side + x] = wall;
        if (gap && y % room == room - 1 && x > room && y < side - 1) {
          made.quest.doors.push_back({{0, {x, y}}, std::to_string(made.quest.doors.size() % 16)});
        }
      }
    }
    return made;
  }

  /// 20 x 20 maps with four portals across each border, and a route that goes `far` maps east and south.
  Case continent(int far) {
    constexpr int across = 20;
    constexpr int side = 64;
    Case made{"route " + std::to_string(2 * far) + " maps away, among 400 of 64 x 64 with 3,040 portals"};
    for (int map = 0; map < across * across; ++map) {
      made.lands.push_back(land(side, 4));
      for (int along = side / 8; along < side; along += side / 4) {
        if (map % across > 0) made.portals.push_back({{map, {0, along}}, {map - 1, {side - 1, along}}, 1});
        if (map >= across) made.portals.push_back({{map, {along, 0}}, {map - across, {along, side - 1}}, 1});
      }
    }
    made.quest = {.start = {0, {30, 30}}, .end = Place{far * (across + 1), {30, 30}}};
    return made;
  }

 private:
  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

  Land land(int side, int patch) {
    Land made{side, side};
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const bool corner = x % patch == 0 && y % patch == 0;
        made.costs.push_back(corner ? 1 + below(9) : made.costs[(y - y % patch) * side + x - x % patch]);
      }
    }
    return made;
  }

  std::mt19937 random_{1};
};

}  // namespace
}  // namespace tileway::bench

int main(int argc, char** argv) try {
  using tileway::bench::measure;
  std::puts("  flood ms    cold ms   floods   again ms       cost");
  for (const std::string& file : std::vector<std::string>(argv + 1, argv + argc)) {
    measure(tileway::bench::from_file(file));
  }
  if (argc > 1) return 0;
  tileway::bench::Maker maker;
  for (const auto& each : {maker.tour(512, 1, 16), maker.tour(512, 16, 16), maker.rooms(16), maker.rooms(200),
                           maker.tour(32, 4, 200), maker.continent(2), maker.continent(19)}) {
    measure(each);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
