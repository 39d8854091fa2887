// The calls whose overhead python_bench.py measures, made from C++.
//
// Usage: python_baseline BAKED QUERIES, where each line of QUERIES is "x y x y". For each word on the
// standard input (search, index or batch) it makes one pass, and prints the seconds taken and the sum of the
// costs.
#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "tileway/tileway.hpp"

using namespace tileway;

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a wrong file may end the run
  if (argc != 3) return 2;
  const Baked baked = *load_baked(std::filesystem::path(argv[1]));
  std::vector<Query> queries;
  std::ifstream lines(argv[2]);
  for (Cell start, goal; lines >> start.x >> start.y >> goal.x >> goal.y;) queries.push_back({start, goal});

  Planner searching = *Planner::create(baked.map);
  Planner indexed = *Planner::create(baked.map);
  Batch batch = *Batch::create(baked.map, {}, {.threads = 1});
  indexed.use_index(baked.indexes.at(0)).value();
  batch.use_index(baked.indexes.at(0)).value();

  std::cout.precision(15);
  for (std::string pass; std::cin >> pass;) {
    const auto began = std::chrono::steady_clock::now();
    double total = 0;
    if (pass == "batch") {
      for (const Result<Path>& path : *batch.find(queries)) total += path->cost;
    } else {
      Planner& planner = pass == "index" ? indexed : searching;
      for (const Query& query : queries) total += planner.find(query)->cost;
    }
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    std::cout << took.count() << ' ' << total << '\n' << std::flush;
  }
}
