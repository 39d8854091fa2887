// One call on the caller's array, against a planner on a map of the same costs.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/model.hpp"

namespace tileway::test {
namespace {

TEST(CostArray, GivesThePlannersPathWhateverCameBefore) {
  Random random(11);
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    Model model = random_model(random, random_palette(random), random.pick({12, 70, 150}));
    Mover mover = random_mover(random);
    mover.turns = random.pick<Turns>({{}, {}, {}, {.cost = 1}, {.fewest = true}});
    const Layout layout = random.percent(80) ? Layout::square : static_cast<Layout>(random.below(9));
    if (layout == Layout::square) mover.size = random.pick({1, 1, 1, 2});
    for (int call = 0; call < 6; ++call) {
      model.paint(model.any_rect(random, 30), random.pick({1.0, 1.0, 3.0, wall}));
      Query query{model.any_cell(random), model.any_cell(random)};
      query.nearest = random.percent(10);
      if (random.percent(20)) query.occupied.blockers = {model.any_cell(random)};
      const CostArray array{model.width, model.height, model.costs, Zero::is_free, layout};
      const Map map = *Map::from_costs(model.width, model.height, model.costs, Zero::is_free, layout);
      const Path once = *find_path(array, query, mover);
      const Path planned = *Planner::create(map, mover)->find(query);
      EXPECT_EQ(once.status, planned.status) << "round " << round;
      EXPECT_EQ(once.cost, planned.cost) << "round " << round;
      EXPECT_EQ(once.cells, planned.cells) << "round " << round;
    }
  }
}

// Near ends on a large array are answered from a window round them.
TEST(CostArray, GivesThePlannersPathBetweenNearEnds) {
  Random random(12);
  for (int round = 0; round < 25 && !HasFailure(); ++round) {
    constexpr int side = 260;
    const double floor = random.pick({1.0, 1.0, 0.1, 3.0});
    std::vector<double> costs(std::size_t{side} * side, floor);
    const int extent = random.pick({1, 1, 4, 20});
    const int kinds = random.pick({1, 1, 3});
    for (int marks = random.pick({300, 3'000, 15'000}) / (extent * extent); marks > 0; --marks) {
      const Cell corner{random.below(side - extent + 1), random.below(side - extent + 1)};
      const double cost =
          std::array{wall, 2 * floor, 0.75 * floor}[static_cast<std::size_t>(random.below(kinds))];
      const int width = 1 + random.below(extent);
      for (int y = corner.y + random.below(extent); y >= corner.y; --y)
        std::fill_n(costs.begin() + (std::ptrdiff_t{y} * side) + corner.x, width, cost);
    }
    const Mover mover = random_mover(random);
    Planner planner = *Planner::create(*Map::from_costs(side, side, costs), mover);
    for (int call = 0; call < 20; ++call) {
      const int reach = random.pick({4, 12, 40, 100});
      const auto near = [&](int at) {
        return std::clamp(at - reach + random.below((2 * reach) + 1), 0, side - 1);
      };
      const Cell start{random.below(side), random.below(side)};
      const Query query{start, Cell{near(start.x), near(start.y)}};
      const Path once = *find_path(CostArray{side, side, costs}, query, mover);
      const Path planned = *planner.find(query);
      EXPECT_EQ(once.status, planned.status) << "round " << round;
      EXPECT_EQ(once.cost, planned.cost) << "round " << round;
      EXPECT_EQ(once.cells, planned.cells) << "round " << round;
      EXPECT_TRUE(!once.found() || once.expanded == planned.expanded) << "round " << round;
    }
  }
}

template <class Number>
Result<Path> along(const std::vector<Number>& row, Zero zero = Zero::refuse) {
  const auto width = static_cast<int>(row.size());
  return find_path(CostArray{width, 1, row, zero}, {{0, 0}, {width - 1, 0}});
}

TEST(CostArray, TakesFloatsAndBytes) {
  EXPECT_EQ(along<float>({1, 0.25, 1e30F})->cost, 0.25 + static_cast<double>(1e30F));
  EXPECT_EQ(along<std::uint8_t>({1, 255, 2})->cost, 257);
  EXPECT_EQ(along<std::uint8_t>({1, 0, 2}, Zero::blocks)->status, Status::unreachable);
  EXPECT_EQ(along<float>({1, -0.0F, 2}, Zero::is_free)->cost, 2);
  EXPECT_EQ(along<float>({1, INFINITY, 2})->status, Status::unreachable);
}

TEST(CostArray, NamesABadCellAnywhereInARow) {
  for (std::size_t x = 0; x < 37; ++x) {
    for (const float bad : {0.0F, -1e-40F, -INFINITY, NAN, -NAN}) {
      std::vector<float> floats(37, 1);
      floats[x] = bad;
      const auto names_it = testing::HasSubstr("cell (" + std::to_string(x) + ", 0)");
      EXPECT_THAT(along(floats).error().message, names_it);
      EXPECT_THAT(along(std::vector<double>(floats.begin(), floats.end())).error().message, names_it);
    }
  }
  EXPECT_EQ(along(std::vector<float>(37, 1))->cost, 36);
}

TEST(CostArray, OverflowsOnlyWhereThePlannerDoes) {
  EXPECT_EQ(along<double>({1, 1e308, 1e308, 1e308, wall, 1})->status, Status::unreachable);
  EXPECT_EQ(along<double>({1, 1e308, 1e308, 1e308, 1, 1}).error().code, ErrorCode::too_large);
}

TEST(CostArray, TakesTheThinnestShapes) {
  for (const int length : {1, 2, 62, 63, 65'535}) {
    const std::vector<std::uint8_t> line(static_cast<std::size_t>(length), 1);
    EXPECT_EQ(along(line)->cost, length - 1);
    EXPECT_EQ(find_path(CostArray{1, length, line}, {{0, length - 1}, {0, 0}})->cost, length - 1);
  }
}

TEST(CostArray, RefusesABadGoalBetweenNearEnds) {
  const std::vector<double> costs(10'000, 1);
  const Goal goal(15, 10);
  for (const Goal& bad : {goal.within(-1), goal.within(NAN), goal.within(0, 3)})
    EXPECT_FALSE(find_path(CostArray{100, 100, costs}, {{10, 10}, bad}));
}

}  // namespace
}  // namespace tileway::test
