#include "cli/command_fixture.hpp"

namespace tileway::test {
namespace {

class BadInput : public CommandTest {
 protected:
  void expect_refusal(std::string_view map, const std::string& arguments, const std::string& cause) {
    write("m", map);
    const Outcome outcome = run("tileway " + arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause)) << arguments;
  }
};

TEST_F(BadInput, InAMapNamesTheFileAndLine) {
  expect_refusal("S..\n..\n..G\n", "path m", "m:2: this row has 2 cells");
  expect_refusal("S.\n~G\n", "path m --json", "m:2: no cost is known for '~' at (0, 1)");
  expect_refusal("S.\n0G\n", "path m", "--wall 0 or --cost 0=1");
  expect_refusal("S,2\n-3,G\n", "path m", "m:2: no cost is known for '-3'");
  expect_refusal("type octile\nheight 3\nwidth 2\nmap\n..\n", "path m", "m:5: the header promises 3 rows");
  expect_refusal("type octile\nheight 2000000000\nwidth 2000000000\nmap\n", "path m",
                 "m:3: a map of 2000000000");
  expect_refusal("", "path m", "m: the file is empty");
  expect_refusal("", "path gone.txt", "gone.txt: cannot open it");
}

TEST_F(BadInput, InAnotherFileNamesThatFile) {
  write("other", "..\n");
  expect_refusal("S.G\n", "path m --layer other", "other: this layer is 2 x 1 but the map is 3 x 1");
  expect_refusal("S.G\n", "bench m other", "other:1: expected bucket");
}

TEST_F(BadInput, InACellGivesTheRange) {
  expect_refusal("S#.\n..G\n", "path m --to 1,2", "--to 1,2: this cell is off the map m");
  expect_refusal("S#.\n..G\n", "path m --from -1,0", "X from 0 to 2 and the row Y from 0 to 1");
  for (const char* cell : {"1", "1,", "a,b", "1.5,0", "0,0,0", "99999999999,0"}) {
    expect_refusal("S.G\n", std::string("path m --to ") + cell, "this is no cell");
  }
}

TEST_F(BadInput, WithoutMarkersAsksForFlags) {
  expect_refusal("..G\n", "path m", "give --from X,Y");
  expect_refusal("SSG\n", "path m", "has an S at both 0,0 and 1,0");
  expect_refusal("S..\n", "path m", "give --to X,Y");
  expect_refusal("height 1\nwidth 2\nmap\nSG\n", "path m", "give --from X,Y");
}

TEST_F(BadInput, InAFlagNamesIt) {
  for (const auto& [flags, cause] : {std::pair{"--cost z=-1", "--cost z=-1: '-1' is no cost"},
                                     {"--cost z=nan", "'nan' is no cost"},
                                     {"--cost z", "SYMBOL=NUMBER"},
                                     {"--cost z=2 --wall z", "a different cost"},
                                     {"--others=-2", "--others -2"},
                                     {"--moves 6", "use one of 4, 8"},
                                     {"--corners some", "never, one, always"},
                                     {"--diagonal 1,4", "--diagonal 1,4: give a number"},
                                     {"--diagonal 3", "diagonal"},
                                     {"--turn-cost=-1", "turn"},
                                     {"--straight-factor 0", "straight"},
                                     {"--facing north", "--facing north"},
                                     {"--from 0,0 --from 1,0", "--from"},
                                     {"--to", "--to"},
                                     {"--fast", "--fast"}}) {
    expect_refusal("S.G\n", std::string("path m ") + flags, cause);
  }
}

TEST_F(BadInput, WithoutACommandOrMapPointsToHelp) {
  expect_refusal("", "", "Usage:");
  expect_refusal("", "walk m", "see 'tileway --help'");
  expect_refusal("", "path", "MAP is required; see 'tileway path --help'");
}

TEST_F(BadInput, WithASpaceInACellShowsTheComma) {
  for (const auto& [arguments, mended] : {std::pair{"path m --from 0 0", "--from 0,0"},
                                          {"path --from 0 0 m", "--from 0,0"},
                                          {"path m --from 0,0 --to 2, 0 --json", "--to 2,0"},
                                          {"path m --to=2 0", "--to 2,0"},
                                          {"reach m --budget 1 --block 1 0 1 1", "--block 1,0,1,1"},
                                          {"field m --toward 1.5m -2m", "--toward 1.5m,-2m"}}) {
    expect_refusal("S.G\n", arguments, std::string("X,Y, with a comma and no space, as in ") + mended + ";");
  }
  expect_refusal("S.G\n", "path m --from 0,0 7", "not expected: 7");
  expect_refusal("S.G\n", "path m --size 1 1", "not expected: 1");
}

TEST_F(BadInput, WithAFileButNoCommandSuggestsOne) {
  expect_refusal("S.G\n", "m", "'tileway path m ...'");
  expect_refusal("S.G\n", "m --from 0,0 --to 2,0", "'tileway path m ...'");
  expect_refusal("S.G\n", "walk", "not expected: walk");
}

TEST_F(BadInput, CannotSendControlCodesToTheTerminal) {
  expect_refusal("S,\x1b[2J\xC2\x9B,G\n", "path m", R"('\x1b[2J\x9b')");
  EXPECT_THAT(run("tileway path m --others 1 --to 0,0").out, testing::StartsWith("S.g\n"));
}

}  // namespace
}  // namespace tileway::test
