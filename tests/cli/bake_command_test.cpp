// tileway bake, --prepare, and baked files as the maps of other commands.
#include "cli/command_fixture.hpp"

namespace tileway::test {
namespace {

using testing::HasSubstr;

class BakeCommand : public CommandTest {
 protected:
  void SetUp() override { write("lake.txt", "S.~~..\n..~~.G\n.#....\n"); }
};

TEST_F(BakeCommand, PrepareLetsTheIndexAnswerWhatItCan) {
  const std::string path = "tileway path lake.txt --cost '~=9' --json";
  EXPECT_EQ(run(path).json("/answered_by"), R"("search")");
  EXPECT_EQ(run(path + " --prepare").json("/answered_by"), R"("index")");
  EXPECT_EQ(run(path + " --prepare").json("/cost"), run(path).json("/cost"));
  EXPECT_EQ(run(path + " --prepare --turn-cost 1").json("/answered_by"), R"("search")");
}

TEST_F(BakeCommand, KeepsTheLegendLayersMarkersAndIndex) {
  write("fog.txt", "......\n......\n...#..\n");
  const std::string map = "lake.txt --cost '~=9' --layer fog.txt";
  EXPECT_EQ(run("tileway bake " + map + " -o lake.tileway --prepare --json").number("/indexes"), 1);
  const Outcome baked = run("tileway path lake.tileway --json");
  EXPECT_EQ(baked.json("/answered_by"), R"("index")");
  EXPECT_EQ(baked.json("/cost"), run("tileway path " + map + " --json").json("/cost"));
  EXPECT_EQ(run("tileway path lake.tileway --to-tile '~' --json").number("/cost"), 10);
  EXPECT_EQ(run("tileway path lake.tileway --layer fog.txt --json").json("/cost"), baked.json("/cost"));
}

TEST_F(BakeCommand, OtherCostsOrMovesLeaveTheIndexUnused) {
  run("tileway bake lake.txt --cost '~=9' -o lake.tileway --prepare");
  for (const std::string flags : {" --cost '~=1' --json", " --cost '~=9' --moves 4 --json"}) {
    const Outcome baked = run("tileway path lake.tileway" + flags);
    EXPECT_EQ(baked.json("/answered_by"), R"("search")");
    EXPECT_EQ(baked.json("/cost"), run("tileway path lake.txt" + flags).json("/cost"));
  }
}

TEST_F(BakeCommand, BakingAgainAddsAnIndexAndDropsStaleOnes) {
  run("tileway bake lake.txt --cost '~=9' -o lake.tileway --prepare");
  const std::string again = "tileway bake lake.tileway -o lake.tileway --json";
  EXPECT_EQ(run(again + " --prepare --moves 4").number("/indexes"), 2);
  EXPECT_EQ(run(again + " --prepare --moves 4 --threads 2 --memory 1").number("/indexes"), 2);
  EXPECT_EQ(run("tileway path lake.tileway --moves 4 --json").json("/answered_by"), R"("index")");
  EXPECT_EQ(run(again + " --wall '~'").number("/indexes"), 0);
}

TEST_F(BakeCommand, KeepsTheLayoutAndBarriers) {
  const std::string map = "lake.txt --cost '~=2' --layout hex-odd-rows --thin-wall 0,0,E --one-way 1,1,W";
  run("tileway bake " + map + " -o lake.tileway --prepare");
  const Outcome baked = run("tileway path lake.tileway --json");
  EXPECT_EQ(baked.json("/status"), run("tileway path " + map + " --json").json("/status"));
  EXPECT_EQ(run("tileway field lake.tileway --toward 0,0").out,
            run("tileway field " + map + " --toward 0,0").out);
  EXPECT_EQ(run("tileway field lake.tileway --toward 0,0").exit, 0);
  EXPECT_THAT(run("tileway path lake.tileway --layout square").err, HasSubstr("keeps its layout"));
}

TEST_F(BakeCommand, BenchAndQuestTakeABakedMap) {
  run("tileway bake lake.txt --cost '~=9' -o lake.tileway --prepare");
  write("lake.scen", "version 1\n0\tlake\t6\t3\t0\t0\t2\t0\t10\n");
  EXPECT_EQ(run("tileway bench lake.tileway lake.scen --json").number("/mismatches"), 0);
  write("quest.yaml",
        "maps: {lake: lake.tileway}\nstart: [lake, 0, 0]\nobjectives: [{name: a, at: [lake, 2, 0]}]\n");
  EXPECT_EQ(run("tileway quest quest.yaml --json").number("/cost"), 10);
}

TEST_F(BakeCommand, BadInputNamesTheCause) {
  const auto complaint = [this](const std::string& line) {
    const Outcome outcome = run(line);
    return outcome.exit == 2 ? outcome.err : "no refusal";
  };
  const std::string bake = "tileway bake lake.txt --cost '~=9'";
  EXPECT_THAT(complaint(bake), HasSubstr("-o FILE"));
  EXPECT_THAT(complaint(bake + " -o lake.txt"), HasSubstr("the map itself"));
  EXPECT_THAT(complaint(bake + " -o out --moves 4"), HasSubstr("add --prepare"));
  EXPECT_THAT(complaint(bake + " -o out --prepare --memory 0.0001"), HasSubstr("raise the budget"));
  EXPECT_THAT(complaint(bake + " -o out --prepare --threads 1.5"), HasSubstr("whole number"));
  EXPECT_THAT(complaint(bake + " -o out --prepare --turn-cost 1"), HasSubstr("turn options"));
  EXPECT_THAT(complaint(bake + " -o out && head -c 100 out >cut && tileway path cut"),
              HasSubstr("cut: the file is truncated"));
}

}  // namespace
}  // namespace tileway::test
