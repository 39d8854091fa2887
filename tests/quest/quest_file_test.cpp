#include "tileway/io/quest_file.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

#include "tileway/walk.hpp"

namespace tileway::io {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* adventure_file = TILEWAY_SOURCE_DIR "/examples/adventure/quest.yaml";

/// The lines follow three of a valid quest.
Result<QuestFile> with_lines(const std::string& lines) {
  return parse_quest("maps: {mine: mine.txt}\ncosts: {_: 1, ^: 9}\nstart: [mine, 1, 1]\n" + lines,
                     adventure_file);
}

TEST(QuestFile, IsProvenAndWalksToTheSameCost) {
  const char* const chosen = std::getenv("QUEST_TO_WALK");
  const QuestFile file = *read_quest(chosen != nullptr ? chosen : adventure_file);
  Walk walk = *Walk::begin(file.world, file.quest);
  const Plan plan = walk.plan();
  ASSERT_TRUE(plan.optimal);
  while (!walk.finished()) ASSERT_TRUE(walk.next());
  EXPECT_EQ(walk.total(), plan.cost);
  EXPECT_EQ(walk.held(), plan.order());
}

TEST(QuestFile, ReadsEveryKey) {
  const QuestFile file = *with_lines(
      "Moves: 8.0\r\ncorners: One\rdiagonal: 1.4\nfewest_turns: yes\nothers: wall\nend: home\n"
      "portals: [{from: [mine, 1, 1], to: [mine, 010, 1], cost: 2.5, one_way: true}]\n"
      "objectives:\n- {name: b, at: [mine, 2, 1], after: a}\n- {name: a, at: [mine, 3, 1], after: }\n"
      "doors: [{at: [mine, 2, 4], needs: a}]\n");
  EXPECT_EQ(file.world.mover(), (Mover{Moves::eight, Corners::one, 1.4, {.fewest = true}}));
  const Portal portal = file.world.portals()->at(0);
  EXPECT_EQ(std::tuple(portal.to.cell.x, portal.cost, portal.one_way), std::tuple(10, 2.5, true));
  EXPECT_EQ(file.quest.end, file.quest.start);
  EXPECT_THAT(file.quest.objectives[0].after, ElementsAre("a"));
  EXPECT_EQ(file.quest.doors[0].needs, "a");
  EXPECT_EQ(file.grids[0].symbol({2, 2}), "^");
}

TEST(QuestFile, NamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"objective: []", "no key 'objective'"},
      {"start: [mine, 2, 1]", "given twice"},
      {"moves: 6", "4 or 8"},
      {"corners: sometimes", "never, one or always"},
      {"diagonal: 3", "diagonal"},
      {"diagonal: 1,4", "a number"},
      {"end: [cave, 1, 1]", "no map is named 'cave'"},
      {"end: [mine, 27, 1]", "off the map"},
      {"end: [mine, 1.5, 1]", "whole number"},
      {"end: [1, 1]", "[map name, x, y]"},
      {"end: [mine, 1, 1]]", "not valid YAML"},
      {"portals: [{from: [mine, 1, 1]}]", "lacks `to`"},
      {"portals: [{from: [mine, 1, 1], to: [mine, 2, 1], cost: -1}]", "from 0 up"},
      {"portals: [{from: [mine, 1, 1], to: [mine, 2, 1], oneway: true}]", "no key 'oneway'"},
      {"objectives: {name: a}", "must be a list"},
      {"objectives: [{name: a, at: [mine, 1, 1], after: [b]}]", "no objective is named 'b'"},
      {"doors: [{at: [mine, 1, 1], needs: key}]", "no objective is named 'key'"},
      {R"(end: "\ud83d\udd11")", "the character itself"},
      {"--- {moves: 4}", "one quest"},
  };
  for (const auto& [line, cause] : faults) {
    const Result<QuestFile> file = with_lines(line);
    ASSERT_FALSE(file) << line;
    EXPECT_THAT(file.error().message, AllOf(HasSubstr("quest.yaml:4: "), HasSubstr(cause)));
  }
}

TEST(QuestFile, SaysWhatIsMissing) {
  const auto refusal = [](std::string_view text) {
    return parse_quest(text, adventure_file).error().message;
  };
  EXPECT_THAT(refusal(""), HasSubstr("key: value"));
  EXPECT_THAT(refusal(","), HasSubstr("key: value"));
  EXPECT_THAT(refusal("moves: 4"), HasSubstr("lacks `maps`"));
  EXPECT_THAT(refusal("maps: {a: lost.txt}"), HasSubstr("lost.txt"));
  EXPECT_THAT(refusal("maps: {a: mine.txt}"), HasSubstr("costs"));
  EXPECT_THAT(refusal("costs: {~: 4}"), HasSubstr("quotes"));
}

}  // namespace
}  // namespace tileway::io
