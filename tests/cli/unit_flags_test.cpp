// The flags for units, goals and barriers, and the commands reach and field.
#include "cli/command_fixture.hpp"

namespace tileway::test {
namespace {

class UnitFlags : public CommandTest {
 protected:
  Outcome on(std::string_view map, const std::string& arguments) {
    write("m.txt", map);
    return run("tileway " + arguments + " m.txt");
  }
  Outcome path(std::string_view map, const std::string& flags) {
    return on(map, "path --moves 4 " + flags + " --json");
  }
};

TEST_F(UnitFlags, BodiesNeedRoom) {
  const std::string gap = ".......\n.S.#.G.\n.......\n...#...\n";
  EXPECT_EQ(path(gap, "").exit, 0);
  EXPECT_EQ(path(gap, "--size 2").json("/status"), R"("unreachable")");
  EXPECT_EQ(path(gap, "--radius 0.6").json("/status"), R"("unreachable")");
  EXPECT_GT(path(gap, "--clearance 2,3").number("/cost"), 6);
}

TEST_F(UnitFlags, GoalsHaveShapes) {
  EXPECT_EQ(path("S.....G\n", "--within 2").number("/cost"), 4);
  EXPECT_EQ(path("..SG...\n", "--within 3 --at-least 3").json("/moves"), R"(["L","L"])");
  EXPECT_EQ(path("S...##.\n", "--next-to 4,0,2,1").number("/cost"), 3);
  EXPECT_EQ(path("S.....G\n", "--cost-limit 5").json("/status"), R"("unreachable")");
}

TEST_F(UnitFlags, APartialPathIsAnAnswer) {
  const Outcome outcome = path("S..#G\n", "--nearest");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.json("/status"), R"("partial")");
  EXPECT_EQ(outcome.number("/cost"), 2);
  EXPECT_THAT(on("S..#G\n", "path --nearest").out, testing::StartsWith("S**#G\nNo goal can be reached"));
}

TEST_F(UnitFlags, OccupantsAndBarriersForceADetour) {
  for (const char* flags : {"--block 1,0", "--block 1,0,2,1", "--thin-wall 1,0,R", "--one-way 1,0,L"}) {
    EXPECT_EQ(path("S..G\n....\n", flags).number("/cost"), 5) << flags;
  }
  EXPECT_EQ(path("S..G\n", "--one-way 1,0,2,1,R").number("/cost"), 3);
  EXPECT_EQ(path("S..G\n", "--within 1 --no-stop 2,0").number("/cost"), 3);
}

TEST_F(UnitFlags, SmoothsFromTheFirstOpenCell) {
  EXPECT_EQ(path("S....\n.....\n.....\n....G\n", "--smooth").number("/smoothed/length"), 5);
  const Outcome escaped = path("##..G\n", "--from 0,0 --escape --smooth");
  EXPECT_EQ(escaped.number("/cost"), 3);
  EXPECT_EQ(escaped.json("/smoothed/waypoints"), "[[2,0],[4,0]]");
}

TEST_F(UnitFlags, HexesHaveCompassMovesAndShiftedCells) {
  const std::string map = "S#.\n.#.\n.G.\n";
  EXPECT_EQ(path(map, "--layout hex-odd-rows").json("/moves"), R"(["SE","SE"])");
  EXPECT_THAT(on(map, "path --layout hex-odd-rows").out, testing::StartsWith("S # .\n * # .\n. G .\nCost 2"));
  EXPECT_THAT(on("S#\n.G\n", "path --layout hex-odd-columns").out,
              testing::StartsWith("S\n  #\n*\n  G\nCost"));
}

TEST_F(UnitFlags, ReachListsCellsAndCosts) {
  const Outcome outcome = on("S2..\n#..#\n", "reach --budget 3 --no-stop 1,0 --to 2,0 --moves 4 --json");
  EXPECT_EQ(outcome.json("/cells"), "[[0,0],[2,0],[1,1]]");
  EXPECT_EQ(outcome.json("/costs"), "[0.0,3.0,3.0]");
  EXPECT_EQ(outcome.json("/path/moves"), R"(["R","R"])");
  EXPECT_EQ(run("tileway reach m.txt --budget 2").out, "So..\n#..#\n2 cells within 2 of 0,0.\n");
  EXPECT_EQ(run("tileway reach m.txt --budget 2 --to 3,0").exit, 1);
  EXPECT_EQ(run("tileway reach m.txt --budget 2 --from 0,1").exit, 1);
}

TEST_F(UnitFlags, FieldWritesCsv) {
  write("m.txt", "G3.#.\n");
  EXPECT_EQ(run("tileway field m.txt").out, "0,1,4,inf,inf\n");
  EXPECT_EQ(run("tileway field m.txt --directions").out, ".,L,L,#,#\n");
  EXPECT_EQ(run("tileway field m.txt --from 0,0=2").out, "2,5,6,inf,inf\n");
  EXPECT_EQ(run("tileway field m.txt --flee 0,0 --boldness 2 --directions").out, "R,R,.,#,#\n");
  EXPECT_EQ(run("tileway field m.txt --toward 3,0").exit, 1);
}

TEST_F(UnitFlags, EachCommandSavesPictures) {
  write("m.txt", "S..\n..G\n");
  write("q.yaml",
        "maps: {yard: m.txt}\nstart: [yard, 0, 0]\nobjectives: [{name: <key>, at: [yard, 2, 0]}]\n");
  for (const auto& [command, words] : {std::pair("path m.txt", "explored"),
                                       {"reach m.txt --budget 1", "reached for"},
                                       {"field m.txt", "value 0 to"},
                                       {"quest q.yaml", "1. &lt;key&gt;"}}) {
    const Outcome outcome =
        run(std::string("tileway ") + command + " --svg a.svg --png a.png && cat a.svg a.png && rm a.*");
    EXPECT_THAT(outcome.out, testing::AllOf(testing::HasSubstr(words), testing::HasSubstr("IHDR")))
        << command;
  }
  write("a.svg", "old");
  // With a limit on the size of files, the write fails part of the way through.
  const Outcome cut_short = run("(trap '' XFSZ; ulimit -f 1; tileway path m.txt --svg a.svg); cat a.svg*");
  EXPECT_EQ(cut_short.out, "old");
  EXPECT_THAT(cut_short.err, testing::HasSubstr("a.svg: cannot write"));
}

TEST_F(UnitFlags, BadValuesNameTheFlag) {
  write("m.txt", "S..\n..G\n");
  for (const std::string flag :
       {"--size 1.5", "--clearance 2", "--at-least 1", "--next-to 1,1,3,1", "--block 9,9", "--thin-wall 0,0",
        "--thin-wall 0,0,DR", "--one-way R", "--layout hex"}) {
    const Outcome outcome = run("tileway path m.txt " + flag);
    EXPECT_EQ(outcome.exit, 2) << flag;
    EXPECT_THAT(outcome.err, testing::HasSubstr(flag.substr(0, flag.find(' '))));
  }
  EXPECT_THAT(run("tileway reach m.txt").err, testing::HasSubstr("--budget"));
  EXPECT_THAT(run("tileway field m.txt --from 0,0 --flee 1,1").err, testing::HasSubstr("exclude"));
}

}  // namespace
}  // namespace tileway::test
