#include "tileway/walk.hpp"

#include <gmock/gmock.h>

#include "quest/stories.hpp"

namespace tileway::test {
namespace {

/// The events up to the finish or a standstill, as words.
std::string played(Walk& walk) {
  std::string text;
  for (;;) {
    const Event event = *walk.next();
    if (event.replanned) text += "! ";
    if (event.kind == EventKind::finished || event.kind == EventKind::stuck)
      return text + std::string(name(event.kind));
    text += (event.kind == EventKind::pick_up ? walk.held().back() : name(event.move)) + " ";
  }
}

TEST(Walk, ReportsEachMoveAndPickUp) {
  Story story = drawn({"k3SK#.G"});
  story.portals = {{{0, {3, 0}}, {0, {5, 0}}, 7}};
  Walk walk = *Walk::begin(story.world(), story.quest);  // the only handle left
  Walk twin = walk;
  EXPECT_EQ(played(twin), "L L k R R R P0 R finished");

  const auto next = [&] {
    const Event event = *walk.next();
    return std::tuple(event.kind, event.at.cell.x, event.cell_cost, event.leg_cost, event.total,
                      event.objective);
  };
  EXPECT_EQ(next(), std::tuple(EventKind::step, 1, 3, 3, 3, 0));
  EXPECT_EQ(next(), std::tuple(EventKind::step, 0, 1, 4, 4, 0));
  EXPECT_EQ(next(), std::tuple(EventKind::pick_up, 0, 1, 4, 4, 0));
  EXPECT_EQ(next(), std::tuple(EventKind::step, 1, 3, 3, 7, -1));
  next();
  next();
  EXPECT_EQ(next(), std::tuple(EventKind::hop, 5, 1, 12, 16, -1));
  next();
  EXPECT_FALSE(walk.finished());
  EXPECT_EQ(next(), std::tuple(EventKind::finished, 6, 1, 13, 17, -1));
  EXPECT_TRUE(walk.finished());
}

TEST(Walk, GoesRoundANewWall) {
  const Story story = drawn({"S...G", "9.9.9", "9...9"});
  const World world = story.world();
  Walk walk = *Walk::begin(world, story.quest.start, *story.quest.end);
  EXPECT_TRUE(walk.next());
  world.map(0)->set_cost({2, 0, 1, 2}, wall).value();
  EXPECT_EQ(played(walk), "! D D R R U U R finished");
  EXPECT_EQ(walk.total(), 8);
}

TEST(Walk, WaitsUntilAWayOpens) {
  const Story story = drawn({"S.a.b"});
  const World world = story.world();
  Walk walk = *Walk::begin(world, story.quest);
  world.map(0)->set_cost(Cell{3, 0}, wall).value();
  EXPECT_EQ(played(walk), "! stuck");
  EXPECT_THAT(walk.plan().out_of_reach, ::testing::ElementsAre("b"));
  world.map(0)->set_cost(Cell{3, 0}, 1).value();
  EXPECT_EQ(played(walk), "! R R a R R b finished");
}

TEST(Walk, KeepsItsWayThroughEditsThatChangeNothing) {
  const Story story = drawn({"S000#.", "0000#.", "000G#."});
  const World world = story.world();
  Walk walk = *Walk::begin(world, story.quest);
  const std::vector<Move> moves = walk.plan().legs[0].moves;
  for (double cost = 2; const Move& move : moves) {
    world.map(0)->set_cost(Cell{5, 0}, ++cost).value();
    const Event event = *walk.next();
    EXPECT_FALSE(event.replanned);
    EXPECT_EQ(event.move, move);
  }
}

TEST(Walk, StaysLegalAndCheapestUnderEdits) {
  int finished = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Storyteller teller(seed);
    Story story = teller.tell({.maps = 2, .side = 5, .objectives = 3, .doors = 3, .portals = 4});
    const World world = story.world();
    Walk walk = *Walk::begin(world, story.quest);
    const Reference reference(story);
    double expected_total = reference.optimum();
    for (int edits = 0; !walk.finished();) {
      const bool done =
          walk.held().size() == 3 && story.quest.end.value_or(walk.position()) == walk.position();
      if (!done && edits < 4 && teller.chance(30)) {
        const Place at = teller.place(story);
        const double cost = teller.chance(50) ? wall : teller.below(4);
        story.lands[at.map].costs[at.cell.y * story.lands[at.map].width + at.cell.x] = cost;
        world.map(at.map)->set_cost(at.cell, cost).value();
        expected_total = walk.total() + reference.optimum();
        ++edits;
      }
      const Event event = *walk.next();
      ASSERT_EQ(event.kind == EventKind::stuck, expected_total == wall);
      if (event.kind == EventKind::stuck) break;
      if (event.kind == EventKind::step || event.kind == EventKind::hop) {
        ASSERT_TRUE(
            reference.allows(story.quest.start, {walk.held().begin(), walk.held().end()}, event.move));
      }
      story.quest.start = walk.position();
      story.quest.held = walk.held();
    }
    if (!walk.finished()) continue;
    EXPECT_PRED2(Reference::same, walk.total(), expected_total);
    ++finished;
  }
  EXPECT_GT(finished, 50);
}

}  // namespace
}  // namespace tileway::test
