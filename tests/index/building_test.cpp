// Building an index, and swapping it in.
#include <gmock/gmock.h>

#include <algorithm>
#include <future>

#include "index/indexed.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tileway::test {
namespace {

using testing::HasSubstr;

TEST(Building, AnEditHandsOverToTheSearchUntilTheSwap) {
  Map map = Map::filled(9, 9).value();
  const Index before = Index::build(map).value();
  Planner planner = planner_with(map, before);
  EXPECT_TRUE(planner.indexed());

  map.set_cost({4, 0, 1, 8}, wall).value();
  EXPECT_FALSE(planner.indexed());
  const Path searched = planner.find({0, 0}, {8, 0}).value();
  EXPECT_EQ(searched.answered_by, AnsweredBy::search);
  EXPECT_GT(searched.cost, 8);
  planner.use_index(before).value();
  EXPECT_FALSE(planner.indexed());

  planner.use_index(Index::build(map).value()).value();
  const Path looked_up = planner.find({0, 0}, {8, 0}).value();
  EXPECT_EQ(looked_up.answered_by, AnsweredBy::index);
  EXPECT_EQ(looked_up.cost, searched.cost);

  planner.drop_index();
  EXPECT_EQ(planner.find({0, 0}, {8, 0})->answered_by, AnsweredBy::search);
}

TEST(Building, AnIndexFitsExactlyTheMapsWithItsCells) {
  for (const std::vector<double>& palette : {std::vector<double>{1}, {1, 3}}) {
    const Model model = scattered_model(12, palette);
    Map map = model.map();
    const Index index = Index::build(map.clone().value()).value();
    for (const Cell cell : model.cells()) {
      for (const double cost : {1.0, 3.0, wall}) {
        map.set_cost(cell, cost).value();
        ASSERT_EQ(planner_with(map, index).indexed(), cost == model.cost(cell));
      }
      map.set_cost(cell, model.cost(cell)).value();
    }
    EXPECT_FALSE(planner_with(Map::filled(5, 5).value(), index).indexed());
  }
}

TEST(Building, LayersCount) {
  Map map = Map::filled(5, 3).value();
  map.add_layer("fog").value();
  map.edit_layer("fog", {2, 0, 1, 2}, false).value();
  Planner planner = planner_with(map, Index::build(map, {.moves = Moves::four}).value());
  EXPECT_EQ(planner.find({0, 0}, {4, 0})->cost, 8);
  map.enable_layer("fog", false).value();
  EXPECT_EQ(planner.find({0, 0}, {4, 0})->cost, 4);
}

TEST(Building, TheMapMayBeEditedAndSearchedMeanwhile) {
  Map map = scattered_model(40, {1, 2}).map();
  const Map original = map.clone().value();
  IndexOptions options;
  options.progress = [&](double) {
    return std::async(std::launch::async,
                      [&] { return map.set_cost({0, 0}, 7) && find_path(map, {0, 0}, {9, 9}); })
        .get();
  };
  const Index index = Index::build(map, {}, options).value();
  EXPECT_FALSE(planner_with(map, index).indexed());
  EXPECT_TRUE(planner_with(original, index).indexed());
}

TEST(Building, AnyNumberOfThreadsGivesTheSamePaths) {
  const Model model = scattered_model(130, {1, 1, 2});
  const Map map = model.map();
  const Index alone = Index::build(map, {}, {.threads = 1}).value();
  const Index shared = Index::build(map, {}, {.threads = 3}).value();
  EXPECT_EQ(alone.memory_bytes(), shared.memory_bytes());
  Planner first = planner_with(map, alone);
  Planner second = planner_with(map, shared);
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    const Query query{model.any_cell(random), model.any_cell(random)};
    ASSERT_TRUE(same_path(first.find(query).value(), second.find(query).value()));
  }
}

TEST(Building, ProgressRisesToOneAndCanCancelAtAnyPoint) {
  const Map map = scattered_model(32, {1, 2}).map();
  std::vector<double> reports;
  IndexOptions options;
  options.progress = [&](double done) {
    reports.push_back(done);
    return true;
  };
  ASSERT_TRUE(Index::build(map, {}, options));
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_EQ(reports.front(), 0);
  EXPECT_EQ(reports.back(), 1);

  for (std::size_t last = 0; last < reports.size(); last += 1 + (reports.size() / 12)) {
    std::size_t calls = 0;
    options.progress = [&](double) { return calls++ < last; };
    EXPECT_EQ(Index::build(map, {}, options).error().code, ErrorCode::cancelled);
    EXPECT_EQ(calls, last + 1);
  }
}

#ifdef __GLIBC__
TEST(Building, TheGraphTakesItsMemoryBetweenReports) {
  const auto heap_bytes = [] {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
  };
  for (const std::vector<double>& palette : {std::vector<double>{1}, {1, 2}}) {
    const Model model = scattered_model(250, palette);
    const Map map = model.map();
    std::size_t calls = 0;
    std::size_t most_taken = 0;
    std::size_t before = heap_bytes();
    const auto progress = [&](double done) {
      const std::size_t now = heap_bytes();
      most_taken = std::max(most_taken, now - std::min(now, before));
      before = now;
      ++calls;
      return done < 0.06;
    };
    EXPECT_EQ(Index::build(map, {}, {.progress = progress}).error().code, ErrorCode::cancelled);
    EXPECT_GT(calls, model.costs.size() / 1'000);
    EXPECT_LT(most_taken, 40 * model.costs.size());
  }
}
#endif

TEST(Building, AHopelessBudgetIsRefusedEarly) {
  const Model model = scattered_model(100, {1, 2});
  const Map map = model.map();
  const auto done_when_refused = [&](std::size_t bytes_a_cell) {
    double last = 0;
    IndexOptions options{.memory_budget = bytes_a_cell * model.costs.size()};
    options.progress = [&](double done) {
      last = done;
      return true;
    };
    EXPECT_THAT(Index::build(map, {}, options).error().message, HasSubstr("needs more than"));
    return last;
  };
  EXPECT_EQ(done_when_refused(50), 0);
  EXPECT_LT(done_when_refused(90), 0.6);
}

TEST(Building, TheSizeThatARefusalNamesIsEnoughAndSoIsAnyMore) {
  for (int seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::vector<double> palette = {1, seed % 3 == 0 ? 1.0 : 3.0};
    const Map map =
        (seed % 2 == 0 ? scattered_model(16, palette, seed) : plain_with_patches(random, 32, palette)).map();
    const std::size_t too_little = size_named_by(Index::build(map, {}, {.memory_budget = 1}).error());
    const Error refusal = Index::build(map, {}, {.memory_budget = too_little}).error();
    ASSERT_THAT(refusal.message, testing::Not(HasSubstr("more than")));
    for (std::size_t more = 0; more < 2000; more = 1 + (more * 4))
      ASSERT_TRUE(Index::build(map, {}, {.memory_budget = size_named_by(refusal) + more})) << more;
  }
}

TEST(Building, OneDearCellMakesNineNodes) {
  Map map = Map::filled(200, 200).value();
  map.set_cost({100, 100}, 9).value();
  EXPECT_EQ(detail::IndexData::of(Index::build(map).value()).hierarchy.size(), 9);
}

TEST(Building, TheDefaultBudgetIsKept) {
  Model rooms{256, 256, std::vector<double>(65'536, 1)};
  Random random(3);
  for (int i = 0; i < 500; ++i) rooms.paint(rooms.any_rect(random, 12), wall);
  EXPECT_LE(Index::build(rooms.map())->memory_bytes(), 64 * rooms.costs.size());
  const Model noise = scattered_model(64, {1, 2, 9});
  EXPECT_LE(Index::build(noise.map())->memory_bytes(), 512 * noise.costs.size());
}

TEST(Building, BadRequestsNameTheCause) {
  const Map map = scattered_model(20, {1, 2}).map();
  const Error tiny = Index::build(map, {}, {.memory_budget = 100}).error();
  EXPECT_EQ(tiny.code, ErrorCode::too_large);
  EXPECT_THAT(tiny.message, HasSubstr("raise the budget"));
  EXPECT_THAT(Index::build(map, {.turns = {.cost = 1}}).error().message, HasSubstr("turn options"));
  EXPECT_THAT(Index::build(map, {}, {.threads = -1}).error().message, HasSubstr("threads"));
  EXPECT_THAT(Index::build(scattered_model(5, {1e-300, 1e300}).map()).error().message, HasSubstr("apart"));
  EXPECT_FALSE(Index::build(map, {.diagonal = 3}));
  EXPECT_THAT(
      Planner::create(map, {.moves = Moves::four})->use_index(Index::build(map).value()).error().message,
      HasSubstr("another mover"));
}

}  // namespace
}  // namespace tileway::test
