#include "tileway/world.hpp"

#include <gmock/gmock.h>

#include "quest/stories.hpp"

namespace tileway::test {
namespace {

using ::testing::HasSubstr;

TEST(World, APortalBehindTheStartBeatsWalking) {
  Story story = drawn({".S......G."});
  story.portals = {{{0, {0, 0}}, {0, {9, 0}}, 1}};
  const Route route = *story.world().route(story.quest.start, *story.quest.end);
  EXPECT_EQ(spelled(route.moves), "LP0L");
  EXPECT_EQ(route.cost, 3);
}

TEST(World, DirectionMattersWithEntryCosts) {
  const World world = drawn({"S.9"}).world();
  EXPECT_EQ(world.route({0, {0, 0}}, {0, {2, 0}})->cost, 10);
  EXPECT_EQ(world.route({0, {2, 0}}, {0, {0, 0}})->cost, 2);
}

TEST(World, ReportsWhyThereIsNoRoute) {
  Story story = drawn({".#.#."});
  story.portals = {
      {{0, {0, 0}}, {0, {2, 0}}, 0, true}, {{0, {2, 0}}, {0, {3, 0}}}, {{0, {3, 0}}, {0, {4, 0}}}};
  const World world = story.world();
  const auto status = [&](int from, int to) { return world.route({0, {from, 0}}, {0, {to, 0}})->status; };
  EXPECT_EQ(status(0, 0), Status::found);
  EXPECT_EQ(status(0, 2), Status::found);
  EXPECT_EQ(status(2, 0), Status::unreachable) << "the portal is one-way";
  EXPECT_EQ(status(2, 4), Status::unreachable) << "the portals meet in a wall";
  EXPECT_EQ(status(1, 3), Status::start_blocked);
  EXPECT_EQ(status(2, 3), Status::goal_blocked);
}

TEST(World, RefusesBadInputAndStaysAsItWas) {
  World world = drawn({"..."}).world();
  const std::uint64_t revision = world.revision();
  EXPECT_THAT(world.add_map("m0", *Map::filled(1, 1)).error().message, HasSubstr("'m0'"));
  EXPECT_EQ(world.add_portal({{0, {0, 0}}, {0, {3, 0}}}).error().code, ErrorCode::off_map);
  EXPECT_THAT(world.add_portal({{1, {0, 0}}, {0, {0, 0}}}).error().message, HasSubstr("map number 1"));
  for (const double cost : {-1.0, wall, std::nan("")}) EXPECT_FALSE(world.add_portal({.cost = cost}));
  EXPECT_FALSE(world.route({-1, {0, 0}}, {}));
  EXPECT_FALSE(world.map(1));
  EXPECT_EQ(world.revision(), revision);
  EXPECT_FALSE(World::create({.diagonal = 3}));
  EXPECT_THAT(World::create({.turns = {.cost = 1}}).error().message, HasSubstr("turns"));
}

TEST(World, TakesTheFewestTurnsOnRequest) {
  Story story = drawn({"S.#", "..G"});
  story.mover.turns.fewest = true;
  EXPECT_EQ(spelled(story.world().route(story.quest.start, *story.quest.end)->moves), "DRR");
}

TEST(World, RoutesAreCheapestWhateverWasAskedOrEditedBefore) {
  int found = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Storyteller teller(seed);
    Story story = teller.tell({.maps = 5, .portals = 12, .wall_percent = 20});
    World world = story.world();
    for (int round = 0; round < 12; ++round) {
      const Place edited = teller.place(story);
      const double cost = teller.chance(50) ? wall : teller.below(4);
      story.lands[edited.map].costs[edited.cell.y * story.lands[edited.map].width + edited.cell.x] = cost;
      world.map(edited.map)->set_cost(edited.cell, cost).value();
      if (teller.chance(15)) {
        story.portals.push_back({teller.place(story), teller.place(story), 1});
        EXPECT_TRUE(world.add_portal(story.portals.back()));
      }
      story.quest = {.start = teller.place(story), .end = teller.place(story)};
      const Route route = *world.route(story.quest.start, *story.quest.end);
      const Reference reference(story);
      ASSERT_PRED2(Reference::same, route.found() ? route.cost : wall, reference.optimum());
      ASSERT_EQ(route.moves, story.world().route(story.quest.start, *story.quest.end)->moves);
      if (!route.found()) continue;
      const Leg leg{"end", Leg::no_objective, route.cost, route.cost, route.moves};
      ASSERT_TRUE(reference.accepts({.cost = route.cost, .legs = {leg}}));
      ++found;
    }
  }
  EXPECT_GT(found, 300);
}

}  // namespace
}  // namespace tileway::test
