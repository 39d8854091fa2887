// Ranges, fields and regions against the model.
#include <array>
#include <cmath>

#include "engine/scene.hpp"

namespace tileway::test {
namespace {

bool agree(double a, double b) {
  return a == b || std::abs(a - b) < 1e-5 + (1e-7 * std::min(std::abs(a), std::abs(b)));
}

TEST(Range, HoldsEveryCellWithinTheBudgetAndAPathToEach) {
  Random random(80);
  for (int round = 0; round < 600; ++round) {
    const Scene scene = Scene::draw(random, 16);
    const Mover mover = scene.any_mover(random);
    const Query query = scene.any_query(random, mover);
    const double budget = random.pick({0.0, 2.0, 5.0, 11.5, wall});
    const Range range = Planner::create(scene.map(), mover)
                            ->range({query.start, budget, query.facing, query.occupied})
                            .value();
    const Unit unit(scene, mover, query.start, query.occupied);
    const std::vector<Optimum> flooded = unit.flood(query.start, query.facing);
    std::size_t count = 0;
    for (const Cell cell : scene.ground().cells()) {
      const double best = flooded[(cell.y * scene.ground().width) + cell.x].cost;
      const bool inside = best != wall && best <= budget + 1e-9 && unit.can_stop(cell);
      ASSERT_EQ(range.contains(cell), inside) << "round " << round;
      const Path path = range.path_to(cell);
      ASSERT_EQ(path.found(), inside);
      if (!inside) continue;
      ASSERT_EQ(range.cells()[count++].cell, cell);
      ASSERT_TRUE(agree(range.cost(cell), best)) << "round " << round;
      ASSERT_TRUE(path.cells.front() == query.start && path.cells.back() == cell);
      ASSERT_TRUE(agree(unit.walk(path.cells, query.facing).cost, best)) << "round " << round;
    }
    ASSERT_EQ(range.cells().size(), count);
  }
}

/// For each cell, the best over the seeds, given the cost from each cell to each.
std::vector<double> best_of(const std::vector<std::vector<Optimum>>& costs, int width,
                            std::span<const Seed> seeds, bool toward) {
  std::vector<double> best(costs.size(), wall);
  for (std::size_t cell = 0; cell < costs.size(); ++cell) {
    for (const Seed& seed : seeds) {
      const int at = (seed.cell.y * width) + seed.cell.x;
      best[cell] = std::min(best[cell], seed.value + (toward ? costs[cell][at] : costs[at][cell]).cost);
    }
  }
  return best;
}

testing::AssertionResult is_field(const Field& field, const std::vector<double>& best, const Unit& unit,
                                  bool toward) {
  for (std::size_t i = 0; i < best.size(); ++i) {
    const Cell cell{static_cast<int>(i) % field.width(), static_cast<int>(i) / field.width()};
    if (!agree(field.values()[i], best[i]))
      return testing::AssertionFailure() << field.values()[i] << " for " << best[i];
    const Cell next = field.next(cell);
    const double step = unit.walk(toward ? std::array{cell, next} : std::array{next, cell}, {}).cost;
    if (next != cell && !agree(field.value(next) + step, best[i]))
      return testing::AssertionFailure() << "a bad direction";
    Cell end = cell;
    for (std::size_t steps = 0; steps < best.size(); ++steps) end = field.next(end);
    if (field.direction(end)) return testing::AssertionFailure() << "the flow goes round in a circle";
  }
  return testing::AssertionSuccess();
}

TEST(Field, TowardFromAndFleeing) {
  Random random(81);
  for (int round = 0; round < 300; ++round) {
    const Scene scene = Scene::draw(random, 10);
    Mover mover = scene.any_mover(random);
    mover.turns = {};
    const Unit unit(scene, mover);
    const int width = scene.ground().width;
    std::vector<std::vector<Optimum>> costs;
    for (const Cell cell : scene.ground().cells()) costs.push_back(unit.flood(cell));
    std::vector<Seed> seeds(random.pick({0, 1, 3, 400}));
    for (Seed& seed : seeds)
      seed = {scene.ground().any_cell(random), random.pick({0.0, 0.0, -4.0, 2.5, 300.0})};

    Planner planner = Planner::create(scene.map(), mover).value();
    const std::vector<double> danger = best_of(costs, width, seeds, false);
    ASSERT_TRUE(is_field(*planner.field_toward(seeds), best_of(costs, width, seeds, true), unit, true))
        << round;
    ASSERT_TRUE(is_field(*planner.field_from(seeds), danger, unit, false)) << round;
    std::vector<Seed> havens;
    for (const Cell cell : scene.ground().cells()) {
      if (const double value = danger[(cell.y * width) + cell.x]; value != wall)
        havens.push_back({cell, -1.5 * value});
    }
    ASSERT_TRUE(is_field(*planner.field_fleeing(seeds, 1.5), best_of(costs, width, havens, true), unit, true))
        << round;
  }
}

TEST(Field, OnMapsWiderThanOneFill) {
  Random random(83);
  for (int round = 0; round < 150; ++round) {
    const Model model = random_model(random, {random.pick({1.0, 0.3})}, 150);
    const Mover mover = random_mover(random);
    Planner planner = Planner::create(model.map(), mover).value();
    for (int i = 0; i < 2; ++i) {
      const Query query{model.any_cell(random), model.any_cell(random)};
      const std::vector<Optimum> flooded = model.flood(mover, query.start);
      const Field field = planner.field_from(std::array{Seed{query.start}}).value();
      for (const Cell cell : model.cells()) {
        ASSERT_TRUE(agree(field.value(cell), flooded[(cell.y * model.width) + cell.x].cost))
            << "round " << round;
        ASSERT_TRUE(field.value(field.next(cell)) < field.value(cell) || cell == query.start ||
                    field.value(cell) == wall);
      }
      ASSERT_TRUE(model.accepts(mover, query, *planner.find(query), flooded)) << "round " << round;
    }
  }
}

TEST(Field, RefusesWhatItCannotAnswer) {
  const Map map = Map::filled(3, 3).value();
  EXPECT_FALSE(Planner::create(map, {.turns = {.cost = 1}})->field_toward(std::vector<Seed>{{{0, 0}}}));
  EXPECT_FALSE(Planner::create(map)->field_toward(std::vector<Seed>{{{3, 0}}}));
  EXPECT_FALSE(Planner::create(map)->field_from(std::vector<Seed>{{{0, 0}, wall}}));
  EXPECT_FALSE(Planner::create(map)->field_fleeing(std::vector<Seed>{{{0, 0}}}, 1));
  EXPECT_FALSE(Planner::create(map)->field_from(std::vector<Seed>{{{0, 0}}, {{1, 1}, -1e17}}));
  EXPECT_FALSE(Planner::create(map)->range({{0, 0}, -1}));
}

TEST(Regions, ConnectedAndWouldDisconnect) {
  Random random(82);
  for (int round = 0; round < 600; ++round) {
    Scene scene = Scene::draw(random, 14);
    const Mover mover = scene.any_mover(random);
    Map map = scene.map();
    Planner planner = Planner::create(map, mover).value();
    for (int edits = random.below(20); edits > 0; --edits) scene.edit(random, map);
    const Model& ground = scene.ground();
    const Cell a = ground.any_cell(random);
    const Rect area = ground.any_rect(random, 6);
    Occupied built;
    for (const Cell cell : ground.cells()) {
      if (area.contains(cell)) built.blockers.push_back(cell);
    }
    const std::vector<Optimum> before = Unit(scene, mover).flood(a);
    const std::vector<Optimum> after = Unit(scene, mover, {-9, -9}, built).flood(a);
    for (const Cell b : ground.cells()) {
      const int index = (b.y * ground.width) + b.x;
      const bool reached = before[index].cost != wall;
      ASSERT_TRUE(*planner.connected(a, b) == reached || (scene.has_one_way() && !reached))
          << "round " << round;
      ASSERT_EQ(*planner.would_disconnect(area, a, b), reached && after[index].cost == wall)
          << "round " << round;
    }
  }
}

}  // namespace
}  // namespace tileway::test
