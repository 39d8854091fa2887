#include "tileway/quest.hpp"

#include <gmock/gmock.h>

#include "quest/stories.hpp"
#include "tileway/limits.hpp"

namespace tileway::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Plan planned(const Story& story) {
  return *plan_quest(story.world(), story.quest);
}

/// The row in all eight rotations and mirrors, of which four differ.
std::vector<Story> turned(std::string row) {
  std::vector<Story> stories;
  for (int side = 0; side < 2; ++side) {
    std::vector<std::string> column;
    for (const char symbol : row) column.emplace_back(1, symbol);
    stories.push_back(drawn({row}));
    stories.push_back(drawn(column));
    std::ranges::reverse(row);
  }
  return stories;
}

TEST(Quest, NoStopIsDropped) {
  for (const Story& story : turned("S.G#a")) {
    const Plan plan = planned(story);
    EXPECT_EQ(plan.status, QuestStatus::unreachable);
    EXPECT_THAT(plan.out_of_reach, ElementsAre("a"));
  }
}

TEST(Quest, NearestFirstIsNotBest) {
  for (const Story& story : turned("a..S.b....c")) {
    const Plan plan = planned(story);
    EXPECT_THAT(plan.order(), ElementsAre("a", "b", "c"));
    EXPECT_EQ(plan.cost, 13);
    EXPECT_TRUE(plan.optimal);
  }
}

TEST(Quest, KeysChangeTheMap) {
  std::vector<std::string> routes;
  for (const Story& story : turned("k.SKG")) routes.push_back(spelled(planned(story)));
  EXPECT_THAT(routes, ElementsAre("LLRRRR", "UUDDDD", "RRLLLL", "DDUUUU"));
}

TEST(Quest, AShutDoorCountsForTheCornerRule) {
  Story story = drawn({"SK", ".k"});
  story.mover.moves = Moves::eight;
  story.quest.end = story.quest.start;
  EXPECT_EQ(spelled(planned(story)), "DRUL");
  EXPECT_EQ(planned(story).legs[0].moves.size(), 2);
  EXPECT_EQ(planned(story).legs[1].moves.size(), 1);
}

TEST(Quest, AStartOnAShutDoorCanBeLeft) {
  Story story = drawn({"aS.k"});
  story.quest.doors = {{story.quest.start, "k"}};
  EXPECT_EQ(spelled(planned(story)), "RRLLL");
}

TEST(Quest, NamesAllThatIsOutOfReach) {
  Story story = drawn({"aSKk.b#G"});
  story.quest.objectives[0].after = {"b"};
  EXPECT_THAT(planned(story).out_of_reach, ElementsAre("a", "k", "b", "end"));

  Story traps = drawn({"a#Sc#b"});
  traps.portals = {{traps.quest.start, {0, {0, 0}}, 0, true}, {traps.quest.start, {0, {5, 0}}, 0, true}};
  EXPECT_EQ(planned(traps).status, QuestStatus::unreachable);
  EXPECT_THAT(planned(traps).out_of_reach, ElementsAre("a", "b"));

  story.quest.start = {0, {6, 0}};
  EXPECT_EQ(planned(story).status, QuestStatus::start_blocked);
}

TEST(Quest, ResumesWithWhatIsHeld) {
  Story story = drawn({"k.SKG"});
  story.quest.held = {"k"};
  EXPECT_EQ(spelled(planned(story)), "RR");
}

TEST(Quest, LeavesTheMapsAlone) {
  const Story story = drawn({"k.SKG"});
  const World world = story.world();
  const std::uint64_t revision = world.revision();
  EXPECT_TRUE(plan_quest(world, story.quest)->found());
  EXPECT_EQ(world.revision(), revision);
}

TEST(Quest, RefusesQuestsThatMakeNoSense) {
  const Story story = drawn({"abcSG"});
  const auto refusal = [&](auto spoil) {
    Quest quest = story.quest;
    spoil(quest);
    return plan_quest(story.world(), quest).error().message;
  };
  EXPECT_THAT(refusal([](Quest& quest) { quest.objectives[0].after = {"x"}; }), HasSubstr("'x'"));
  EXPECT_THAT(refusal([](Quest& quest) { quest.doors = {{{}, "x"}}; }), HasSubstr("'x'"));
  EXPECT_THAT(refusal([](Quest& quest) { quest.held = {"x"}; }), HasSubstr("'x'"));
  EXPECT_THAT(refusal([](Quest& quest) { quest.objectives[0].name = "b"; }), HasSubstr("two objectives"));
  EXPECT_THAT(refusal([](Quest& quest) { quest.objectives[0].name = "end"; }), HasSubstr("rename"));
  EXPECT_THAT(refusal([](Quest& quest) { quest.objectives[2].at.cell.y = 1; }),
              HasSubstr("'c' is at (2, 1)"));
  EXPECT_THAT(refusal([](Quest& quest) { quest.objectives.resize(limits::quest_objectives + 1); }),
              HasSubstr("at most"));
  EXPECT_THAT(refusal([](Quest& quest) {
                quest.objectives[0].after = {"b"};
                quest.objectives[1].after = {"c"};
                quest.objectives[2].after = {"b"};
              }),
              HasSubstr("cycle: 'b' after 'c' after 'b'"));
}

/// Returns whether the quest can be finished.
bool expect_settled(const Story& story) {
  const Plan plan = planned(story);
  const Reference reference(story);
  EXPECT_PRED2(Reference::same, plan.found() ? plan.cost : wall, reference.optimum());
  EXPECT_EQ(plan.optimal, plan.found());
  EXPECT_EQ(plan.out_of_reach.empty(), plan.status != QuestStatus::unreachable);
  EXPECT_NE(plan.status, QuestStatus::undecided);
  EXPECT_TRUE(!plan.found() || reference.accepts(plan));
  return plan.found();
}

TEST(Quest, CrowdedQuestsMatchTheReference) {
  int found = 0;
  for (unsigned seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Storyteller teller(seed);
    const int maps = 1 + teller.below(2);
    found += expect_settled(teller.tell(
        {maps, 3 + teller.below(3), teller.below(6), teller.below(7), 3 * maps - 3 + teller.below(3)}));
  }
  EXPECT_GT(found, 600);
}

TEST(Quest, ManyKeysMatchTheReference) {
  int found = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    found += expect_settled(Storyteller(seed).tell(
        {.side = 7, .objectives = 9, .doors = 9, .portals = 1, .wall_percent = 5, .after_percent = 0}));
  }
  EXPECT_GT(found, 5);
}

TEST(Quest, ALongStoryWithFewChoicesIsProven) {
  int found = 0;
  for (unsigned seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    Story story = Storyteller(seed).tell({.side = 8, .objectives = 30, .doors = 2, .after_percent = 0});
    for (int later = 2; later < 30; ++later) {
      story.quest.objectives[later].after = {story.quest.objectives[later - 2].name};
    }
    found += expect_settled(story);
  }
  EXPECT_GT(found, 1);
}

TEST(Quest, SixteenKeysAreProven) {
  Story story = Storyteller(1).tell({.side = 24, .objectives = 16, .wall_percent = 0, .after_percent = 0});
  for (int key = 0; key < 16; ++key)
    story.quest.doors.push_back({{0, {12, 3 + key}}, "o" + std::to_string(key)});
  const Plan plan = planned(story);
  EXPECT_TRUE(plan.optimal);
  EXPECT_TRUE(Reference(story).accepts(plan));
}

TEST(Quest, LargeQuestsGetAValidPlanThatIsNotProven) {
  int found = 0;
  for (unsigned seed = 0; seed < 10; ++seed) {
    SCOPED_TRACE(seed);
    const Story story = Storyteller(seed).tell({.maps = 2,
                                                .side = 20,
                                                .objectives = 30,
                                                .doors = 3 * static_cast<int>(seed % 4),
                                                .portals = 6,
                                                .wall_percent = 5});
    const Plan plan = planned(story);
    if (!plan.found()) continue;
    EXPECT_FALSE(plan.optimal);
    EXPECT_TRUE(Reference(story).accepts(plan));
    if (++found == 1) {
      EXPECT_EQ(spelled(planned(story)), spelled(plan));
    }
  }
  EXPECT_GT(found, 5);
}

/// Two pits, each with the key to the other's way out. With every door open both lead back up, so only trying
/// orders shows that the quest cannot be finished.
TEST(Quest, ALargeQuestThatDefeatsTheSearchIsUndecided) {
  const auto with_errands = [](int errands) {
    Story story = drawn({"S" + std::string(40, '.'), std::string(41, '#'), "aB.#bA." + std::string(34, '#')});
    const auto top = story.quest.start;
    story.portals = {{top, {0, {0, 2}}, 0, true},
                     {top, {0, {4, 2}}, 0, true},
                     {{0, {2, 2}}, top, 0, true},
                     {{0, {6, 2}}, top, 0, true}};
    for (int x = 1; x <= errands; ++x) story.quest.objectives.push_back({std::to_string(x), {0, {x, 0}}});
    return planned(story);
  };
  EXPECT_EQ(with_errands(10).status, QuestStatus::unreachable);
  EXPECT_EQ(with_errands(40).status, QuestStatus::undecided);
  EXPECT_EQ(with_errands(40).out_of_reach.size(), 1);
}

}  // namespace
}  // namespace tileway::test
