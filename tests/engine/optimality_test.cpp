// Every search against the model.
#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/model.hpp"

namespace tileway::test {
namespace {

class EveryRule : public testing::TestWithParam<int> {
 protected:
  static Mover mover() { return every_move_rule()[GetParam()]; }
};
INSTANTIATE_TEST_SUITE_P(Optimality, EveryRule, testing::Range(0, 4));

// Visits the maps in Gray code order, so each is one edit away from the last.
template <class Check>
void for_each_4x4_map(Model& model, Map& map, double flipped, Check check) {
  for (unsigned number = 1; number < 1U << 16U && !testing::Test::HasFailure(); ++number) {
    const int bit = std::countr_zero(number);
    const Cell cell{bit % 4, bit / 4};
    model.paint(cell, model.cost(cell) == flipped ? 1 : flipped);
    map.set_cost(cell, model.cost(cell)).value();
    check(number);
  }
}

TEST_P(EveryRule, AllPairsOnEvery4x4Map) {
  Model model{4, 4, std::vector<double>(16, 1)};
  Map map = model.map();
  Planner planner = Planner::create(map, mover()).value();
  const std::vector<Cell> cells = model.cells();
  Path path;
  for_each_4x4_map(model, map, wall, [&](unsigned number) {
    // One start is walked in full on each map, and from the others the costs are compared.
    for (const Cell start : cells) {
      if (model.cost(start) == wall) continue;
      const std::vector<Optimum> flooded = model.flood(mover(), start);
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const Query query{start, cells[i]};
        planner.find(query, path).value();
        const bool same =
            path.found() ? std::abs(path.cost - flooded[i].cost) < 1e-9 : flooded[i].cost == wall;
        if (same && start != cells[number % 16]) continue;
        ASSERT_TRUE(model.accepts(mover(), query, path, flooded));
      }
    }
  });
}

TEST_P(EveryRule, Every4x4MapOfTwoCosts) {
  Model model{4, 4, std::vector<double>(16, 1)};
  Map map = model.map();
  Planner planner = Planner::create(map, mover()).value();
  Random random(1);
  for_each_4x4_map(model, map, 3, [&](unsigned /*number*/) {
    const Query query{model.any_cell(random), model.any_cell(random)};
    ASSERT_TRUE(model.accepts(mover(), query, planner.find(query).value()));
  });
}

void check_random_queries(std::uint64_t seed, int maps, int longest_side, bool with_turns) {
  Random random(seed);
  for (int round = 0; round < maps; ++round) {
    Mover mover = random_mover(random);
    std::vector<double> palette = random_palette(random);
    if (with_turns) {
      mover.turns = {random.pick({0.0, 0.0, 0.5, 3.0, 40.0}), random.pick({1.0, 1.0, 0.5, 0.75}),
                     random.percent(50)};
    }
    if (mover.turns.fewest) {  // ties are exact only with whole costs and a short diagonal
      palette = random.pick<std::vector<double>>({{1}, {7}, {1, 2, 5}, {0, 1, 2}});
      if (mover.diagonal == 1.2345678) mover.diagonal = 1.234;
    }
    const Model model = random_model(random, palette, longest_side);
    Planner planner = Planner::create(model.map(), mover).value();
    Query query{model.any_cell(random)};
    if (with_turns && random.percent(50))
      query.facing = static_cast<Direction>(random.below(static_cast<int>(mover.moves)));
    const std::vector<Optimum> flooded = model.flood(mover, query.start, query.facing);
    for (int i = 0; i < 12; ++i) {
      std::vector<Cell> goals(random.pick({1, 1, 1, 2, 5, 40}));
      for (Cell& goal : goals) goal = model.any_cell(random);
      query.goal = Goal::any_of(goals);
      ASSERT_TRUE(model.accepts(mover, query, planner.find(query).value(), flooded)) << "round " << round;
    }
  }
}

TEST(Optimality, SmallRandomMaps) {
  check_random_queries(1, 4000, 24, false);
}
TEST(Optimality, MapsWiderThanOneScan) {
  check_random_queries(2, 500, 200, false);
}
TEST(Optimality, WithTurnOptions) {
  check_random_queries(3, 1500, 30, true);
}

TEST(Optimality, WithTurnOptionsOnWiderMaps) {
  check_random_queries(5, 60, 110, true);
}

TEST(Optimality, CostMatrix) {
  Random random(4);
  for (int round = 0; round < 600; ++round) {
    Mover mover = random_mover(random);
    if (random.percent(15)) mover.turns = {2, 0.5, random.percent(50)};
    const Model model = random_model(random, random_palette(random));
    std::vector<Cell> starts(random.below(4));
    std::vector<Cell> goals(random.pick({0, 1, 2, 9, 60}));
    for (Cell& cell : starts) cell = model.any_cell(random);
    for (Cell& cell : goals) cell = model.any_cell(random);
    const std::vector<double> matrix =
        Planner::create(model.map(), mover)->cost_matrix(starts, goals).value();
    ASSERT_EQ(matrix.size(), starts.size() * goals.size());
    const double* got = matrix.data();
    for (const Cell start : starts) {
      const std::vector<Optimum> flooded = model.flood(mover, start);
      for (const Cell goal : goals) {
        const double best = flooded[(goal.y * model.width) + goal.x].cost;
        ASSERT_TRUE(*got == best || std::abs(*got - best) < 2e-7 * std::min(*got, best))
            << *got << " for " << best << " in round " << round;
        ++got;
      }
    }
  }
}

TEST(Optimality, CostsOfEveryMagnitude) {
  Random random(21);
  for (int round = 0; round < 120 && !HasFailure(); ++round) {
    const Model whole =
        random_model(random, random.pick<std::vector<double>>({{1}, {1, 1, 1, 1, 2}, {3, 5}}), 90);
    const double scale = random.pick({0x1p-1051, 0x1p-600, 0x1p600, 0x1p1000});
    Model model = whole;
    for (double& cost : model.costs) cost *= scale;
    const Mover mover{.moves = random.pick({Moves::four, Moves::eight}), .diagonal = 1.5};
    Planner planner = Planner::create(model.map(), mover).value();
    const Cell start = model.any_cell(random);
    const std::vector<Optimum> flooded = whole.flood(mover, start);
    const auto optimum = [&](Cell goal) { return scale * flooded[(goal.y * model.width) + goal.x].cost; };
    for (int call = 0; call < 10; ++call) {
      const Cell a = model.any_cell(random);
      const Cell b{std::max(0, a.x - random.below(6)), std::min(model.height - 1, a.y + random.below(6))};
      EXPECT_EQ(planner.cost({start, Goal::any_of({a, b})}).value(), std::min(optimum(a), optimum(b)))
          << round;
      const Path once = find_path({model.width, model.height, model.costs}, {start, a}, mover).value();
      EXPECT_EQ(once.found() ? once.cost : wall, optimum(a)) << round;
    }
  }
}

TEST(Optimality, FieldsOverWidePatches) {
  Random random(22);
  for (int round = 0; round < 20 && !HasFailure(); ++round) {
    Model model{120, 90, std::vector<double>(10'800, 1)};
    for (int patch = 0; patch < 25; ++patch)
      model.paint(model.any_rect(random, 50), random.pick({0.5, 1.0, 4.0, wall}));
    const Mover mover = random_mover(random);
    Planner planner = Planner::create(model.map(), mover).value();
    for (int call = 0; call < 3; ++call) {
      const Seed seed{model.any_cell(random)};
      const Field field = planner.field_from({&seed, 1}).value();
      const std::vector<Optimum> flooded = model.flood(mover, seed.cell);
      for (std::size_t at = 0; at < flooded.size(); ++at) {
        const double value = field.values()[at];
        ASSERT_TRUE(value == flooded[at].cost || std::abs(value - flooded[at].cost) < 1e-6 * value) << round;
      }
    }
  }
}

TEST(Optimality, NearestFromASealedRoomFarAway) {
  Random random(23);
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    Model model{150, 150, std::vector<double>(22'500, 1)};
    const int side = 3 + random.below(25);
    model.paint({120 - side, 120 - side, side + 2, side + 2}, wall);
    model.paint({121 - side, 121 - side, side, side}, 1);
    for (int tree = 0; tree < side; ++tree)
      model.paint(Cell{120 - random.below(side), 120 - random.below(side)}, wall);
    const Mover mover = random_mover(random);
    const Query query{.start = {120 - random.below(side), 120 - random.below(side)},
                      .goal = Cell{random.below(20), random.below(150)},
                      .nearest = true};
    if (model.cost(query.start) == wall) continue;
    const Cell goal = query.goal.cells()[0];
    const std::vector<Optimum> flooded = model.flood(mover, query.start);
    std::pair best{wall, wall};
    for (const Cell cell : model.cells()) {
      if (const double cost = flooded[(cell.y * model.width) + cell.x].cost; cost != wall)
        best = std::min(best, {distance(cell, goal), cost});
    }
    const Path path = find_path(model.map(), query, mover).value();
    ASSERT_EQ(path.status, Status::partial) << round;
    EXPECT_EQ(distance(path.cells.back(), goal), best.first) << round;
    EXPECT_NEAR(path.cost, best.second, 1e-6) << round;
  }
}

// A first try at a near goal allows a short detour, and rounding can put tied ways on both sides of its
// limit.
TEST(Optimality, FewestTurnsAtEveryDetour) {
  for (int hundredths = 11; hundredths < 100; ++hundredths) {
    const CostTable costs = {{'.', 0.1}, {'~', hundredths / 100.0}, {'#', wall}};
    const Map map = Map::from_rows({"..~.", "#.~."}, costs).value();
    EXPECT_EQ(find_path(map, {0, 0}, {3, 1}, {.moves = Moves::four, .turns = {.fewest = true}})->turns(), 1)
        << hundredths;
  }
}

}  // namespace
}  // namespace tileway::test
