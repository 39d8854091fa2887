// Kinds of fault that users have reported against other pathfinders.
#include <cmath>

#include "engine/sketch.hpp"

namespace tileway::test {
namespace {

class Faults : public testing::TestWithParam<unsigned> {
 protected:
  static Sketch sketch(const std::string& text) { return {text, GetParam()}; }
};
INSTANTIATE_TEST_SUITE_P(EverySymmetry, Faults, testing::Range(0U, 8U));

TEST_P(Faults, CostsBelowOne) {
  const Sketch map = sketch("S...G/rrrrr");
  EXPECT_EQ(map.moves(map.solve()), "DRRRRU");
  EXPECT_EQ(map.solve().cost, 2.25);
}

TEST_P(Faults, DecimalDiagonal) {
  EXPECT_DOUBLE_EQ(sketch("S..../.#.../....#/..G..").solve({.diagonal = 1.4}).cost, 4.4);
}

TEST_P(Faults, JumpingHeedsCosts) {
  const Sketch map = sketch("S9G/...");
  EXPECT_EQ(map.moves(map.solve()), "DRRU");
  EXPECT_EQ(map.solve().cost, 4);
}

TEST_P(Faults, SearchDoesNotStopEarly) {
  EXPECT_DOUBLE_EQ(sketch("..#.#/...../...#S/G#...").solve({}).cost, 5 + std::sqrt(2));
}

TEST_P(Faults, NoNeedlessTurns) {
  const Sketch map = sketch("S.#/..G");
  EXPECT_EQ(map.moves(map.solve({.moves = Moves::four, .turns = {.fewest = true}})), "DRR");
}

TEST_P(Faults, XIsTheColumn) {
  const Sketch map = sketch("S#./..G");
  EXPECT_EQ(map.moves(map.solve()), "DRR");
  for (const Cell off : {Cell{1, 2}, Cell{-1, 0}}) {
    EXPECT_EQ(find_path(map.map(), map.find('S'), map.place(off)).error().code, ErrorCode::off_map);
  }
}

TEST_P(Faults, NoStateIsLeftInTheMap) {
  const Sketch map = sketch("S.G");
  Planner planner = Planner::create(map.map()).value();
  for (int i = 0; i < 2; ++i) EXPECT_EQ(map.moves(*planner.find(map.find('S'), map.find('G'))), "RR");
}

TEST_P(Faults, StartInAWall) {
  const Sketch map = sketch("#.G");
  EXPECT_EQ(find_path(map.map(), map.find('#'), map.find('G'))->status, Status::start_blocked);
}

TEST_P(Faults, NoSqueezingBetweenLayers) {
  const Sketch text = sketch("S./.G");
  Map map = text.map();
  for (const auto& [name, cell] : {std::pair{"one", Cell{1, 0}}, std::pair{"two", Cell{0, 1}}}) {
    map.add_layer(name).value();
    map.edit_layer(name, text.place(cell), false).value();
  }
  EXPECT_EQ(find_path(map, text.find('S'), text.find('G'))->status, Status::unreachable);
}

TEST_P(Faults, APausedSearchSeesAnEdit) {
  const Sketch text = sketch("S...G");
  Map map = text.map();
  Planner planner = Planner::create(map).value();
  planner.begin({text.find('S'), text.find('G')}, {.plain_a_star = true}).value();
  ASSERT_FALSE(*planner.step(3));
  map.set_cost(text.place({1, 0}), wall).value();
  ASSERT_TRUE(*planner.step(100));
  EXPECT_EQ(planner.path()->status, Status::unreachable);
}

TEST_P(Faults, ZeroCosts) {
  EXPECT_EQ(sketch("S.G/000").solve().cost, 1);
}

TEST_P(Faults, DirectionMattersWithEntryCosts) {
  const Sketch map = sketch("S.9");
  EXPECT_EQ(find_path(map.map(), map.find('S'), map.find('9'))->cost, 10);
  EXPECT_EQ(find_path(map.map(), map.find('9'), map.find('S'))->cost, 2);
}

TEST(ReportedFaults, StartIsTheGoal) {
  for (const Turns turns : {Turns{}, Turns{.cost = 1}, Turns{.fewest = true}}) {
    const Path path = find_path(*Map::filled(1, 1), {0, 0}, {0, 0}, {.turns = turns}).value();
    EXPECT_TRUE(path.found());
    EXPECT_EQ(path.cost, 0);
    EXPECT_EQ(path.cells, (std::vector<Cell>{{0, 0}}));
    EXPECT_TRUE(path.moves().empty());
  }
}

TEST(ReportedFaults, AClickOnAWallSearchesNothing) {
  Map map = Map::filled(64, 64).value();
  Planner planner = Planner::create(map).value();
  map.set_cost({40, 40, 3, 3}, wall).value();
  EXPECT_EQ(planner.find({0, 0}, {41, 41})->status, Status::goal_blocked);
  EXPECT_EQ(planner.find({0, 0}, {41, 41})->expanded, 0U);
  map.set_cost({41, 41}, 1).value();
  EXPECT_EQ(planner.find({0, 0}, {41, 41})->status, Status::unreachable);
  EXPECT_EQ(planner.find({0, 0}, {41, 41})->expanded, 0U);
}

TEST(ReportedFaults, CostsDoNotOverflow) {
  for (const double cost : {255.0, 100'001.0, 4'294'967'297.0, 1e300}) {
    Map map = Map::filled(300, 1, cost).value();
    EXPECT_DOUBLE_EQ(find_path(map, {0, 0}, {299, 0})->cost, 299 * cost);
    map.set_cost({5, 0}, 1).value();
    EXPECT_NEAR(find_path(map, {0, 0}, {299, 0})->cost / ((298 * cost) + 1), 1, 1e-13);
  }
}

TEST(ReportedFaults, NoHiddenCapOnLength) {
  for (const int length : {1000, limits::map_side}) {
    EXPECT_EQ(std::ssize(find_path(*Map::filled(1, length), {0, 0}, {0, length - 1})->cells), length);
    EXPECT_EQ(std::ssize(find_path(*Map::filled(length, 2), {length - 1, 1}, {0, 0})->cells), length);
  }
}

TEST(ReportedFaults, ZeroIsAWallOnlyWhenSaid) {
  const std::vector<double> cells = {1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1};
  EXPECT_FALSE(Map::from_costs(4, 4, cells));
  EXPECT_EQ(
      find_path(*Map::from_costs(4, 4, cells, Zero::blocks), {0, 0}, {3, 3}, {.moves = Moves::four})->cost,
      6);
}

TEST(ReportedFaults, HistoryDoesNotChangeAPath) {
  Random random(20);
  for (int round = 0; round < 100; ++round) {
    const Model model = random_model(random, random_palette(random));
    Map map = model.map();
    Planner planner = Planner::create(map, random_mover(random)).value();
    const Query query{model.any_cell(random), model.any_cell(random)};
    const Path cold = planner.find(query).value();
    const Cell edited = model.any_cell(random);
    map.set_cost(edited, random.pick({wall, 0.0, 1e-3, 77.0})).value();
    for (int i = 0; i < 5; ++i) ASSERT_TRUE(planner.find(model.any_cell(random), model.any_cell(random)));
    map.set_cost(edited, model.cost(edited)).value();
    ASSERT_TRUE(same_path(planner.find(query).value(), cold)) << "round " << round;
  }
}

// Costs far below the typical one all fall into one bucket of the open list.
TEST(ReportedFaults, WorkStaysInProportionWhereCostsAreTiny) {
  Random random(21);
  Model model{600, 300, std::vector<double>(180'000, 1e6)};
  for (const Cell cell : model.cells()) {
    if (cell.x < 300) model.paint(cell, 1e-3 * (1 + random.below(1000)) * (1 + random.below(1000)) * 1e-3);
  }
  const Query query{{0, 0}, {310, 299}};
  const Path path = Planner::create(model.map())->find(query).value();
  EXPECT_NEAR(path.cost / model.flood({}, query.start)[(299 * 600) + 310].cost, 1, 1e-7);
  EXPECT_LT(path.expanded, 4 * 93'000U);
}

TEST(ReportedFaults, FewestTurnsAmongGoalsThatTieOnFreeGround) {
  Random random(22);
  for (int round = 0; round < 600; ++round) {
    const Model model = random_model(random, random.pick({std::vector{0.0}, std::vector{0.0, 0.0, 1.0}}), 9);
    Mover mover = random_mover(random);
    mover.turns.fewest = true;
    const Cell centre = model.any_cell(random);
    std::vector<Cell> goals = model.cells();
    std::erase_if(goals, [&](Cell cell) { return distance(cell, centre) > 1; });
    const Query query{model.any_cell(random), Goal::any_of(goals)};
    ASSERT_TRUE(model.accepts(mover, query, *Planner::create(model.map(), mover)->find(query)))
        << "round " << round;
  }
}

TEST(ReportedFaults, AnEntryOfAMatrixDoesNotDependOnTheOtherGoals) {
  Random random(23);
  for (int round = 0; round < 200; ++round) {
    const Model model = random_model(random, {random.pick({1.0, 3.0, 0.7})}, 40);
    Planner planner = Planner::create(model.map(), random_mover(random)).value();
    const std::vector<Cell> start = {model.any_cell(random)};
    std::vector<Cell> goals(20);
    for (Cell& goal : goals) goal = model.any_cell(random);
    const std::vector<double> together = planner.cost_matrix(start, goals).value();
    for (std::size_t i = 0; i < goals.size(); ++i)
      ASSERT_EQ(planner.cost_matrix(start, {&goals[i], 1})->front(), together[i]) << "round " << round;
  }
}

TEST(ReportedFaults, CostsNearTheLargestDoubleOnEveryLayout) {
  for (const Layout layout : {Layout::square, Layout::hex_odd_rows, Layout::staggered_odd_rows}) {
    const Mover mover{.turns = {.straight_factor = 0.9999}};
    const auto cost_at = [&](double cost) {
      return find_path(*Map::filled(12, 24, cost, layout), {0, 0}, {5, 10}, mover).value().cost / cost;
    };
    EXPECT_NEAR(cost_at(1e307), cost_at(1), 1e-6);
  }
}

}  // namespace
}  // namespace tileway::test
