// Makes a map and its queries, and answers them in C++, so that one process can time both languages in turn.
#include <algorithm>
#include <random>
#include <vector>

#include "lands.hpp"
#include "tileway/batch.hpp"

using namespace tileway;

struct Baseline {
  Planner planner;
  Batch batch;
  std::vector<Query> queries{};
  Path path{};
  std::vector<Result<Path>> answers{};
};

extern "C" {

Baseline* baseline_create(int side, int count, double* costs, Cell* starts, Cell* goals) {
  const bench::Land land = bench::caves(side);
  std::ranges::copy(land.costs, costs);
  const Map map = land.map();
  auto* const baseline = new Baseline{*Planner::create(map), *Batch::create(map, {}, {.threads = 1})};
  std::mt19937 random(1);
  for (int i = 0; i < count; ++i) {
    do {
      starts[i] = land.any_cell(random);
      goals[i] = land.any_cell(random);
    } while (!*baseline->planner.connected(starts[i], goals[i]));
    baseline->queries.push_back({starts[i], goals[i]});
  }
  return baseline;
}

void baseline_destroy(Baseline* baseline) {
  delete baseline;
}

// Both return the sum of the costs.

double baseline_find_each(Baseline* baseline) {
  double sum = 0;
  for (const Query& query : baseline->queries) {
    baseline->planner.find(query, baseline->path).value();
    sum += baseline->path.cost;
  }
  return sum;
}

double baseline_find_batch(Baseline* baseline) {
  baseline->batch.find(baseline->queries, baseline->answers).value();
  double sum = 0;
  for (const Result<Path>& path : baseline->answers) sum += path->cost;
  return sum;
}
}
