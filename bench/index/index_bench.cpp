// What an index costs to build, keep and load, and what it saves on too many queries to stay in the cache.
//
//     index_bench [--scenarios FOLDER] [MAP...]
//
// Without maps it generates some. With a folder it writes its random queries there, for other programs to
// time.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "tileway/io/legend.hpp"
#include "tileway/tileway.hpp"

namespace tileway::bench {
namespace {

constexpr std::size_t query_count = 10'000;
constexpr std::size_t searched_count = 200;

double seconds_of(auto&& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

double best_seconds_of(auto&& work) {
  return std::min({seconds_of(work), seconds_of(work), seconds_of(work)});
}

double microseconds_each(std::span<const Query> queries, auto&& answer) {
  return best_seconds_of([&] { std::ranges::for_each(queries, answer); }) * 1e6 /
         static_cast<double>(queries.size());
}

/// Between different cells that a path joins.
std::vector<Query> random_queries(const Map& map, const Planner& planner) {
  std::mt19937 random(1);
  const auto any_cell = [&] {
    const auto x = static_cast<int>(random() % static_cast<unsigned>(map.width()));
    return Cell{x, static_cast<int>(random() % static_cast<unsigned>(map.height()))};
  };
  std::vector<Query> queries;
  for (std::size_t tries = 0; queries.size() < query_count && tries < 10'000 * query_count; ++tries) {
    const Cell start = any_cell();
    const Cell goal = any_cell();
    if (start != goal && planner.connected(start, goal).value()) queries.push_back({start, goal});
  }
  return queries;
}

void write_scenario(const std::filesystem::path& file, const Map& map, Planner& planner,
                    std::span<const Query> queries) {
  std::ofstream out(file);
  out << "version 1\n" << std::setprecision(12);
  for (const Query& query : queries) {
    const Cell goal = query.goal.cells().front();
    out << "0\t" << file.stem().string() << '\t' << map.width() << '\t' << map.height() << '\t'
        << query.start.x << '\t' << query.start.y << '\t' << goal.x << '\t' << goal.y << '\t'
        << planner.find(query)->cost << '\n';
  }
}

void measure(const std::string& name, const Map& map, const std::filesystem::path& scenarios) {
  Planner planner = Planner::create(map).value();
  const std::vector<Query> queries = random_queries(map, planner);
  Path path;
  const auto find = [&](const Query& query) { planner.find(query, path).value(); };
  const double search =
      microseconds_each(std::span(queries).first(std::min(searched_count, queries.size())), find);

  Baked baked{map};
  const double build = seconds_of([&] { baked.indexes.push_back(Index::build(map).value()); });
  const Index& index = baked.indexes.front();
  planner.use_index(index).value();
  const double paths = microseconds_each(queries, find);
  const double costs = microseconds_each(queries, [&](const Query& query) { planner.cost(query).value(); });

  const std::vector<std::byte> bytes = bake(baked).value();
  std::vector<Baked> loaded;  // kept, so that each load has to ask the system for its memory
  const double load = best_seconds_of([&] { loaded.push_back(load_baked(bytes).value()); });

  std::printf("| %s | %.3f | %.1f | %.0f | %.2f | %.2f | %.0f |\n", name.c_str(), build, load * 1e3,
              static_cast<double>(index.memory_bytes()) / map.width() / map.height(), paths, costs, search);
  std::fflush(stdout);
  if (!scenarios.empty()) write_scenario(scenarios / (name + ".scen"), map, planner, queries);
}

/// Rectangles of each cost in turn, strewn over ground that costs 1.
Map strewn_map(int side, int rectangles, const std::vector<double>& costs) {
  constexpr unsigned longest = 24;
  std::mt19937 random(2);
  Map map = Map::filled(side, side).value();
  const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
  for (int i = 0; i < rectangles; ++i) {
    const Rect area{below(side - longest), below(side - longest), 1 + below(longest), 1 + below(longest)};
    map.set_cost(area, costs[i % costs.size()]).value();
  }
  return map;
}

void run(std::span<char*> arguments) {
  std::filesystem::path scenarios;
  if (arguments.size() >= 2 && arguments[0] == std::string("--scenarios")) {
    scenarios = arguments[1];
    arguments = arguments.subspan(2);
  }
  std::puts("| Map | Build, s | Load, ms | Bytes a cell | Path, us | Cost only, us | Search, us |");
  for (const std::filesystem::path file : arguments)
    measure(file.filename().string(), io::read_map(file).value(), scenarios);
  if (!arguments.empty()) return;
  measure("blocks-64", strewn_map(64, 8, {wall}), scenarios);
  measure("blocks-512", strewn_map(512, 500, {wall}), scenarios);
  measure("blocks-2048", strewn_map(2048, 8000, {wall}), scenarios);
  measure("patches-64", strewn_map(64, 20, {wall, 2, 3, 5}), scenarios);
  measure("patches-512", strewn_map(512, 1500, {wall, 2, 3, 5}), scenarios);
}

}  // namespace
}  // namespace tileway::bench

int main(int argc, char** argv) try {
  tileway::bench::run(std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
