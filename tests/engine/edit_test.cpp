// Edits and layers: an edited map must be indistinguishable from one built fresh.
#include <map>

#include "engine/model.hpp"

namespace tileway::test {
namespace {

testing::AssertionResult answers_as_fresh(Random& random, const Model& model, const Mover& mover,
                                          Planner& planner) {
  Planner fresh = Planner::create(model.map(), mover).value();
  Query query{model.any_cell(random)};
  const std::vector<Optimum> flooded = model.flood(mover, query.start);
  for (int i = 0; i < 6; ++i) {
    query.goal = model.any_cell(random);
    const Path path = planner.find(query).value();
    if (auto verdict = model.accepts(mover, query, path, flooded); !verdict) return verdict;
    if (!same_path(path, fresh.find(query).value()))
      return testing::AssertionFailure() << "a fresh map differs";
  }
  return testing::AssertionSuccess();
}

TEST(Edits, GiveTheSamePathsAsAFreshMap) {
  Random random(10);
  for (int round = 0; round < 250; ++round) {
    std::vector<double> palette = random_palette(random);
    Model model = random_model(random, palette, round % 10 == 0 ? 150 : 40);
    Map map = model.map();
    const std::vector<Mover> movers = {random_mover(random), random_mover(random)};
    std::vector<Planner> planners;
    planners.reserve(movers.size());
    for (const Mover& mover : movers) planners.push_back(Planner::create(map, mover).value());
    for (int edit = 0; edit < 60; ++edit) {
      const Rect area = model.any_rect(random, random.pick({1, 1, 1, 3, 12, 100}));
      const double cost = random.percent(45) ? wall : random.pick(palette);
      model.paint(area, cost);
      map.set_cost(area, cost).value();
      if (edit % 6 != 0) continue;
      const int which = random.below(2);
      ASSERT_TRUE(answers_as_fresh(random, model, movers[which], planners[which])) << "round " << round;
    }
  }
}

TEST(Edits, OneDearCellComesAndGoes) {
  Map map = Map::filled(200, 200).value();
  Planner planner = Planner::create(map).value();
  const Path before = planner.find({0, 0}, {199, 120}).value();
  map.set_cost({60, 60}, 50).value();
  const Path with = planner.find({0, 0}, {199, 120}).value();
  EXPECT_DOUBLE_EQ(with.cost, before.cost);
  EXPECT_LT(with.expanded, 100U) << "the rest of the map should still be jumped over";
  map.set_cost({60, 60}, 1).value();
  EXPECT_TRUE(same_path(planner.find({0, 0}, {199, 120}).value(), before));
}

TEST(Edits, ADoorBetweenTwoLargeHalves) {
  Map map = Map::filled(300, 300).value();
  const Planner planner = Planner::create(map).value();
  map.set_cost({150, 1, 1, 299}, wall).value();
  for (const double door : {wall, 1.0, wall, 1.0}) {
    map.set_cost({150, 0}, door).value();
    EXPECT_EQ(*planner.connected({0, 299}, {299, 299}), door != wall);
    EXPECT_TRUE(*planner.connected({0, 299}, {149, 0}));
    EXPECT_TRUE(*planner.connected({151, 0}, {299, 299}));
  }
}

TEST(Edits, TerrainFollowsItsCost) {
  Map map = Map::from_rows({".~.", "..."}, {{'.', 1}, {'~', 9}}).value();
  Planner planner = Planner::create(map, {.moves = Moves::four}).value();
  EXPECT_EQ(spell(*planner.find({0, 0}, {2, 0})), "D R R U");
  map.set_terrain_cost('~', 2).value();
  EXPECT_EQ(spell(*planner.find({0, 0}, {2, 0})), "R R");
  map.set_terrain_cost('#', wall).value();
  map.set_terrain({1, 0, 1, 2}, '#').value();
  EXPECT_EQ(planner.find({0, 0}, {2, 0})->status, Status::unreachable);
  map.set_cost({1, 1}, 3).value();
  EXPECT_EQ(map.terrain({1, 1}), no_terrain);
  EXPECT_EQ(map.terrain({1, 0}), '#');
  EXPECT_EQ(planner.find({0, 0}, {2, 0})->cost, 6);
}

TEST(Edits, ThatChangeNothingKeepTheRevision) {
  Map map = Map::filled(3, 3).value();
  map.set_cost({0, 0, 3, 3}, 1).value();
  map.set_cost({3, 3, 0, 0}, 5).value();
  EXPECT_EQ(map.revision(), 0U);
  map.set_cost({1, 1}, 2).value();
  EXPECT_EQ(map.revision(), 1U);
}

TEST(Edits, LeaveACloneAlone) {
  Map map = Map::filled(3, 1).value();
  map.add_layer("fog", std::vector<std::uint8_t>{1, 0, 1}).value();
  const Map clone = map.clone().value();
  map.remove_layer("fog").value();
  EXPECT_TRUE(find_path(map, {0, 0}, {2, 0})->found());
  EXPECT_EQ(find_path(clone, {0, 0}, {2, 0})->status, Status::unreachable);
  EXPECT_EQ(*clone.layer_names(), std::vector<std::string>{"fog"});
}

struct LayerModel {
  Model mask;  // its walls block
  bool enabled = true;
};

void change_some_layer(Random& random, const Model& ground, Map& map,
                       std::map<std::string, LayerModel>& layers) {
  const auto name = random.pick<std::string>({"fog", "roofs", "tunnels"});
  if (!layers.contains(name)) {
    Model mask = ground;
    std::vector<std::uint8_t> open;
    for (double& cost : mask.costs) {
      open.push_back(random.percent(4) ? 0 : 200);
      cost = open.back() == 0 ? wall : 1;
    }
    map.add_layer(name, open).value();
    layers[name] = {mask};
  } else if (random.percent(15)) {
    map.remove_layer(name).value();
    layers.erase(name);
  } else if (random.percent(30)) {
    layers[name].enabled = random.percent(50);
    map.enable_layer(name, layers[name].enabled).value();
  } else {
    const Rect area = ground.any_rect(random, 6);
    const bool open = random.percent(50);
    map.edit_layer(name, area, open).value();
    layers[name].mask.paint(area, open ? 1 : wall);
  }
}

TEST(Layers, BlockLikeWalls) {
  Random random(11);
  for (int round = 0; round < 150; ++round) {
    const Model ground = random_model(random, random_palette(random), 30);
    const Mover mover = random_mover(random);
    Map map = ground.map();
    Planner planner = Planner::create(map, mover).value();
    std::map<std::string, LayerModel> layers;
    for (int change = 0; change < 15; ++change) {
      change_some_layer(random, ground, map, layers);
      Model seen = ground;
      for (const auto& [name, layer] : layers) {
        for (const Cell cell : seen.cells()) {
          if (layer.enabled && layer.mask.cost(cell) == wall) seen.paint(cell, wall);
        }
      }
      const Cell probe = seen.any_cell(random);
      ASSERT_EQ(map.cost(probe), seen.cost(probe));
      ASSERT_TRUE(answers_as_fresh(random, seen, mover, planner)) << "round " << round;
    }
  }
}

}  // namespace
}  // namespace tileway::test
