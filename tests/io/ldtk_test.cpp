#include <random>

#include "io/reading.hpp"
#include "io/writers.hpp"
#include "support/temp_folder.hpp"
#include "tileway/planner.hpp"

namespace tileway::test {
namespace {

using testing::HasSubstr;

TEST(Ldtk, ValuesGoByNumberOrName) {
  const std::string keep = example_map("keep.ldtk");
  const auto yard = io::read_grid(keep, {.level = "yard"});
  EXPECT_EQ(costs_in(yard, {.costs = {{"stone", wall}, {"2", 3}}}), "######/#1311#/#13111/######");
  EXPECT_THAT(costs_in(yard, {.costs = {{"1", wall}}}), HasSubstr("no cost is known for '2' ('water')"));
  EXPECT_THAT(costs_in(yard), HasSubstr("wall: 'stone'"));
  EXPECT_EQ(io::find_cell(*yard, "player").value(), (Cell{1, 1}));
  EXPECT_EQ(costs_in(io::read_grid(keep, {.level = "1", .wall_layers = {"Ground"}})),
            "#####/1111#/###1#/#####");
  EXPECT_THAT(costs_in(io::read_grid(keep)), HasSubstr("choose one with --level: 'Yard', 'Hall', 'Cellar'"));
  EXPECT_THAT(costs_in(io::read_grid(keep, {.level = "3"})), HasSubstr("no level is called '3'"));
  EXPECT_THAT(read_as(ldtk(2, 2, {1})), HasSubstr("m: level 'L': layer 'a': the data holds 1 cell"));
}

TEST(Ldtk, ReadsExternalLevelsOfSeveralWorldsAndOldSparseLayers) {
  const TempFolder folder;
  const auto file = folder.write("p.ldtk", R"({"levels":[],"worlds":[
      {"identifier":"A","levels":[{"identifier":"L","pxWid":16,"pxHei":8,"externalRelPath":"gone.ldtkl"}]},
      {"identifier":"B","levels":[{"identifier":"L","pxWid":16,"pxHei":8,"externalRelPath":"b.ldtkl"}]}]})");
  folder.write("b.ldtkl", R"({"layerInstances":[
      {"__type":"Entities","__gridSize":16,"entityInstances":[{"__identifier":"Door","__grid":[0,0]}]},
      {"__type":"IntGrid","__gridSize":4,"__cWid":4,"__cHei":3,"intGrid":[{"coordId":5,"v":0}]}]})");
  const auto grid = io::read_grid(file, {.level = "B/L"});
  EXPECT_EQ(costs_in(grid, {.costs = {{"1", wall}}}), "1111/1#11/1111");
  EXPECT_EQ(io::find_cell(*grid, "Door").value(), (Cell{2, 2}));
  EXPECT_THAT(costs_in(io::read_grid(file, {.level = "L"})), HasSubstr("several levels are called 'L'"));
  EXPECT_THAT(costs_in(io::read_grid(file, {.level = "0"})), HasSubstr("gone.ldtkl is missing"));
}

TEST(Ldtk, ReferencesArePortals) {
  const io::Legend legend{.costs = {{"stone", wall}, {"water", 3}}};
  const auto to_chest = [&](const io::ReadOptions& options) {
    const auto keep =
        io::read_world(example_map("keep.ldtk"), legend, options, {.moves = Moves::four}).value();
    return keep.world.route({0, {1, 1}}, {2, io::find_cell(keep.grids[2], "Chest").value()}).value();
  };
  EXPECT_EQ(to_chest({}).cost, 16);
  EXPECT_EQ(to_chest({.portal_entities = {"stairs"}}).cost, 16);
  EXPECT_FALSE(to_chest({.portal_entities = {"Chest"}}).found());
}

TEST(Ldtk, AMisspeltRuleIsAnError) {
  const auto fault = [](const io::ReadOptions& options) {
    return message_of(io::read_map_file(example_map("keep.ldtk"), options));
  };
  EXPECT_THAT(fault({.wall_objects = {"Chst"}}), HasSubstr("no object is called 'Chst'"));
  EXPECT_THAT(fault({.portal_entities = {"Stars"}}), HasSubstr("no object is called 'Stars'"));
  EXPECT_THAT(fault({.wall_properties = {"lockd"}}), HasSubstr("no property is called 'lockd'"));
  const std::string defined = R"({"defs":{"entities":[{"identifier":"Door"}]},)" + ldtk(1, 1, {0}).substr(1);
  EXPECT_EQ(message_of(io::parse_grid(defined, "m", {.wall_objects = {"door"}})), "no error");
}

TEST(Ldtk, ABorderCostsWhatTheUnitPaysAndRefusesAWideOne) {
  const auto read = [](const Mover& mover) {
    return io::read_world(example_map("keep.ldtk"), {.costs = {{"stone", wall}, {"water", 3}}}, {}, mover);
  };
  EXPECT_EQ(read({.costs = {{'0', 7}}})->world.portals()->front().cost, 7);
  EXPECT_EQ(message_of(read({.radius = 0.5})), "no error");
  EXPECT_THAT(message_of(read({.size = 2})), HasSubstr("cannot cross between levels"));
}

TEST(Ldtk, AMapCutIntoTouchingLevelsKeepsItsCosts) {
  constexpr int side = 4;
  std::mt19937 random(6);
  std::vector<double> costs(4 * side * side);
  for (double& cost : costs) cost = random() % 5 == 0 ? wall : static_cast<double>(1 + random() % 3);
  std::string levels;
  for (int level = 0; level < 4; ++level) {
    const Cell corner{level % 2 * side, level / 2 * side};
    Values values;
    for (int cell = 0; cell < side * side; ++cell) {
      const double cost = costs[(corner.y + cell / side) * 2 * side + corner.x + cell % side];
      values.push_back(cost == wall ? 9 : static_cast<std::uint32_t>(cost));
    }
    levels +=
        std::string(level == 0 ? "" : ",") + R"({"identifier":"L)" + std::to_string(level) +
        R"(","worldX":)" + std::to_string(8 * corner.x - 24) + R"(,"worldY":)" +
        std::to_string(8 * corner.y - 40) +
        R"(,"pxWid":32,"pxHei":32,"layerInstances":[{"__type":"IntGrid","__gridSize":8,"__cWid":4,"__cHei":4,)"
        R"("intGridCsv":[)" +
        joined(values) + "]}]}";
  }
  const TempFolder folder;
  const Mover mover{.moves = Moves::four};
  const World world =
      io::read_world(folder.write("p.ldtk", R"({"worldLayout":"Free","levels":[)" + levels + "]}"),
                     {.costs = {{"9", wall}, {"1", 1}, {"2", 2}, {"3", 3}}}, {}, mover)
          ->world;
  Planner whole = Planner::create(Map::from_costs(2 * side, 2 * side, costs).value(), mover).value();
  const auto place_of = [](Cell cell) {
    return Place{cell.y / side * 2 + cell.x / side, {cell.x % side, cell.y % side}};
  };
  const auto any_cell = [&] { return Cell{static_cast<int>(random() % 8), static_cast<int>(random() % 8)}; };
  for (int query = 0; query < 200; ++query) {
    const Cell from = any_cell();
    const Cell to = any_cell();
    const Path path = whole.find({from, to}).value();
    const Route route = world.route(place_of(from), place_of(to)).value();
    ASSERT_EQ(route.found(), path.found());
    EXPECT_TRUE(!path.found() || route.cost == path.cost);
  }
}

}  // namespace
}  // namespace tileway::test
