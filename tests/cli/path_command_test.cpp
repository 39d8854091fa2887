#include <numbers>

#include "cli/command_fixture.hpp"
#include "support/random.hpp"

namespace tileway::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class PathCommand : public CommandTest {
 protected:
  Outcome solve(std::string_view map, const std::string& flags) {
    write("m.txt", map);
    return run("tileway path m.txt --json " + flags);
  }
};

TEST_F(PathCommand, PrintsEveryKeyAsJson) {
  const Outcome outcome = solve("S9G\n...\n", "--moves 4");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.json("/status"), R"("found")");
  EXPECT_EQ(outcome.number("/cost"), 4);
  EXPECT_EQ(outcome.json("/cells"), "[[0,0],[0,1],[1,1],[2,1],[2,0]]");
  EXPECT_EQ(outcome.json("/moves"), R"(["D","R","R","U"])");
  EXPECT_EQ(outcome.json("/turns"), "2");
  EXPECT_EQ(outcome.json("/waypoints"), "[[0,0],[0,1],[2,1],[2,0]]");
  EXPECT_GT(outcome.number("/expanded"), 0);
  EXPECT_EQ(outcome.json("/answered_by"), R"("search")");
}

TEST_F(PathCommand, ExitsOneWithoutAPath) {
  for (const auto& [flags, status] : {std::pair{"", "unreachable"},
                                      {"--from 1,0", "start_blocked"},
                                      {"--to 1,0", "goal_blocked"},
                                      {"--to-tile absent", "goal_blocked"}}) {
    const Outcome outcome = solve("S#G\n", flags);
    EXPECT_EQ(outcome.exit, 1) << flags;
    EXPECT_THAT(outcome.json("/status"), HasSubstr(status));
    EXPECT_EQ(outcome.json("/cost"), "null");
    EXPECT_EQ(outcome.json("/cells"), "[]");
    EXPECT_THAT(run(std::string("tileway path m.txt ") + flags).out,
                AllOf(HasSubstr("No path"), HasSubstr(status)));
  }
}

// On a large grid a near goal is found without a Map, but --smooth always makes one.
TEST_F(PathCommand, GivesThePlannersAnswerForANearGoal) {
  constexpr int side = 250;
  Random random(5);
  for (const char* cost : {"1", "7", "300", "0.1", "0", "wall"}) {
    std::string map;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) map += random.percent(15) ? '#' : random.percent(25) ? '~' : '.';
      map += '\n';
    }
    write("m.txt", map);
    for (const char* unit : {"", "--moves 4", "--corners always --turn-cost 2", "--thin-wall 1,1,R"}) {
      const int x = random.pick({0, 100, side - 12});
      const auto place = [&] { return std::to_string(x + random.below(12)); };
      std::string line = std::string("tileway path m.txt --json --cost '~=") + cost + "' " + unit;
      for (const char* before : {" --from ", ",", " --to ", ","}) line += before + place();
      const Outcome near = run(line);
      const Outcome planned = run(line + " --smooth");
      EXPECT_EQ(near.exit, planned.exit) << line;
      EXPECT_THAT(planned.out, StartsWith(near.out.substr(0, near.out.rfind('}')))) << line;
    }
  }
}

TEST_F(PathCommand, GoesToTheCheapestGoal) {
  EXPECT_EQ(solve("G9S..G\n", "").number("/cost"), 3);
  EXPECT_EQ(solve("G9S..G\n", "--to 0,0 --to 4,0").number("/cost"), 2);
  EXPECT_EQ(solve("$..S.$\n", "--cost '$=2' --to-tile '$'").json("/moves"), R"(["R","R"])");
  EXPECT_EQ(solve("S.G\n", "--to 0,0").json("/cells"), "[[0,0]]");
}

TEST_F(PathCommand, FollowsTheMoveFlags) {
  EXPECT_EQ(solve("S#\n.G\n", "").number("/cost"), 2);
  EXPECT_NEAR(solve("S#\n.G\n", "--corners one").number("/cost"), std::numbers::sqrt2, 1e-6);
  EXPECT_EQ(solve("S#\n#G\n", "--corners one").exit, 1);
  EXPECT_NEAR(solve("S#\n#G\n", "--corners Always --diagonal 1.4").number("/cost"), 1.4, 1e-9);
}

TEST_F(PathCommand, FollowsTheTurnFlags) {
  EXPECT_EQ(solve("S.#\n..G\n", "--moves 4 --fewest-turns").json("/moves"), R"(["D","R","R"])");
  EXPECT_EQ(solve("S.#\n..G\n", "--moves 4 --turn-cost 10").number("/cost"), 13);
  EXPECT_EQ(solve("S.G\n", "--turn-cost 10 --facing l").number("/cost"), 12);
  EXPECT_EQ(solve("S.G\n", "--straight-factor 0.5").number("/cost"), 1.5);
}

TEST_F(PathCommand, TakesAnySymbolInALegend) {
  EXPECT_EQ(solve("S=[█-G\n", "--cost ==2 --cost [=3 --cost █=4 --cost=-=5").number("/cost"), 15);
  EXPECT_EQ(solve("5,-1,5\n5,5,5\n", "--wall=-1 --others 1 --from 0,0 --to 2,0").number("/cost"), 4);
  EXPECT_EQ(solve("S,G\n", "--separator none --cost ,=2").number("/cost"), 3);
  EXPECT_EQ(solve("S,[x],G\n", "--wall '[x]'").exit, 1);
}

TEST_F(PathCommand, LayersCountForTheCornerRule) {
  write("a.txt", ".#\n..\n");
  write("b.csv", "1,1\n0,1\n");
  EXPECT_EQ(solve("S.\n.G\n", "--layer a.txt").json("/moves"), R"(["D","R"])");
  EXPECT_EQ(solve("S.\n.G\n", "--layer a.txt --layer b.csv --layer a.txt").json("/status"),
            R"("unreachable")");
}

TEST_F(PathCommand, TakesFlagsBeforeTheMapAndAMapFromAPipe) {
  EXPECT_EQ(run("echo S..x | tileway path --to 2,0 --wall x /dev/stdin --json").number("/cost"), 2);
}

TEST_F(PathCommand, DrawsThePathForAPerson) {
  write("m.txt", "S#G\n.#.\n...\n555\n");
  EXPECT_THAT(run("tileway path m.txt").out, AllOf(StartsWith("S#G\n*#*\n***\n555\nCost 6 from 0,0 to 2,0"),
                                                   HasSubstr("Moves: 2D 2R 2U\n")));
}

TEST_F(PathCommand, UsesColourOnlyOnATerminalThatWantsIt) {
  write("m.txt", "S.G\n");
  EXPECT_THAT(run_in_terminal("tileway path m.txt").out, HasSubstr("\x1b[38;5;"));
  EXPECT_THAT(run_in_terminal("NO_COLOR=1 tileway path m.txt").out,
              AllOf(HasSubstr("S*G"), Not(HasSubstr("\x1b[38"))));
}

TEST_F(PathCommand, CropsALargeMapAroundThePath) {
  std::string map;
  for (int row = 0; row < 300; ++row) map += std::string(300, '.') + "\n";
  write("m.txt", map);
  const Outcome near = run("tileway path m.txt --from 200,250 --to 203,250");
  EXPECT_THAT(near.out, AllOf(HasSubstr(".S**G."), HasSubstr("of 300 x 300 cells.")));
  EXPECT_LT(near.out.size(), 10'000U);
  EXPECT_THAT(run("tileway path m.txt --from 0,0 --to 299,0").out, HasSubstr("the path goes on outside"));
}

TEST_F(PathCommand, ShowsProgressOnlyOnATerminal) {
  const std::string slow = "(sleep 1; echo S.G) | tileway path /dev/stdin";
  EXPECT_THAT(run_in_terminal(slow).out, HasSubstr("Reading the map..."));
  EXPECT_EQ(run(slow).err, "");
}

TEST_F(PathCommand, HelpListsTheFlags) {
  for (const char* line : {"tileway path --help", "tileway path m.txt --json -h"})
    EXPECT_THAT(run(line).out, AllOf(HasSubstr("--from"), HasSubstr("--trust-thresholds"))) << line;
}

TEST_F(PathCommand, HelpHasExamples) {
  for (const char* line : {"tileway --help", "tileway path --help", "tileway bench -h"}) {
    const Outcome outcome = run(line);
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Examples:\n  tileway "));
  }
}

}  // namespace
}  // namespace tileway::test
