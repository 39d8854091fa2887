// tileway bench: times a scenario's queries and checks their answers.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <memory>

#include "command.hpp"
#include "flags.hpp"
#include "json_output.hpp"
#include "map_flags.hpp"
#include "path_check.hpp"
#include "path_text.hpp"
#include "prepare.hpp"
#include "progress.hpp"
#include "tileway/io/scenario.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {
namespace {

constexpr int timed_passes = 3;

struct BenchFlags {
  MapFlags map;
  MoverFlags mover;
  std::optional<std::string> scenario;
  bool prepare = false;
  bool json = false;
};

struct BenchReport {
  std::size_t queries = 0;
  std::vector<std::string> mismatches;
  bool lengths_compared = false;
  double microseconds_per_query = 0;
  double setup_seconds = 0;
  std::size_t memory_bytes = 0;
  double expanded_per_query = 0;
};

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - began_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point began_ = Clock::now();
};

double time_pass(Planner& planner, const std::vector<Query>& queries, Path& path) {
  const Stopwatch stopwatch;
  for (const Query& query : queries) planner.find(query, path).value();
  return stopwatch.seconds();
}

/// What is wrong with an answer, if anything.
std::optional<std::string> fault_in(const Path& path, const io::ScenarioQuery& query, const Map& map,
                                    const Mover& mover, bool compare_length) {
  if (!path.found()) {
    if (!compare_length) return std::nullopt;
    return fmt::format("{}, but the file gives the length {}", name(path.status), query.length);
  }
  const bool joins_ends =
      !path.cells.empty() && path.cells.front() == query.start && path.cells.back() == query.goal;
  const std::optional<double> cost = joins_ends ? walking_cost(map, mover, path.cells) : std::nullopt;
  if (!cost) return "the path is illegal";
  if (std::abs(*cost - path.cost) > 1e-6 * *cost) {
    return fmt::format("the path costs {}, not the reported {}", *cost, path.cost);
  }
  if (compare_length && std::abs(*cost - query.length) > 0.006 + 1e-5 * query.length) {
    return fmt::format("cost {}, but the file gives {}", cost_text(*cost), query.length);
  }
  return std::nullopt;
}

/// A scenario's lengths are for the default rules. Preferring few turns changes no cost.
bool lengths_apply(Mover mover, const MapFiles& files) {
  mover.turns.fewest = false;
  return mover == Mover{} && files.layers.empty() &&
         (!files.grid.baked || files.grid.baked->map.layer_names()->empty());
}

BenchReport measure(const BenchFlags& flags) {
  const Mover mover = flags.mover.mover();
  Progress progress("Reading the files");
  const MapFiles files = flags.map.read();
  const auto scenario = io::read_scenario(*flags.scenario, files.grid).value();
  std::vector<Query> queries;
  queries.reserve(scenario.size());
  for (const io::ScenarioQuery& query : scenario) queries.push_back({query.start, query.goal});
  const auto count = static_cast<double>(queries.size());

  BenchReport report;
  report.queries = queries.size();
  report.lengths_compared = lengths_apply(mover, files);

  progress.now("Setting up");
  const Stopwatch setup;
  const Map map = files.make_map();
  Planner planner = Planner::create(map, mover).value();
  const auto index = flags.prepare ? prepare(planner, files.grid, map, mover, 1, progress)
                                   : use_baked_index(planner, files.grid);
  report.setup_seconds = setup.seconds();

  Path path;
  double best = std::numeric_limits<double>::infinity();
  for (int pass = 1; pass <= timed_passes; ++pass) {
    progress.now(fmt::format("Timing pass {} of {}", pass, timed_passes));
    best = std::min(best, time_pass(planner, queries, path));
  }
  report.microseconds_per_query = best * 1e6 / count;
  report.memory_bytes = map.memory_bytes() + planner.memory_bytes() + (index ? index->memory_bytes() : 0);

  progress.now("Checking the paths");
  for (const io::ScenarioQuery& query : scenario) {
    planner.find({query.start, query.goal}, path).value();
    report.expanded_per_query += static_cast<double>(path.expanded) / count;
    if (const auto fault = fault_in(path, query, map, mover, report.lengths_compared)) {
      report.mismatches.push_back(fmt::format("line {}, {} to {}: {}", query.line, cell_text(query.start),
                                              cell_text(query.goal), *fault));
    }
  }
  return report;
}

Json report_json(const BenchReport& report) {
  Json document;
  document["queries"] = report.queries;
  document["mismatches"] = report.mismatches.size();
  document["microseconds_per_query"] = report.microseconds_per_query;
  document["setup_seconds"] = report.setup_seconds;
  document["memory_bytes"] = report.memory_bytes;
  document["expanded_per_query"] = report.expanded_per_query;
  document["lengths_compared"] = report.lengths_compared;
  return document;
}

void print_report(const BenchReport& report) {
  constexpr std::size_t most_listed = 10;
  fmt::print("Queries     {}\n", report.queries);
  fmt::print("Per query   {:.2f} microseconds, {:.0f} nodes expanded\n", report.microseconds_per_query,
             report.expanded_per_query);
  fmt::print("Set-up      {:.2f} ms\n", report.setup_seconds * 1e3);
  fmt::print("Memory      {:.2f} MB\n", static_cast<double>(report.memory_bytes) / 1e6);
  fmt::print("Mismatches  {}\n", report.mismatches.size());
  for (std::size_t at = 0; at < std::min(report.mismatches.size(), most_listed); ++at) {
    fmt::print("  {}\n", report.mismatches[at]);
  }
  if (!report.lengths_compared) {
    fmt::print(
        "The file's lengths do not apply under these flags, so paths were checked only for being legal.\n");
  }
}

Exit run_bench(const BenchFlags& flags) {
  const BenchReport report = measure(flags);
  if (flags.json) {
    print_json(report_json(report));
  } else {
    print_report(report);
  }
  return report.mismatches.empty() ? Exit::success : Exit::no_answer;
}

}  // namespace

Command bench_command() {
  const auto flags = std::make_shared<BenchFlags>();
  return {
      "bench",
      "Time a scenario's queries and check their answers",
      "  tileway bench arena.map arena.map.scen\n"
      "  tileway bench arena.map arena.map.scen --moves 4 --json\n",
      {{"Options",
        {flags->map.file(),
         {"SCEN", &flags->scenario, "", "A Moving AI scenario for that map"},
         {"--prepare", &flags->prepare, "", "Build an index first, and let it answer"},
         {"--json", &flags->json, "", "Print JSON"}}},
       flags->map.options(),
       flags->mover.options()},
      [flags] { return run_bench(*flags); },
  };
}

}  // namespace tileway::cli
