#include <cmath>

#include "io/reading.hpp"
#include "tileway/planner.hpp"

namespace tileway::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

io::Grid grid_of(std::string_view bytes) {
  return io::parse_grid(bytes, "m").value();
}

std::vector<double> row_costs(const Map& map) {
  std::vector<double> costs(map.width());
  for (int x = 0; x < map.width(); ++x) costs[x] = map.cost({x, 0});
  return costs;
}

std::vector<double> costs_of(std::string_view bytes, const io::Legend& legend = {}) {
  return row_costs(io::make_map(grid_of(bytes), legend).value());
}

std::string refusal_of(std::string_view bytes, const io::Legend& legend = {}) {
  return message_of(io::make_map(grid_of(bytes), legend));
}

TEST(Legend, HasDefaultsForEachFormat) {
  EXPECT_THAT(costs_of("S. #7G"), ElementsAre(1, 1, 1, wall, 7, 1));
  EXPECT_THAT(costs_of("1,0.25,1e8,inf,Wall"), ElementsAre(1, 0.25, 1e8, wall, wall));
  EXPECT_THAT(costs_of("S,,#,G"), ElementsAre(1, 1, wall, 1));
  EXPECT_THAT(costs_of("height 1\nwidth 7\nmap\n.GS@OTW"), ElementsAre(1, 1, 1, wall, wall, wall, wall));
}

TEST(Legend, NamedSymbolsOverrideDefaultsAndOthersReplacesThem) {
  EXPECT_THAT(costs_of(".#5", {{{"#", 2}, {".", wall}, {"absent", 9}}}), ElementsAre(wall, 2, 5));
  EXPECT_THAT(costs_of(".#5x", {{{"x", 0}}, 3}), ElementsAre(3, 3, 3, 0));
  EXPECT_THAT(costs_of("0.0,2.0,-1.00", {{{"0", wall}, {"-1", 4}}}), ElementsAre(wall, 2, 4));
}

TEST(Legend, NeverGuessesWalls) {
  EXPECT_THAT(refusal_of("11\n10\n"), StartsWith("m:2: no cost is known for '0' at (1, 1)"));
  EXPECT_THAT(refusal_of("2,-1"), HasSubstr("'-1'"));
  EXPECT_THAT(refusal_of("2,nan"), HasSubstr("'nan'"));
  EXPECT_THAT(refusal_of("2,,3"), HasSubstr("an empty cell at (1, 0)"));
  EXPECT_THAT(refusal_of("1.1"), HasSubstr("'1' at (0, 0)"));
  EXPECT_THAT(refusal_of("\n..\n~^\n"), StartsWith("m:3: no cost is known for '~' at (0, 1), '^',"));
  EXPECT_THAT(refusal_of("height 1\nwidth 2\nmap\n.#"), StartsWith("m:4: no cost is known for '#'"));
}

TEST(Legend, AWallAmongZeroAndOneMakesTheOtherFloor) {
  EXPECT_THAT(costs_of("01", {{{"1", wall}}}), ElementsAre(1, wall));
  EXPECT_THAT(costs_of("01", {{{"0", wall}}}), ElementsAre(wall, 1));
  EXPECT_THAT(refusal_of("012", {{{"1", wall}}}), HasSubstr("'0'"));
}

TEST(Legend, AdvisesInTheUsersOwnTerms) {
  const io::Legend flags{.advice = io::Legend::Advice::flags};
  EXPECT_THAT(refusal_of(".~"), HasSubstr("costs: {'~': wall}"));
  EXPECT_THAT(refusal_of(".~", flags), AllOf(HasSubstr("--wall '~'"), HasSubstr("--cost '~=1'")));
  EXPECT_THAT(refusal_of("2,-1", flags), HasSubstr("--wall=-1"));
  EXPECT_THAT(refusal_of(".'", flags), HasSubstr(R"(--wall ''\''')"));
  EXPECT_THAT(refusal_of("left,right\n1,2\n"), HasSubstr("title"));
}

TEST(Legend, RefusesNegativeAndNanCosts) {
  EXPECT_THAT(refusal_of(".", {{{"z", -1}}}), StartsWith("the cost of 'z' is -1"));
  EXPECT_THAT(refusal_of(".", {{}, std::nan("")}), HasSubstr("other symbols"));
  for (const char* text : {"-1", "nan", "", "1x", "1,5", "-inf"}) EXPECT_FALSE(io::parse_cost(text)) << text;
  EXPECT_EQ(*io::parse_cost("0"), 0);
  EXPECT_EQ(*io::parse_cost(" WALL"), wall);
}

TEST(Legend, GivesSymbolsTerrainCodes) {
  const io::Grid grid = grid_of(".,sand,█");
  const Map map = io::make_map(grid, {.others = 1}).value();
  EXPECT_EQ(map.terrain({0, 0}), '.');
  EXPECT_EQ(grid.terrain("sand"), map.terrain({1, 0}));
  EXPECT_EQ(grid.terrain("█"), map.terrain({2, 0}));
  EXPECT_NE(grid.terrain("█"), grid.terrain("sand"));
  EXPECT_EQ(grid.terrain("lava"), std::nullopt);
}

TEST(Legend, AWholeNumberIsItsOwnTerrainCode) {
  const io::Grid grid = grid_of("sand,12,129,5,53,7,.,46,012,65534");
  const Map map = io::make_map(grid, {.others = 1}).value();
  EXPECT_EQ(map.terrain_costs()->size(), grid.symbols.size());
  for (int x = 0; x < grid.width; ++x) EXPECT_EQ(grid.terrain(grid.symbol({x, 0})), map.terrain({x, 0}));
  for (const int code : {12, 129, 5, 53}) EXPECT_EQ(grid.terrain(std::to_string(code)), code);
  EXPECT_EQ(grid.terrain("7"), '7');
  EXPECT_EQ(grid.terrain("."), '.');
}

TEST(Legend, ANumberMeantForADigitIsRefused) {
  Map map = io::make_map(grid_of("1,5,12")).value();
  const auto cost_with = [&](const CostTable& costs) {
    return find_path(map, {0, 0}, {2, 0}, {.costs = costs});
  };
  EXPECT_EQ(cost_with({{'5', 1}, {12, 2}, {7, 9}})->cost, 3);
  EXPECT_THAT(cost_with({{5, 1}}).error().message, HasSubstr("has terrain 53 ('5')"));
  EXPECT_THAT(find_path(map, {0, 0}, Goal::on_terrain(5)).error().message, HasSubstr("('5')"));
  map.set_terrain_cost(5, 1).value();
  EXPECT_EQ(cost_with({{5, 1}})->cost, 17);
}

TEST(Legend, TakesMoreDistinctCostsThanThereAreCodes) {
  std::string bytes;
  for (int cost = 1; cost <= 300 * 300; ++cost)
    bytes += std::to_string(cost) + (cost % 300 == 0 ? "\n" : ",");
  EXPECT_EQ(io::make_map(grid_of(bytes))->cost({299, 299}), 90'000);
}

TEST(Legend, RefusesAGridThatContradictsItself) {
  io::Grid grid = grid_of("..");
  grid.cells[1] = 1;
  EXPECT_FALSE(io::make_map(grid));
  EXPECT_FALSE(io::make_map(io::Grid{}));
}

TEST(LayerFile, BlocksOnlyWithItsWallSymbols) {
  Map map = Map::filled(6, 1, 2).value();
  io::add_layer(map, "fog", grid_of("#0x1.?"), {{{"x", wall}}, wall}).value();
  EXPECT_THAT(row_costs(map), ElementsAre(wall, wall, wall, 2, 2, 2));
  EXPECT_THAT(message_of(io::add_layer(map, "small", grid_of("...\n...\n"))),
              StartsWith("m: this layer is 3 x 2 but the map is 6 x 1"));
}

}  // namespace
}  // namespace tileway::test
