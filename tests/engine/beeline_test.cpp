// Paths that need no search.
#include <numbers>

#include "engine/sketch.hpp"

namespace tileway::test {
namespace {

TEST(Beeline, CrossesOpenGroundOnEveryLayout) {
  Random random(60);
  for (int round = 0; round < 2000; ++round) {
    const auto layout =
        static_cast<Layout>(random.below(static_cast<int>(Layout::staggered_even_columns) + 1));
    Mover mover = random_mover(random);
    mover.turns = {.cost = random.pick({0.0, 0.0, 2.0}), .fewest = random.percent(25)};
    Planner planner = Planner::create(*Map::filled(60, 60, 3, layout), mover).value();
    const auto any_cell = [&] { return Cell{20 + random.below(20), 20 + random.below(20)}; };
    const Query query{any_cell(), any_cell()};
    if (query.start == query.goal.cells()[0]) continue;
    const Path direct = planner.find(query).value();
    planner.begin(query, {.plain_a_star = true}).value();
    ASSERT_TRUE(planner.step(1'000'000).value());
    ASSERT_EQ(direct.expanded, 1U) << "round " << round;
    ASSERT_NEAR(direct.cost, planner.path()->cost, 1e-6) << "round " << round;
    ASSERT_LE(direct.turns(), 1) << "round " << round;
  }
}

TEST(Beeline, StepsRoundObstacles) {
  for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
    for (const char* text : {"S......./.#....../......../.......G", "S......./......../......../....9..G"}) {
      const Path path = Sketch(text, symmetry).solve({});
      EXPECT_EQ(path.expanded, 1U) << text;
      EXPECT_DOUBLE_EQ(path.cost, 4 + (3 * std::numbers::sqrt2)) << text;
    }
  }
}

TEST(Beeline, GoesToTheNearestGoal) {
  Planner planner = Planner::create(*Map::filled(20, 20)).value();
  const Path path = planner.find({10, 10}, Goal::any_of({{15, 15}, {3, 10}, {10, 19}})).value();
  EXPECT_EQ(path.expanded, 1U);
  EXPECT_EQ(path.cells.back(), Cell(3, 10));
}

TEST(Beeline, IsTakenIfAnEditOpensItDuringASearch) {
  for (const Mover& mover : {Mover{}, Mover{.turns = {.cost = 1}}}) {
    Map map = Map::filled(40, 9).value();
    map.set_cost({28, 2, 1, 7}, wall).value();
    Planner planner = Planner::create(map, mover).value();
    const Query query{{0, 3}, {30, 6}};
    planner.begin(query).value();
    ASSERT_FALSE(planner.step(1).value());
    map.set_cost({28, 6}, 1).value();
    ASSERT_TRUE(planner.step(1).value());
    EXPECT_TRUE(same_path(*planner.path(), *planner.find(query)));
  }
}

}  // namespace
}  // namespace tileway::test
