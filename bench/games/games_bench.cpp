// Batches on one thread and two, and the strategy example's frame against libtcod's paths.
#ifdef TILEWAY_HAS_TCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

#include <algorithm>
#include <cstdio>
#include <numbers>
#include <random>

#include "lands.hpp"
#include "strategy.hpp"
#include "timing.hpp"

namespace tileway::bench {
namespace {

void time_threads(const char* name, const Map& map, std::size_t count) {
  std::mt19937 random(3);
  const auto anywhere = [&] {
    return Cell{static_cast<int>(random() % map.width()), static_cast<int>(random() % map.height())};
  };
  const Planner planner = *Planner::create(map);
  std::vector<Query> queries;
  while (queries.size() < count) {
    const Cell start = anywhere();
    if (const Cell goal = anywhere(); *planner.connected(start, goal)) queries.push_back({start, goal});
  }
  const auto seconds_on = [&](int threads) {
    Batch batch = *Batch::create(map, {}, {.threads = threads});
    std::vector<Result<Path>> answers;
    return best_seconds([&] { return batch.find(queries, answers).ok(); }, 1);
  };
  const double one = seconds_on(1);
  const double two = seconds_on(2);
  std::printf("%-22s %8zu %12.3f %12.3f %8.2f\n", name, count, one * 1e3, two * 1e3, one / two);
}

#ifdef TILEWAY_HAS_TCOD
/// Its A* between the ends of this frame's new routes, all for units of one cell. Its map is made untimed.
double libtcod_seconds(const StrategyGame& game) {
  constexpr int side = StrategyGame::side;
  TCOD_Map* const map = TCOD_map_new(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) TCOD_map_set_properties(map, x, y, true, game.map().cost({x, y}) != wall);
  }
  TCOD_Path* const path = TCOD_path_new_using_map(map, std::numbers::sqrt2_v<float>);
  const auto find = [&](const StrategyGame::Unit* unit) {
    const Cell end = unit->route.empty() ? unit->at : unit->route.front();
    if (!TCOD_path_compute(path, unit->at.x, unit->at.y, end.x, end.y)) std::puts("libtcod found no path");
  };
  find(game.ordered().front());  // which warms its memory
  const double seconds = seconds_of([&] { return std::ranges::for_each(game.ordered(), find).in; });
  TCOD_path_delete(path);
  TCOD_map_delete(map);
  return seconds;
}
#endif

void time_frames() {
  constexpr int frames = 100;
  StrategyGame game(1);
  double ours = 0;
  double slowest = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const double seconds = seconds_of([&] {
      game.play_frame();
      return game.steps();
    });
    ours += seconds;
    slowest = std::max(slowest, seconds);
  }
  std::printf("\nA strategy frame on one thread: %.2f ms, and the slowest %.2f ms\n", ours / frames * 1e3,
              slowest * 1e3);
#ifdef TILEWAY_HAS_TCOD
  StrategyGame replay(1);
  double theirs = 0;
  for (int frame = 0; frame < frames; ++frame) {
    replay.play_frame();
    theirs += libtcod_seconds(replay);
  }
  std::printf("libtcod's paths alone: %.2f ms, %.1f times as long\n", theirs / frames * 1e3, theirs / ours);
#endif
}

}  // namespace
}  // namespace tileway::bench

int main() {
  using namespace tileway::bench;
  const tileway::Map land = StrategyGame(1).map();
  std::printf("%-22s %8s %12s %12s %8s\n", "Batch", "queries", "1 thread, ms", "2 threads", "ratio");
  time_threads("strategy, 512", land, 1000);
  time_threads("strategy, 512", land, 20);
  time_threads("hills, 512", hills(512).map(), 100);
  time_threads("hills, 32", hills(32).map(), 10'000);
  time_frames();
}
