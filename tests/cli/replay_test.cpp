// What --html writes. The playground's tests open such pages in a browser.
#include <zlib.h>

#include <nlohmann/json.hpp>
#include <string>

#include "command_fixture.hpp"

namespace tileway::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Replay : public CommandTest {
 protected:
  [[nodiscard]] std::string page() const { return run("cat run.html").out; }

  [[nodiscard]] json stored_run() const {
    const std::string packed = run(R"(grep '<body data-run=' run.html | cut -d '"' -f 2 | base64 -d)").out;
    std::string text(std::size_t{64} << 20U, ' ');
    uLongf size = text.size();
    EXPECT_EQ(uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                         reinterpret_cast<const Bytef*>(packed.data()), packed.size()),
              Z_OK);
    return json::parse(text.substr(0, size));
  }

  /// With a wall down the middle, open in its last row.
  void write_divided_map(std::size_t side) const {
    const std::string floor = std::string(side, '.') + '\n';
    std::string divided = floor;
    divided[side / 2] = '#';
    std::string rows;
    for (std::size_t y = 1; y < side; ++y) rows += divided;
    write("big.txt", rows + floor);
  }
};

TEST_F(Replay, HoldsTheMapThePathAndTheSearch) {
  write("map.txt", "S3G\n.#.\n");
  EXPECT_EQ(run("tileway path map.txt --moves 4 --html run.html --json").number("/cost"), 4);
  const json stored = stored_run();
  EXPECT_EQ(stored["path"]["cells"].dump(), R"([{"x":0,"y":0},{"x":1,"y":0},{"x":2,"y":0}])");
  EXPECT_EQ(stored["map"]["costs"].dump(), "[1.0,3.0,1.0,null,1.0]");
  EXPECT_EQ(stored["map"]["lengths"].dump(), "[1,1,2,1,1]");
  const json& search = stored["searches"]["plain"];
  EXPECT_EQ(search["g"].back(), 4);
  EXPECT_EQ(search["h"].front(), 2);
  EXPECT_EQ(search["cut"], false);
}

TEST_F(Replay, HoldsTheLayoutAndBarriers) {
  write("map.txt", "S..\n..G\n");
  run("tileway path map.txt --layout hex-even-rows --thin-wall 1,0,W --one-way 1,1,E --html run.html");
  const json map = stored_run()["map"];
  EXPECT_EQ(map["layout"], 2);
  EXPECT_EQ(map["thinWalls"].dump(), "[[0,0,0]]");
  EXPECT_EQ(map["oneWays"].dump(), "[[1,1,0]]");
}

TEST_F(Replay, IsWrittenWithoutAPathToo) {
  write("map.txt", "S#G\n");
  EXPECT_EQ(run("tileway path map.txt --html run.html").exit, 1);
  EXPECT_THAT(stored_run()["summary"].get<std::string>(), HasSubstr("the goal 2,0 is cut off"));
}

TEST_F(Replay, HoldsAQuestsWalkAndKeepsItsNamesOutOfTheMarkup) {
  write("hall.txt", "...\n");
  write("quest.yaml", R"(
maps: {"<!--hall": hall.txt}
start: ["<!--hall", 0, 0]
objectives: [{name: '"></script>gem', at: ["<!--hall", 2, 0]}])");
  EXPECT_EQ(run("tileway quest quest.yaml --html run.html").exit, 0);
  EXPECT_THAT(page(),
              AllOf(Not(HasSubstr("<!--")), Not(HasSubstr("</script>gem")), Not(HasSubstr("\nimport "))));
  const json stored = stored_run();
  EXPECT_EQ(stored["maps"][0]["name"], "<!--hall");
  EXPECT_EQ(stored["objectives"][0], "\"></script>gem");
  EXPECT_EQ(stored["moments"].size(), 4);
  EXPECT_EQ(stored["moments"][3]["kind"], "pick_up");
  EXPECT_EQ(stored["moments"][3]["total"], 2);
}

TEST_F(Replay, CutsALongSearchShort) {
  write_divided_map(900);
  EXPECT_EQ(run("tileway path big.txt --from 0,0 --to 899,0 --html run.html --json").exit, 0);
  EXPECT_LT(page().size(), 6'000'000);
  const json stored = stored_run();
  EXPECT_EQ(stored["searches"]["plain"]["cut"], true);
  EXPECT_EQ(stored["searches"]["live"]["cut"], false);
  EXPECT_EQ(stored["path"]["cells"].back()["x"], 899);
}

TEST_F(Replay, CropsALargeMapToTheRun) {
  write_divided_map(1'100);
  run("tileway path big.txt --layout hex-odd-rows --from 301,303 --to 305,303 --html run.html --json");
  const json map = stored_run()["map"];
  EXPECT_LT(map["width"], 30);
  EXPECT_EQ(map["corner"]["y"].get<int>() % 2, 0);
}

TEST_F(Replay, LeavesTheOldFileIfItCannotBeWritten) {
  write("map.txt", "S.G\n");
  write("run.html", "old");
  const Outcome outcome = run("trap '' XFSZ; ulimit -f 8; tileway path map.txt --html run.html");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, HasSubstr("run.html: cannot write"));
  EXPECT_EQ(page(), "old");
  EXPECT_THAT(run("ls").out, Not(HasSubstr(".tmp")));
}

}  // namespace
}  // namespace tileway::test
