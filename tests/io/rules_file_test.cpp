// Levels in text, Tiled's CSV export, legend files, and quests over maps of any format.
#include "io/reading.hpp"

namespace tileway::test {
namespace {

using testing::HasSubstr;

TEST(TextLevels, GoByTitleOrNumber) {
  const auto level = [](std::string_view text, const char* name) {
    return costs_in(io::parse_grid(text, "m", {.level = name}));
  };
  const std::string_view titled = "; 7\r\n# \r\n##\r\n\r\n; Cave\r\n..#\r\nLevel 9\r\n##\r\n#\r\n";
  EXPECT_EQ(level(titled, "7"), "#1/##");
  EXPECT_EQ(level(titled, "0"), "#1/##");
  EXPECT_EQ(level(titled, "cave"), "11#");
  EXPECT_THAT(level(titled, "9"), HasSubstr("m:9: this row has 1 cell"));
  EXPECT_THAT(level("; a\n.\n; b\n#\n", ""), HasSubstr("choose one with --level: 'a', 'b'"));
  EXPECT_EQ(level("..\n\n2,3\n", "1"), "23");
  EXPECT_THAT(level("..\n\n#.\n", ""), HasSubstr("--level 0"));
}

TEST(TiledCsvExport, ATileIsNamedHoweverItIsFlipped) {
  const auto grid = io::parse_grid("-1,5,-2147483643,1073741829,0\n", "m");
  EXPECT_EQ(costs_in(grid, {.costs = {{"5", wall}, {"0", 2}}, .others = 1}), "1###2");
}

TEST(TiledCsvExport, ASpreadsheetsTitleIsNoRow) {
  EXPECT_THAT(read_as("Walls,,\n,,\n-1,5,-1\n"), HasSubstr("m:1: this line looks like a title"));
  EXPECT_EQ(read_as("wall,,\nwall,a,b\n"), "wall||/wall|a|b");
}

TEST(LegendFile, HoldsCostsAndRules) {
  const io::LegendFile rules = io::parse_legend(
                                   "wall: [a, 1]\ncosts: {b: 2}\nothers: 3\nlevel: 0\nwall_layer: w\n"
                                   "wall_shapes: true\npixels: Grey\nseparator: tab\n",
                                   "l")
                                   .value();
  EXPECT_EQ(rules.legend.costs, (std::map<std::string, double>{{"a", wall}, {"1", wall}, {"b", 2}}));
  EXPECT_EQ(rules.legend.others, 3);
  EXPECT_EQ(rules.options.level, "0");
  EXPECT_THAT(rules.options.wall_layers, testing::ElementsAre("w"));
  EXPECT_TRUE(rules.options.wall_shapes);
  EXPECT_EQ(rules.options.pixels, io::Pixels::grey);
  EXPECT_EQ(rules.options.separator, io::Separator::tab);
  EXPECT_THAT(message_of(io::parse_legend("others: 1\nwals: x", "l")),
              HasSubstr("l:2: a legend has no key 'wals'"));
  EXPECT_THAT(message_of(io::parse_legend("wall: a\ncosts: {a: 1}", "l")), HasSubstr("two costs"));
}

TEST(LegendFile, NoRuleIsLostToAComment) {
  const auto fault = [](std::string_view text) { return message_of(io::parse_legend(text, "l")); };
  for (const char* text : {"wall: #\nothers: 1", "wall: ~", "wall: #000000", "wall_layer:"})
    EXPECT_THAT(fault(text), HasSubstr("has no value"));
  for (const char* text : {"costs:\n  #: 5\n  a: 1", "costs:\n  #003eb2: wall # the sea"})
    EXPECT_THAT(fault(text), HasSubstr("l:2: # begins a comment"));
  EXPECT_EQ(fault("#: a remark\n# facade: 2\ncosts:\n  #mud: 5\n  ##: 5"), "no error");
}

TEST(TextGrids, ADecimalCommaIsNamed) {
  EXPECT_THAT(costs_in(io::parse_grid("1;2,5\n1;1\n", "m")), HasSubstr("with a decimal point"));
}

TEST(QuestFormats, AUnitHasABodyInCellsOrMetres) {
  const auto quest = [](const std::string& maps, const std::string& keys) {
    return io::parse_quest("start: [a, 2, 2]\n" + maps + "\n" + keys, example_map("quest.yaml"));
  };
  const std::string office = "maps: {a: office.yaml}";
  const auto round = quest(office, "radius: 0.3m\nclearance: {distance: 1 m, cost: 4}");
  EXPECT_EQ(round->world.mover(), (Mover{.radius = 0.6, .clearance = {2, 4}}));
  EXPECT_FALSE(round->world.route({0, {2, 4}}, {0, {7, 4}})->found());
  EXPECT_TRUE(quest(office, "radius: 0.5")->world.route({0, {2, 4}}, {0, {7, 4}})->found());
  EXPECT_EQ(quest(office, "size: 2\nmoves: 4")->world.mover(), (Mover{.moves = Moves::four, .size = 2}));

  EXPECT_THAT(message_of(quest(office, "size: 0")), HasSubstr("quest.yaml:3: "));
  EXPECT_THAT(message_of(quest(office, "clearance: 2")), HasSubstr("distance, cost"));
  EXPECT_THAT(message_of(quest("maps: {a: office.yaml, b: maze.png}", "radius: 1m")),
              HasSubstr("metres need ROS maps of one resolution"));
  EXPECT_THAT(message_of(quest("world: {file: keep.ldtk, wall: stone, others: 1}", "size: 2")),
              HasSubstr("cannot cross between levels"));
}

TEST(QuestFormats, MapsOfAnyFormatAndNamedPlaces) {
  const auto file = io::parse_quest(R"(
moves: 4
world: {file: keep.ldtk, wall: stone, costs: {water: 3}}
maps:
  town: {file: town.tmx, legend: town-legend.yaml}
  office: office.yaml
portals:
  - {from: [Cellar, Chest], to: [town, player]}
  - {from: [town, exit], to: [office, -2.25m, 0.25m]}
start: [Yard, Player]
end: [office, 3, 4]
)",
                                    example_map("quest.yaml"));
  ASSERT_EQ(message_of(file), "no error");
  EXPECT_EQ(file->world.portals()->front().to, (Place{3, {0, 1}}));
  EXPECT_EQ(file->world.route(file->quest.start, *file->quest.end)->cost, 16 + 16 + 2);
}

}  // namespace
}  // namespace tileway::test
