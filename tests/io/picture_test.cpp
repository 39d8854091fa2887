// Pictures as maps, and the ROS maps made of them.
#include <numbers>

#include "io/reading.hpp"
#include "io/writers.hpp"
#include "support/temp_folder.hpp"

namespace tileway::test {
namespace {

using testing::HasSubstr;

std::string picture_costs(const std::string& bytes, io::Pixels pixels = io::Pixels::detect,
                          const io::Legend& legend = {}) {
  return costs_in(io::parse_grid(bytes, "m", {.pixels = pixels}), legend);
}

TEST(Pictures, BlackAndWhiteIsAMazeInEveryPixelFormat) {
  for (const std::string& bytes :
       {png(3, 1, PNG_FORMAT_GRAY, {0, 255, 250}), png(3, 1, PNG_FORMAT_GA, {0, 255, 0, 0, 255, 200}),
        png(3, 1, PNG_FORMAT_RGB, {9, 0, 0, 255, 255, 255, 255, 255, 255}),
        png(3, 1, PNG_FORMAT_RGBA, {0, 0, 0, 255, 0, 0, 0, 0, 9, 9, 9, 0}),
        png(3, 1, PNG_FORMAT_RGB_COLORMAP, {1, 0, 0}, {255, 255, 255, 0, 0, 0}), pgm(3, 1, {'\n', 255, 255}),
        std::string("P2\n3 1 # size\n7\n0 7\n7\n"), std::string("P5\n3 1 256\n\0\0\1\0\1\0", 17)})
    EXPECT_EQ(picture_costs(bytes), "#11");
}

TEST(Pictures, OtherColoursNeedARule) {
  const std::string greys = png(4, 1, PNG_FORMAT_GRAY, {0, 51, 85, 255});
  EXPECT_THAT(picture_costs(greys), HasSubstr("pixels: 'maze'"));
  EXPECT_EQ(picture_costs(greys, io::Pixels::maze), "###1");
  EXPECT_EQ(picture_costs(greys, io::Pixels::grey), "#531");
  const std::string colours = png(3, 1, PNG_FORMAT_RGB, {255, 0, 0, 0, 62, 178, 1, 2, 3});
  EXPECT_EQ(picture_costs(colours, {}, {.costs = {{"#FF0000", wall}, {"0, 62, 178", 7}}, .others = 2}),
            "#72");
  EXPECT_EQ(io::find_cell(io::parse_grid(colours, "m").value(), "0,62,178").value(), (Cell{1, 0}));
}

TEST(Pictures, DamageIsNamed) {
  const std::string whole = png(2, 2, PNG_FORMAT_GRAY, {0, 255, 0, 255});
  for (std::size_t size = 4; size < whole.size() - 16; ++size)
    EXPECT_THAT(picture_costs(whole.substr(0, size)), HasSubstr("m: the PNG is corrupt"));
  EXPECT_THAT(picture_costs(pgm(2, 2, {1, 2, 3})), HasSubstr("too few pixels for 2 x 2"));
  EXPECT_THAT(picture_costs(pgm(99'999, 99'999, {})), HasSubstr("too large"));
  EXPECT_THAT(picture_costs("\xFF\xD8\xFF\xE0"), HasSubstr("as a PNG if it is a picture"));
  EXPECT_THAT(picture_costs("P2\n1 1 7 8\n"), HasSubstr("above the PGM's greatest grey"));
}

Result<io::Grid> ros_grid(const std::vector<std::uint8_t>& greys, const std::string& keys,
                          const io::ReadOptions& options = {}) {
  const TempFolder folder;
  folder.write("a map.pgm", pgm(3, static_cast<int>(greys.size() / 3), greys));
  return io::read_grid(
      folder.write("m",
                   "image: a map.pgm\r\nresolution: 0.05\r\nextra: 1\r\noccupied_thresh: 0.65\r\n" + keys),
      options);
}

TEST(Ros, EachModeClassesTheGreys) {
  const std::string usual = "origin: [0, 0, 0]\nfree_thresh: 0.196\n";
  EXPECT_THAT(ros_grid({254, 205, 0}, usual + "negate: 0")->symbols,
              testing::ElementsAre("free", "unknown", "occupied"));
  EXPECT_EQ(costs_in(ros_grid({254, 205, 0}, usual + "negate: 0")), "1##");
  EXPECT_EQ(costs_in(ros_grid({254, 205, 0}, usual + "negate: 0"), {.costs = {{"unknown", 4}}}), "14#");
  EXPECT_EQ(costs_in(ros_grid({254, 205, 0}, usual + "negate: true")), "##1");
  EXPECT_EQ(ros_grid({254, 147, 0}, usual + "negate: 0\nmode: scale")->symbol({1, 0}), "50");
  EXPECT_EQ(costs_in(ros_grid({0, 50, 101}, usual + "negate: 0\nmode: raw")), "16#");
  EXPECT_THAT(costs_in(ros_grid({0, 0, 0}, "origin: [0, 0, 0]\nnegate: 0\nfree_thresh: -1")),
              HasSubstr("m:7: `free_thresh` must be from 0 to 1"));
  EXPECT_THAT(costs_in(ros_grid({0, 0, 0}, usual)), HasSubstr("lacks `negate`"));
  EXPECT_THAT(costs_in(ros_grid({0, 0, 0}, usual + "negate: 0\nmode: x")), HasSubstr("m:8: `mode` must be"));
}

TEST(Ros, TheSaversGreyStaysUnknown) {
  const std::string loose = "origin: [0, 0, 0]\nfree_thresh: 0.25\nnegate: 0";
  const auto grid = ros_grid({254, 205, 204}, loose);
  EXPECT_EQ(costs_in(grid), "1#1");
  EXPECT_THAT(grid->notes, testing::ElementsAre(HasSubstr("1 cell of the map saver's unknown grey")));
  EXPECT_EQ(costs_in(ros_grid({254, 205, 204}, loose, {.trust_thresholds = true})), "111");
}

TEST(Ros, MetresHaveYUpAndTurnWithTheYaw) {
  io::Grid grid =
      ros_grid(std::vector<std::uint8_t>(12), "origin: [-1, 2, 0]\nfree_thresh: 0.1\nnegate: 0").value();
  EXPECT_EQ(io::find_cell(grid, "-1m,2m").value(), (Cell{0, 3}));
  EXPECT_EQ(io::find_cell(grid, "-0.9, 2.15m").value(), (Cell{2, 0}));
  EXPECT_EQ(io::find_cell(grid, "-1.01m,2m").error().code, ErrorCode::off_map);
  grid.pose->yaw = std::numbers::pi / 2;
  EXPECT_NEAR(io::metres_of(grid, {2, 3})->x, -1.025, 1e-9);
  EXPECT_NEAR(io::metres_of(grid, {2, 3})->y, 2.125, 1e-9);
  EXPECT_EQ(io::cell_at(grid, {-1.025, 2.125}), (Cell{2, 3}));
}

}  // namespace
}  // namespace tileway::test
