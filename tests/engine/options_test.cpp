// Every option of a map, a mover and a query, mixed at random.
#include <cmath>

#include "engine/scene.hpp"
#include "engine/sketch.hpp"
#include "planner/many_targets.hpp"

namespace tileway::test {
namespace {

void check_mixed_queries(std::uint64_t seed, int rounds, int longest_side) {
  Random random(seed);
  for (int round = 0; round < rounds; ++round) {
    const Scene scene = Scene::draw(random, longest_side);
    const Mover mover = scene.any_mover(random);
    Planner planner = Planner::create(scene.map(), mover).value();
    for (int i = 0; i < 4; ++i) {
      const Query query = scene.any_query(random, mover);
      const Path path = planner.find(query).value();
      ASSERT_TRUE(is_right(scene, mover, query, path)) << "round " << round << ", query " << i;
      planner.begin(query).value();
      while (!planner.step(3).value()) {
      }
      ASSERT_TRUE(same_path(*planner.path(), path)) << "round " << round;
    }
  }
}

TEST(Options, MixedOnSmallMaps) {
  check_mixed_queries(70, 2000, 14);
}
TEST(Options, MixedOnLargerMaps) {
  check_mixed_queries(71, 120, 45);
}

TEST(Options, EditsGiveTheSamePathsAsAFreshMap) {
  Random random(72);
  for (int round = 0; round < 500; ++round) {
    Scene scene = Scene::draw(random, 40);
    const Mover mover = scene.any_mover(random);
    Map map = scene.map();
    Planner planner = Planner::create(map, mover).value();
    for (int pass = 0; pass < 3; ++pass) {
      const Query paused = scene.any_query(random, mover);
      planner.begin(paused).value();
      const bool answered_early = planner.step(2).value();
      for (int edits = random.pick({1, 30}); edits > 0; --edits) scene.edit(random, map);
      Planner fresh = Planner::create(scene.map(), mover).value();
      ASSERT_TRUE(planner.step(1'000'000).value());
      ASSERT_TRUE(answered_early || same_path(*planner.path(), *fresh.find(paused))) << "round " << round;
      for (int i = 0; i < 10; ++i) {
        const Query query{scene.ground().any_cell(random), scene.ground().any_cell(random)};
        ASSERT_TRUE(same_path(*planner.find(query), *fresh.find(query))) << "round " << round << '\n'
                                                                         << scene.picture();
      }
    }
  }
}

TEST(Options, AnIndexServesEveryKindOfGrid) {
  Random random(73);
  for (int round = 0; round < 400; ++round) {
    const Scene scene = Scene::draw(random, 16);
    Mover mover = scene.any_mover(random);
    mover.turns = {};
    const Map map = scene.map();
    Planner planner = Planner::create(map, mover).value();
    planner.use_index(Index::build(map, mover).value()).value();
    for (int i = 0; i < 6; ++i) {
      const Query query = i < 4 ? Query{scene.ground().any_cell(random), scene.ground().any_cell(random)}
                                : scene.any_query(random, mover);
      const Path path = planner.find(query).value();
      ASSERT_TRUE(is_right(scene, mover, query, path)) << "round " << round << ", query " << i;
      ASSERT_TRUE(i >= 4 || !path.found() || path.answered_by == AnsweredBy::index);
    }
  }
}

TEST(Options, WideUnitsBlockersAndRadiusGoalsKeepJumping) {
  Map map = Map::filled(400, 400).value();
  map.set_cost({200, 0, 3, 300}, wall).value();
  Query query{{10, 10}, Goal(390, 20).within(6)};
  query.occupied.blockers = {{100, 100}, {201, 305}, {300, 150}};
  EXPECT_LT(Planner::create(map, {.size = 3})->find(query)->expanded, 300U);
}

TEST(Options, NearestToAClickOnAWallDoesNotFlood) {
  Map map = Map::filled(400, 400).value();
  map.set_cost({300, 300, 21, 21}, wall).value();
  const Path path =
      Planner::create(map)->find({.start = {0, 0}, .goal = {303, 310}, .nearest = true}).value();
  EXPECT_EQ(path.status, Status::partial);
  EXPECT_EQ(path.cells.back(), (Cell{299, 310}));
  EXPECT_LT(path.expanded, 50U);
}

TEST(Options, ManyTargetsAtOnceMatchEachPairsDistance) {
  Random random(74);
  for (int round = 0; round < 900; ++round) {
    const auto layout = static_cast<Layout>(round % 9);
    const detail::Lattice lattice(random.pick({1, 2, 7, 12}), random.pick({1, 2, 8, 13}), layout);
    std::vector<detail::CellId> targets;
    const int rarity = random.pick({2, 30});
    lattice.for_each_cell(lattice.bounds(), [&](detail::CellId id) {
      if (random.below(rarity) == 0) targets.push_back(id);
    });
    if (targets.empty()) continue;
    const std::int64_t first = random.pick({0, random.below(40)});
    const std::int64_t last = first + random.below(30) - 1;
    detail::ManyTargets many(lattice);
    std::vector<detail::CellId> expected;
    many.for_each_distance(targets, [&](detail::CellId id, std::int64_t nearest) {
      std::vector<std::int64_t> squares;
      squares.reserve(targets.size());
      for (const detail::CellId target : targets)
        squares.push_back(
            std::llround(std::pow(distance(lattice.cell(id), lattice.cell(target), layout), 2)));
      EXPECT_EQ(nearest, std::ranges::min(squares)) << "round " << round;
      if (std::ranges::any_of(squares, [&](std::int64_t each) { return each >= first && each <= last; }))
        expected.push_back(id);
    });
    std::vector<detail::CellId> listed;
    many.list_in_rings(targets, first, last, listed);
    ASSERT_EQ(listed, expected) << "round " << round;
  }
}

TEST(Options, ReportedFaults) {
  for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
    const Sketch walled("#.G", symmetry);
    const Path escape = Planner::create(walled.map())
                            ->find({.start = walled.find('#'), .goal = walled.find('G'), .escape = true})
                            .value();
    EXPECT_EQ(walled.moves(escape), "RR");
    EXPECT_EQ(escape.cost, 2);

    const Sketch keep("...S./.###./.#G#./.###./.....", symmetry);
    const Path partial = Planner::create(keep.map(), {.moves = Moves::four})
                             ->find({.start = keep.find('S'), .goal = keep.find('G'), .nearest = true})
                             .value();
    EXPECT_EQ(partial.status, Status::partial);
    EXPECT_EQ(keep.moves(partial), "L");

    const Sketch gap("S./.G", symmetry);
    const Query squeeze{
        .start = gap.find('S'), .goal = gap.find('G'), .occupied = {{gap.place({1, 0}), gap.place({0, 1})}}};
    EXPECT_EQ(Planner::create(gap.map())->find(squeeze)->status, Status::unreachable);

    const Sketch bend("S../.#G", symmetry);
    EXPECT_EQ(Planner::create(bend.map())->smooth(bend.solve({}).cells)->waypoints.size(), 3U);

    const Sketch slope("S.9", symmetry);
    const std::vector<Seed> summit = {{slope.find('9')}};
    EXPECT_EQ(Planner::create(slope.map())->field_toward(summit)->value(slope.find('S')), 10);
    EXPECT_EQ(Planner::create(slope.map())->field_from(summit)->value(slope.find('S')), 2);
  }
}

TEST(Options, EscapeCrossesANoStopCellAndTakesFewTurns) {
  const Query past{.start = {1, 0}, .goal = {4, 0}, .occupied = {.no_stop = {{2, 0}}}, .escape = true};
  EXPECT_EQ(Planner::create(Sketch(".#...", 0).map())->find(past)->cost, 3);
  EXPECT_EQ(Planner::create(Sketch("##9..", 0).map())->find(past)->cost, 11);
  for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
    const Sketch map("#../.../#.G", symmetry);
    Planner planner = Planner::create(map.map(), {.moves = Moves::four, .turns = {.fewest = true}}).value();
    EXPECT_EQ(planner.find({.start = map.place({0, 0}), .goal = map.find('G'), .escape = true})->turns(), 1);
  }
}

TEST(Options, NextToHeedsCornersAndThinWalls) {
  Map map = Sketch(".#./#../...", 0).map();
  EXPECT_EQ(find_path(map, {0, 0}, Goal::next_to({1, 1}))->status, Status::unreachable);
  map.set_thin_wall({1, 1}, Direction::right).value();
  EXPECT_EQ(find_path(map, {2, 1}, Goal::next_to({1, 1}), {.moves = Moves::four})->cells.back(),
            (Cell{1, 2}));
}

TEST(Options, HexesHaveCompassNames) {
  const Map map = Map::filled(3, 3, 1, Layout::hex_odd_rows).value();
  const Path path = find_path(map, {0, 0}, {1, 2}).value();
  EXPECT_EQ(path.cost, 2);
  EXPECT_EQ(name(path.moves()[0], path.layout), "SE");
  EXPECT_EQ(direction_named("nw"), Direction::up_left);
  EXPECT_EQ(neighbour({0, 0}, Direction::up, Layout::hex_odd_rows), std::nullopt);
  EXPECT_EQ(neighbour({0, -1}, Direction::down_right, Layout::hex_odd_rows), (Cell{1, 0}));
  EXPECT_EQ(neighbour({4, 4}, Direction::down, Layout::staggered_even_rows), (Cell{4, 6}));
  EXPECT_FALSE(Planner::create(map, {.size = 2}));
}

TEST(Mover, MayNameANumberThatAMapOfNumbersLacks) {
  const std::vector<Terrain> tiles = {1, '5'};
  const Map map = Map::from_terrain(2, 1, tiles, {{1, 1}, {'5', 2}}).value();
  EXPECT_EQ(find_path(map, {0, 0}, {1, 0}, {.costs = {{5, 3}}}).value().cost, 2);
}

}  // namespace
}  // namespace tileway::test
