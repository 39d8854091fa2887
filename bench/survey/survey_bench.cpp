// Looks for cliffs: short, long and impossible queries on many kinds and sizes of map, beside a textbook's.
//
//     survey_bench [SIDE...]
#include <cstdio>
#include <stdexcept>

#include "lands.hpp"
#include "textbook.hpp"
#include "timing.hpp"

namespace tileway::bench {
namespace {

/// A baseline that takes seconds is run once.
template <class Run>
double patient_seconds(Run run) {
  const double first = seconds_of(run);
  return first > 0.3 ? first : best_seconds(run, 0.05);
}

class Survey {
 public:
  explicit Survey(Land land)
      : land_(std::move(land)),
        planner_(*Planner::create(land_.map())),
        textbook_(land_.width, land_.height, land_.costs) {}

  /// Each figure is how many times as fast as the textbook Tileway is.
  std::array<double, 6> leads() {
    const std::vector<Query> near = draw(100, 10);
    const std::vector<Query> far = draw(land_.width > 1000 ? 1 : 10, land_.width);
    const std::vector<Query> impossible = {{far[0].start, island}};
    return {kept(near),        kept(far),        kept(impossible),
            one_call(near[0]), one_call(far[0]), field(far[0].start)};
  }

  /// An open cell that walls cut off from the rest.
  static constexpr Cell island{0, 0};

 private:
  /// Reachable pairs at most `reach` apart on each axis: of every twenty, the one furthest apart.
  std::vector<Query> draw(std::size_t count, int reach) {
    std::vector<Query> queries(count);
    for (Query& query : queries) {
      double furthest = 0;
      for (int drawn = 0; drawn < 20;) {
        const Cell start = land_.any_cell(random_);
        const auto near = [&](int at) {
          return at - reach + static_cast<int>(random_() % ((2 * reach) + 1));
        };
        const Cell goal{near(start.x), near(start.y)};
        const Result<bool> connected = planner_.connected(start, goal);
        if (start == goal || !connected || !*connected) continue;
        ++drawn;
        if (distance(start, goal) > furthest) query = {start, goal};
        furthest = std::max(furthest, distance(start, goal));
      }
    }
    return queries;
  }

  double kept(const std::vector<Query>& queries) {
    double theirs = 0;
    double ours = 0;
    const double baseline = patient_seconds([&] {
      theirs = 0;
      for (const Query& query : queries) theirs += textbook_.find(query.start, query.goal.cells()[0], cells_);
      return theirs;
    });
    const double seconds = best_seconds(
        [&] {
          ours = 0;
          for (const Query& query : queries) {
            planner_.find(query, path_).value();
            ours += path_.found() ? path_.cost : wall;
          }
          return ours;
        },
        0.05);
    if (ours != theirs && !(std::abs(ours - theirs) < 1e-6 * ours))
      throw std::logic_error("the costs differ");
    return baseline / seconds;
  }

  double one_call(const Query& query) {
    const double baseline = patient_seconds([&] {
      return TextbookAStar(land_.width, land_.height, land_.costs)
          .find(query.start, query.goal.cells()[0], cells_);
    });
    return baseline /
           patient_seconds([&] { return find_path({land_.width, land_.height, land_.costs}, query)->cost; });
  }

  double field(Cell from) {
    const Seed seed{from};
    return patient_seconds([&] {
             return textbook_flood(land_.width, land_.height, land_.costs, from, Moves::eight).size();
           }) /
           patient_seconds([&] { return planner_.field_from({&seed, 1})->width(); });
  }

  Land land_;
  Planner planner_;
  TextbookAStar textbook_;
  std::mt19937 random_{5};
  Path path_;
  std::vector<Cell> cells_;
};

void survey(int side) {
  const std::vector<std::pair<const char*, Land (*)(int)>> kinds = {
      {"caves", caves}, {"scattered trees", scattered_trees}, {"spiral", spiral},
      {"hills", hills}, {"one dear cell", one_dear_cell},     {"tiny regions", tiny_regions}};
  for (const auto& [title, kind] : kinds) {
    Land land = kind(side);
    land.at(0, 1) = land.at(1, 0) = land.at(1, 1) = wall;
    land.at(Survey::island.x, Survey::island.y) = 1;
    std::printf("| %s | %d |", title, side);
    for (const double lead : Survey(std::move(land)).leads())
      std::printf(lead < 20 ? " %.2f |" : " %.0f |", lead);
    std::printf("\n");
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace tileway::bench

int main(int argc, char** argv) try {
  std::puts(
      "| Map | Side | Short | Long | Impossible | One call: short | long | Field "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|");
  for (int at = 1; at < argc; ++at) tileway::bench::survey(std::stoi(argv[at]));
  for (const int side : {32, 512, 4096}) {
    if (argc == 1) tileway::bench::survey(side);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "survey_bench: %s\n", error.what());
  return 2;
}
