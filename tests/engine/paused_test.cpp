// Searches in slices, and those who watch them.
#include <algorithm>
#include <functional>
#include <optional>

#include "engine/model.hpp"

namespace tileway::test {
namespace {

struct Recorder : Observer {
  std::vector<Visit> opens;
  std::vector<Visit> closes;
  std::vector<Path> answers;
  int restarts = 0;
  std::function<void()> on_close = [] {};

  void opened(const Visit& visit) override { opens.push_back(visit); }
  void closed(const Visit& visit) override {
    closes.push_back(visit);
    on_close();
  }
  void restarted() override { ++restarts; }
  void finished(const Path& path) override { answers.push_back(path); }
};

Mover mover_with_any_turns(Random& random) {
  Mover mover = random_mover(random);
  if (random.percent(25)) mover.turns = {random.pick({0.0, 2.0}), 1, random.percent(60)};
  return mover;
}

Query query_with_any_goals(Random& random, const Model& model) {
  std::vector<Cell> goals(random.pick({1, 1, 3}));
  for (Cell& goal : goals) goal = model.any_cell(random);
  return {model.any_cell(random), Goal::any_of(goals)};
}

TEST(Paused, AnySliceSizeGivesTheSameAnswer) {
  Random random(40);
  for (int round = 0; round < 300; ++round) {
    const Model model = random_model(random, random_palette(random), 100);
    Planner planner = Planner::create(model.map(), mover_with_any_turns(random)).value();
    const Query query = query_with_any_goals(random, model);
    const Path whole = planner.find(query).value();
    for (const std::uint64_t budget : {1, 7, 1000}) {
      Recorder recorder;
      planner.begin(query, {.observer = budget == 7 ? &recorder : nullptr}).value();
      std::uint64_t steps = 1;
      for (; !planner.step(budget).value(); ++steps) {
        if (steps == 2) static_cast<void>(planner.find(model.any_cell(random), model.any_cell(random)));
      }
      ASSERT_TRUE(same_path(*planner.path(), whole)) << "round " << round << ", budget " << budget;
      ASSERT_GE(steps * budget, whole.expanded) << "a step overran its budget";
      ASSERT_LE(steps, (whole.expanded / budget) + 1);
    }
  }
}

TEST(Paused, EditsBetweenSlicesGiveTheAnswerForTheFinalMap) {
  Random random(41);
  for (int round = 0; round < 400; ++round) {
    const std::vector<double> palette = random_palette(random);
    Model model = random_model(random, palette, round % 8 == 0 ? 600 : 60);
    Map map = model.map();
    const Mover mover = round % 8 == 0 ? random_mover(random) : mover_with_any_turns(random);
    Planner planner = Planner::create(map, mover).value();
    const Query query = query_with_any_goals(random, model);
    planner.begin(query).value();
    for (int edits = 6; !planner.step(edits > 0 ? 1 + random.below(20) : 5000).value(); --edits) {
      if (edits <= 0) continue;
      const Rect area = model.any_rect(random, random.pick({1, 5}));
      const double cost = random.percent(50) ? wall : random.pick(palette);
      model.paint(area, cost);
      map.set_cost(area, cost).value();
    }
    ASSERT_TRUE(same_path(*planner.path(), *Planner::create(model.map(), mover)->find(query)))
        << "round " << round;
  }
}

TEST(Paused, AFarEditDoesNotRestartTheSearch) {
  Map map = Map::filled(1500, 1500).value();
  for (int x = 10; x < 100; x += 10) map.set_cost({x, x % 20 == 0 ? 0 : 10, 1, 60}, wall).value();
  Planner planner = Planner::create(map).value();
  Recorder recorder;
  planner.begin({{0, 30}, {110, 30}}, {&recorder}).value();
  for (int i = 0; !planner.step(1).value(); ++i) map.set_cost({1400, 1400}, i % 2 == 0 ? wall : 1).value();
  EXPECT_EQ(recorder.restarts, 0);
  EXPECT_TRUE(planner.path()->found());
}

TEST(Paused, ConstantEditsDoNotStarveASearch) {
  Map map = Map::filled(300, 3).value();
  Planner planner = Planner::create(map).value();
  planner.begin({{0, 0}, {299, 0}}, {.plain_a_star = true}).value();
  int steps = 0;
  for (; steps < 100 && !planner.step(2).value(); ++steps)
    map.set_cost({1, 1}, steps % 2 == 0 ? wall : 1).value();
  EXPECT_LT(steps, 20);
  EXPECT_EQ(planner.path()->cost, 299);
}

TEST(Paused, CancelledSearchLeavesNoTrace) {
  Random random(42);
  for (int round = 0; round < 200; ++round) {
    const Model model = random_model(random, random_palette(random));
    Planner planner = Planner::create(model.map(), mover_with_any_turns(random)).value();
    planner.begin(query_with_any_goals(random, model)).value();
    EXPECT_TRUE(planner.searching());
    ASSERT_TRUE(planner.step(random.below(60)));
    planner.cancel();
    EXPECT_FALSE(planner.searching());
    const Query query = query_with_any_goals(random, model);
    planner.begin(query).value();
    ASSERT_TRUE(planner.step(~std::uint64_t{0}).value());
    ASSERT_TRUE(same_path(*planner.path(), planner.find(query).value())) << "round " << round;
  }
}

TEST(Paused, HasNoPathUntilItIsOver) {
  Planner planner = Planner::create(*Map::filled(9, 1)).value();
  EXPECT_FALSE(planner.path().ok());
  planner.begin({{0, 0}, {8, 0}}, {.plain_a_star = true}).value();
  ASSERT_FALSE(*planner.step(2));
  EXPECT_FALSE(planner.path().ok());
  ASSERT_TRUE(*planner.step(99));
  EXPECT_EQ(planner.path()->cost, 8);
  planner.cancel();
  EXPECT_FALSE(planner.path().ok());
}

TEST(Paused, OutlivesItsMapHandle) {
  std::optional<Map> map = Map::filled(50, 50, 2).value();
  Planner planner = Planner::create(*map).value();
  planner.begin({{0, 0}, {49, 0}}, {.plain_a_star = true}).value();
  ASSERT_FALSE(planner.step(3).value());
  map.reset();
  Planner moved = std::move(planner);
  ASSERT_TRUE(moved.step(1000).value());
  EXPECT_EQ(moved.path()->cost, 98);
}

TEST(Watched, PlainAStarClosesCellsInOrderAtTheirTrueCost) {
  Random random(43);
  for (int round = 0; round < 200; ++round) {
    const Model model = random_model(random, random.pick<std::vector<double>>({{3}, {1, 2, 5}}), 40);
    const Mover mover = random_mover(random);
    const Query query{model.any_cell(random), model.any_cell(random)};
    const std::vector<Optimum> flooded = model.flood(mover, query.start);
    Planner planner = Planner::create(model.map(), mover).value();
    Recorder recorder;
    planner.begin(query, {&recorder, true}).value();
    while (!planner.step(5).value()) {
    }
    ASSERT_TRUE(model.accepts(mover, query, *planner.path(), flooded));
    ASSERT_EQ(recorder.answers.size(), 1U);
    if (!planner.path()->found()) continue;

    ASSERT_EQ(recorder.opens.front().cell, query.start);
    ASSERT_EQ(recorder.closes.back().cell, query.goal.cells()[0]);
    std::vector<int> closed(model.costs.size());
    double last_f = 0;
    for (const Visit& visit : recorder.closes) {
      const int index = (visit.cell.y * model.width) + visit.cell.x;
      ASSERT_EQ(++closed[index], 1);
      ASSERT_NEAR(visit.g, flooded[index].cost, 1e-4);
      ASSERT_NEAR(visit.f, visit.g + visit.h, 1e-9);
      ASSERT_GE(visit.f, last_f - 1e-9);
      last_f = visit.f;
    }
    const Path path = *planner.path();
    for (const Cell cell : path.cells) ASSERT_EQ(closed[(cell.y * model.width) + cell.x], 1);
  }
}

TEST(Watched, AnObserverThatPaintsCellsDoesNotRestartTheSearch) {
  for (const int goal : {0, 3}) {
    Map map = Map::from_rows({"...."}, {{'.', 1}, {'a', 1}, {'b', 1}}).value();
    Planner planner = Planner::create(map).value();
    Recorder recorder;
    recorder.on_close = [&] { map.set_terrain({1, 0}, map.terrain({1, 0}) == 'a' ? 'b' : 'a').value(); };
    planner.begin({{0, 0}, {goal, 0}}, {&recorder, true}).value();
    EXPECT_TRUE(planner.step(10).value());
    EXPECT_EQ(recorder.restarts, 0);

    recorder.on_close = [&] { map.set_cost({1, 0}, map.cost({1, 0}) + 1).value(); };
    planner.begin({{0, 0}, {goal, 0}}, {&recorder}).value();
    EXPECT_FALSE(planner.step(10).value()) << "a step must return even if its answer is always out of date";
  }
}

TEST(Watched, CostsAreTheCallersInEveryStage) {
  Planner planner = Planner::create(*Map::filled(5, 1, 5)).value();
  Recorder recorder;
  planner.begin({.start = {0, 0}, .goal = {4, 0}, .occupied = {{{3, 0}}}, .nearest = true}, {&recorder})
      .value();
  ASSERT_TRUE(planner.step(1000).value());
  const auto at_the_blocker = [](const Visit& visit) { return visit.cell.x == 2; };
  EXPECT_GE(std::ranges::count_if(recorder.closes, at_the_blocker), 2);
  for (const Visit& visit : recorder.closes) EXPECT_TRUE(!at_the_blocker(visit) || visit.g == 10) << visit.g;
}

TEST(Watched, AnObserverMayEditCancelOrThrow) {
  Map map = Map::filled(5, 2).value();
  Planner planner = Planner::create(map, {.moves = Moves::four}).value();
  const Query query{{0, 0}, {4, 0}};
  Recorder recorder;
  recorder.on_close = [&] { map.set_cost({2, 0}, wall).value(); };
  planner.begin(query, {&recorder}).value();
  ASSERT_TRUE(planner.step(1000).value());
  EXPECT_EQ(recorder.restarts, 1);
  ASSERT_EQ(recorder.answers.size(), 1U);
  EXPECT_EQ(recorder.answers[0].cost, 6);

  recorder.on_close = [&] {
    EXPECT_FALSE(planner.step(1));
    planner.cancel();
  };
  planner.begin(query, {&recorder}).value();
  EXPECT_FALSE(planner.step(1000).value());
  EXPECT_FALSE(planner.searching());

  recorder.on_close = [] { throw std::logic_error("stop"); };
  planner.begin(query, {&recorder}).value();
  EXPECT_THROW(static_cast<void>(planner.step(1000)), std::logic_error);
  planner.begin(query).value();
  EXPECT_TRUE(planner.step(1000).value());
}

}  // namespace
}  // namespace tileway::test
