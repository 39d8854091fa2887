#include <vector>

#include "cli/command_fixture.hpp"
#include "path_check.hpp"

namespace tileway::test {
namespace {

using testing::HasSubstr;

class BenchCommand : public CommandTest {
 protected:
  Outcome bench(const std::string& queries, const std::string& flags) {
    write("a.map", "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n");
    write("a.scen", "version 1\n" + queries);
    return run("tileway bench a.map a.scen " + flags);
  }
};

TEST_F(BenchCommand, PrintsEveryKeyAsJson) {
  const Outcome outcome = bench("0 a.map 5 2 0 0 2 1 2.41\n0 a.map 5 2 4 0 4 0 0\n", "--json");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.json("/queries"), "2");
  EXPECT_EQ(outcome.json("/mismatches"), "0");
  EXPECT_GT(outcome.number("/microseconds_per_query"), 0);
  EXPECT_GT(outcome.number("/setup_seconds"), 0);
  EXPECT_GT(outcome.number("/memory_bytes"), 0);
}

TEST_F(BenchCommand, ReportsWrongLengthsAndMissingPaths) {
  const Outcome outcome =
      bench("0 a.map 5 2 0 0 2 1 2.4\n0 a.map 5 2 0 0 4 0 4\n0 a.map 5 2 0 0 1 0 1\n", "");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out,
              HasSubstr("Mismatches  2\n  line 2, 0,0 to 2,1: cost 2.414214, but the file gives 2.4\n"
                        "  line 3, 0,0 to 4,0: unreachable"));
}

TEST_F(BenchCommand, SaysWhenTheLengthsDoNotApply) {
  for (const char* flags : {"--moves 4", "--turn-cost 2", "--straight-factor 0.5 --corners always"}) {
    const Outcome outcome = bench("0 a.map 5 2 0 0 2 1 2.41\n", flags);
    EXPECT_EQ(outcome.exit, 0) << flags;
    EXPECT_THAT(outcome.out, HasSubstr("lengths do not apply"));
  }
}

TEST(PathCheck, RejectsEachKindOfIllegalStep) {
  const Map map = Map::from_rows({".#.", "..#", "..."}).value();
  const auto cost = [&](const Mover& mover, const std::vector<Cell>& cells) {
    return cli::walking_cost(map, mover, cells);
  };
  EXPECT_EQ(cost({}, {{0, 0}, {0, 1}, {1, 1}}), 2);
  EXPECT_FALSE(cost({}, {{0, 0}, {1, 0}}));
  EXPECT_FALSE(cost({}, {{0, 0}, {-1, 0}}));
  EXPECT_FALSE(cost({}, {{0, 0}, {0, 2}}));
  EXPECT_FALSE(cost({}, {{0, 0}, {0, 0}}));
  EXPECT_FALSE(cost({}, {{0, 0}, {1, 1}}));
  EXPECT_FALSE(cost({.moves = Moves::four}, {{0, 1}, {1, 2}}));
  EXPECT_TRUE(cost({.corners = Corners::one}, {{0, 0}, {1, 1}}));
  EXPECT_FALSE(cost({.corners = Corners::one}, {{1, 1}, {2, 0}}));
  EXPECT_TRUE(cost({.corners = Corners::always}, {{1, 1}, {2, 0}}));
}

}  // namespace
}  // namespace tileway::test
