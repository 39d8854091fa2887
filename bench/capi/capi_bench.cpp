// What the C interface adds to the same queries in C++, one at a time and in a batch.
#include <cstdio>

#include "lands.hpp"
#include "support/c_handles.hpp"
#include "timing.hpp"

namespace tileway::bench {
namespace {

void compare(int side, std::size_t count) {
  const Land land = caves(side);
  const Map map = land.map();
  Planner planner = *Planner::create(map);
  Batch batch = *Batch::create(map, {}, {.threads = 1});

  test::CMap c_map;
  test::CPlanner c_planner;
  test::CBatch c_batch;
  tw_batch_options one_thread = test::defaults(tw_batch_options_defaults);
  one_thread.threads = 1;
  tw_map_from_costs(side, side, land.costs.data(), land.costs.size(), TW_ZERO_REFUSE, TW_SQUARE, c_map.out());
  tw_planner_create(c_map, nullptr, c_planner.out());
  tw_batch_create(c_map, nullptr, &one_thread, c_batch.out());

  std::mt19937 random(1);
  std::vector<Query> queries;
  std::vector<tw_cell> starts;
  std::vector<tw_cell> goals;
  while (queries.size() < count) {
    const Cell start = land.any_cell(random);
    const Cell goal = land.any_cell(random);
    if (!*planner.connected(start, goal)) continue;
    queries.push_back({start, goal});
    starts.push_back({start.x, start.y});
    goals.push_back({goal.x, goal.y});
  }

  Path path;
  test::CPath c_path(land.costs.size());
  std::vector<Result<Path>> answers;
  const auto microseconds = [count](auto run) {
    return best_seconds(run) * 1e6 / static_cast<double>(count);
  };
  const double cpp_single = microseconds([&] {
    for (const Query& query : queries) planner.find(query, path).value();
    return path.cost;
  });
  const double c_single = microseconds([&] {
    for (std::size_t i = 0; i < count; ++i) tw_planner_find(c_planner, starts[i], goals[i], &c_path);
    return c_path.cost;
  });
  const double cpp_batch = microseconds([&] { return batch.find(queries, answers).ok(); });
  const double c_batched =
      microseconds([&] { return tw_batch_find(c_batch, starts.data(), goals.data(), count); });
  if (path.cost != c_path.cost) std::printf("MISMATCH: ");
  std::printf("| %d x %d | %.2f | %+.2f | %.2f | %+.2f |\n", side, side, cpp_single, c_single - cpp_single,
              cpp_batch, c_batched - cpp_batch);
}

}  // namespace
}  // namespace tileway::bench

int main() {
  std::puts(
      "| Caves | C++, microseconds | C adds | C++ batch, for each query | C adds |\n|---|--:|--:|--:|--:|");
  tileway::bench::compare(32, 1000);
  tileway::bench::compare(512, 200);
  tileway::bench::compare(2048, 20);
}
