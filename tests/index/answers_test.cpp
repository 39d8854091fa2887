// An index answers as Dijkstra's algorithm does.
#include <cmath>

#include "engine/scene.hpp"
#include "index/indexed.hpp"

namespace tileway::test {
namespace {

bool same_cost(double cost, double optimum) {
  return cost == optimum || (optimum != wall && std::abs(cost - optimum) <= 1e-7 * optimum);
}

/// With no table at all, with part of one, and with the default.
std::vector<Planner> planners_at_each_budget(const Map& map, const Mover& mover, Random& random) {
  const Index ample = Index::build(map, mover).value();
  const std::size_t least = least_budget(map, mover);
  const std::size_t spread = ample.memory_bytes() - std::min(least, ample.memory_bytes());
  std::vector<Planner> planners;
  planners.push_back(planner_with(map, ample));
  for (const std::size_t budget : {least, least + (spread / (2 + random.below(20)))}) {
    const Index index = Index::build(map, mover, {.memory_budget = budget}).value();
    EXPECT_LE(index.memory_bytes(), budget);
    planners.push_back(planner_with(map, index));
  }
  return planners;
}

void check_paths_from(const Model& model, const Mover& mover, std::vector<Planner>& planners, Cell start,
                      const std::vector<Cell>& goals) {
  const std::vector<Optimum> flooded = model.flood(mover, start);
  Path path;
  for (Planner& planner : planners) {
    const std::vector<double> row = planner.cost_matrix({&start, 1}, goals).value();
    for (std::size_t i = 0; i < goals.size(); ++i) {
      const Query query{start, goals[i]};
      planner.find(query, path).value();
      ASSERT_TRUE(model.accepts(mover, query, path, flooded));
      ASSERT_EQ(path.answered_by == AnsweredBy::index, path.found());
      const double optimum = flooded[(goals[i].y * model.width) + goals[i].x].cost;
      ASSERT_PRED2(same_cost, row[i], optimum);
      ASSERT_PRED2(same_cost, planner.cost(query).value(), optimum);
    }
  }
}

TEST(Answers, AllPairsOnSmallMapsAtEveryBudget) {
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Model model = random_model(random, indexable_palette(random), 14);
    const Mover mover = random_mover(random);
    std::vector<Planner> planners = planners_at_each_budget(model.map(), mover, random);
    const std::vector<Cell> cells = model.cells();
    for (const Cell start : cells)
      ASSERT_NO_FATAL_FAILURE(check_paths_from(model, mover, planners, start, cells));
  }
}

TEST(Answers, SampledPairsOnLargerMaps) {
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const bool uniform = seed % 3 != 0;
    const Model model =
        uniform ? random_model(random, {1}, 130) : random_model(random, indexable_palette(random), 40);
    const Mover mover = random_mover(random);
    std::vector<Planner> planners = planners_at_each_budget(model.map(), mover, random);
    std::vector<Cell> goals(150);
    for (int round = 0; round < 6; ++round) {
      for (Cell& goal : goals) goal = model.any_cell(random);
      ASSERT_NO_FATAL_FAILURE(check_paths_from(model, mover, planners, model.any_cell(random), goals));
    }
  }
}

TEST(Answers, EveryLayoutBarrierAndBodyAtEveryBudget) {
  for (int seed = 0; seed < 250; ++seed) {
    Random random(seed);
    const Scene scene = Scene::draw(random, 20);
    Mover mover = scene.any_mover(random);
    mover.turns = {};
    const Unit unit(scene, mover);
    const std::vector<Cell> cells = scene.ground().cells();
    for (Planner& planner : planners_at_each_budget(scene.map(), mover, random)) {
      const Cell start = scene.ground().any_cell(random);
      const std::vector<Optimum> flooded = unit.flood(start);
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const Path path = planner.find(start, cells[i]).value();
        ASSERT_EQ(path.answered_by == AnsweredBy::index, flooded[i].cost != wall) << seed;
        ASSERT_TRUE(!path.found() || same_cost(unit.walk(path.cells, {}).cost, flooded[i].cost)) << seed;
      }
    }
  }
}

TEST(Answers, OnAPlainWithPatchesOfOtherCosts) {
  int with_links = 0;
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<double> palette;
    while (palette.size() < 2) palette = indexable_palette(random);
    const Model model = plain_with_patches(random, 24 + random.below(24), palette);
    const Mover mover = random_mover(random);
    const Index index = Index::build(model.map(), mover).value();
    if (!has_links_on_uneven_ground(index)) continue;
    ++with_links;
    std::vector<Planner> planners = planners_at_each_budget(model.map(), mover, random);
    const Baked loaded = load_baked(bake({model.map(), {index}}).value()).value();
    planners[0] = planner_with(loaded.map, loaded.indexes[0]);
    std::vector<Cell> goals(200);
    for (int round = 0; round < 4; ++round) {
      for (Cell& goal : goals) goal = model.any_cell(random);
      ASSERT_NO_FATAL_FAILURE(check_paths_from(model, mover, planners, model.any_cell(random), goals));
    }
  }
  EXPECT_GT(with_links, 20);
}

TEST(Answers, OnAPlainWithAFewBarriers) {
  int with_links = 0;
  for (int seed = 0; seed < 800; ++seed) {
    Random random(seed);
    Scene scene = Scene::draw(random, 40);
    Map map = scene.map();
    for (int edits = 0; edits < 4; ++edits) scene.edit(random, map);
    Mover mover = scene.any_mover(random);
    mover.turns = {};
    const Result<Index> index = Index::build(map, mover, {.memory_budget = 64 * scene.ground().costs.size()});
    if (!index || !has_links_on_uneven_ground(*index)) continue;
    ++with_links;
    Planner planner = planner_with(map, *index);
    const Unit unit(scene, mover);
    for (int round = 0; round < 3; ++round) {
      const Cell start = scene.ground().any_cell(random);
      const std::vector<Optimum> flooded = unit.flood(start);
      for (const Cell goal : scene.ground().cells()) {
        const Path path = planner.find(start, goal).value();
        const double optimum = flooded[(goal.y * map.width()) + goal.x].cost;
        ASSERT_EQ(path.answered_by == AnsweredBy::index, optimum != wall) << seed;
        ASSERT_TRUE(!path.found() || same_cost(unit.walk(path.cells, {}).cost, optimum)) << seed;
      }
    }
  }
  EXPECT_GT(with_links, 20);
}

TEST(Answers, ACellThatBarriersLetNothingLeaveIsReached) {
  Map map = Map::filled(20, 20).value();
  map.set_one_way({9, 9}, Direction::right).value();
  map.set_thin_wall({9, 9}, Direction::right).value();
  map.set_thin_wall({9, 9}, Direction::up).value();
  map.set_thin_wall({9, 9}, Direction::down).value();
  const Path path = planner_with(map, Index::build(map).value()).find({0, 9}, {9, 9}).value();
  EXPECT_EQ(path.answered_by, AnsweredBy::index);
  EXPECT_EQ(path.cost, 9);
}

// Each cell there links to hundreds of the cells around the swamps.
TEST(Answers, BetweenWideSwamps) {
  for (int seed = 0; seed < 4; ++seed) {
    Random random(seed);
    Model model{110, 110, std::vector<double>(12'100, 1)};
    for (const Rect swamp : {Rect(8, 10, 2, 80), Rect(30, 100, 70, 1), Rect(50, 45, 9, 9)})
      model.paint(swamp, random.pick({0.5, 1.25, 3.0}));
    const Mover mover = every_move_rule()[seed];
    const Map map = model.map();
    const Index index = Index::build(map, mover, {.memory_budget = 20'000'000}).value();
    ASSERT_TRUE(has_links_on_uneven_ground(index));
    std::vector<Planner> planners;
    planners.push_back(planner_with(map, index));
    std::vector<Cell> goals(200);
    for (int round = 0; round < 4; ++round) {
      for (Cell& goal : goals) goal = model.any_cell(random);
      ASSERT_NO_FATAL_FAILURE(check_paths_from(model, mover, planners, model.any_cell(random), goals));
    }
  }
}

TEST(Answers, TheCheapestOfSeveralGoals) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Model model = random_model(random, indexable_palette(random), 24);
    const Mover mover = random_mover(random);
    for (Planner& planner : planners_at_each_budget(model.map(), mover, random)) {
      for (int round = 0; round < 10; ++round) {
        std::vector<Cell> goals(random.below(7));
        for (Cell& goal : goals) goal = model.any_cell(random);
        const Query query{model.any_cell(random), Goal::any_of(goals)};
        const Path path = planner.find(query).value();
        ASSERT_TRUE(model.accepts(mover, query, path)) << seed;
        ASSERT_EQ(path.answered_by == AnsweredBy::index, path.found());
      }
    }
  }
}

TEST(Answers, CostsFarApartAreNotRoundedAway) {
  Model model = scattered_model(30, {1, 2, 3});
  model.paint({15, 0, 1, 30}, 1e8);
  const Map map = model.map();
  const Mover mover{.moves = Moves::four};
  Random random(1);
  for (Planner& planner : planners_at_each_budget(map, mover, random)) {
    for (int round = 0; round < 20; ++round) {
      const Cell start = model.any_cell(random);
      const std::vector<Optimum> flooded = model.flood(mover, start);
      for (const Cell goal : model.cells()) {
        const Path path = planner.find(start, goal).value();
        ASSERT_EQ(path.found() ? path.cost : wall, flooded[(goal.y * model.width) + goal.x].cost);
      }
    }
  }
}

TEST(Answers, AMatrixOfManyGoalsMatchesTheSearch) {
  const Model model = scattered_model(40, {1, 4});
  const Map map = model.map();
  const std::vector<Cell> starts = {{1, 1}, {20, 31}, {39, 2}};
  const auto indexed =
      planner_with(map, Index::build(map).value()).cost_matrix(starts, model.cells()).value();
  const auto searched = Planner::create(map)->cost_matrix(starts, model.cells()).value();
  ASSERT_EQ(indexed.size(), searched.size());
  for (std::size_t i = 0; i < indexed.size(); ++i) ASSERT_PRED2(same_cost, indexed[i], searched[i]);
}

TEST(Answers, AQuestCostsTheSameWithAnIndex) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Model model = scattered_model(20, indexable_palette(random), seed);
    const Map map = model.map();
    World world = World::create().value();
    ASSERT_TRUE(world.add_map("field", map));
    Quest quest{.start = {0, model.any_cell(random)}};
    for (const char* name : {"a", "b", "c"}) quest.objectives.push_back({name, {0, model.any_cell(random)}});
    const Plan searched = plan_quest(world, quest).value();
    const Index index = Index::build(map).value();
    EXPECT_FALSE(world.use_index(1, index));
    world.use_index(0, index).value();
    const Plan indexed = plan_quest(world, quest).value();
    ASSERT_EQ(indexed.status, searched.status);
    ASSERT_PRED2(same_cost, indexed.cost, searched.cost);
  }
}

TEST(Answers, ASearchTakesWhatTheIndexCannot) {
  const Map map = Map::from_rows({"..$", ".#.", "..."}, {{'.', 1}, {'$', 1}, {'#', wall}}).value();
  Planner planner = planner_with(map, Index::build(map).value());
  Path path = planner.find({0, 2}, {2, 0}).value();
  EXPECT_EQ(path.answered_by, AnsweredBy::index);
  planner.find({{0, 2}, Goal::on_terrain('$')}, path).value();
  EXPECT_EQ(path.answered_by, AnsweredBy::search);
  EXPECT_EQ(path.cost, 4);
  EXPECT_EQ(planner.cost({{0, 2}, Goal::on_terrain('$')}).value(), 4);
}

// Each cell there has dozens of links.
TEST(Answers, AmongSparseWalls) {
  for (int seed = 0; seed < 4; ++seed) {
    Random random(seed);
    Model model{90, 90, std::vector<double>(8'100, 1)};
    for (int tree = 0; tree < 150; ++tree) model.paint(model.any_rect(random, tree < 6 ? 12 : 1), wall);
    const Mover mover = every_move_rule()[seed];
    std::vector<Planner> planners = planners_at_each_budget(model.map(), mover, random);
    std::vector<Cell> goals(100);
    for (int round = 0; round < 4; ++round) {
      for (Cell& goal : goals) goal = model.any_cell(random);
      ASSERT_NO_FATAL_FAILURE(check_paths_from(model, mover, planners, model.any_cell(random), goals));
    }
  }
}

}  // namespace
}  // namespace tileway::test
