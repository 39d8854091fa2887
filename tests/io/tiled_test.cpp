#include <random>

#include "io/reading.hpp"
#include "io/writers.hpp"
#include "support/temp_folder.hpp"

namespace tileway::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string tiled_costs(const std::string& map, const io::ReadOptions& options,
                        const io::Legend& legend = {}) {
  return costs_in(io::parse_grid(map, "m", options), legend);
}

std::string tiled_fault(const std::string& map, const io::ReadOptions& options = {}) {
  return message_of(io::parse_grid(map, "m", options));
}

TEST(Tiled, EveryEncodingGivesTheIdsWithoutTheirFlags) {
  std::mt19937 random(6);
  for (int width = 1; width < 8; ++width) {
    Values ids;
    Values flagged;
    for (int cell = 0; cell < 3 * width; ++cell) {
      ids.push_back(static_cast<std::uint32_t>(random() % 70'000));
      flagged.push_back(ids.back() | static_cast<std::uint32_t>(random() % 16) << 28U);
    }
    for (const std::string coding : {"csv", "", "zlib", "gzip", "zstd"}) {
      for (const std::string& map :
           {tmx(width, 3, tmx_layer("a", flagged, coding)), tmj(width, 3, flagged, coding)})
        EXPECT_EQ(io::parse_map_file("\xEF\xBB\xBF\r\n" + map + "\r\n", "m")->levels[0].layers[0].values, ids)
            << map;
    }
  }
  EXPECT_EQ(read_as(tmx(2, 1, "<layer><data><tile/><tile gid='2147483655'/></data></layer>")), "0|7");
  std::string spelt = tmj(2, 1, {1, 77});
  EXPECT_EQ(read_as(spelt.replace(spelt.find("77"), 2, "2.0")), "1|2");
  EXPECT_THAT(read_as(spelt.replace(spelt.find("2.0"), 3, "2.5")), HasSubstr("cell 1 is not"));
  for (const std::string data : {"\r\n1,\r\n2,\r\n", "1,&#10;2", "<![CDATA[1,2]]>"})
    EXPECT_EQ(read_as(tmx(2, 1, "\r\n<layer><data encoding='csv'>" + data + "</data></layer>")), "1|2");
}

TEST(Tiled, EachRuleMarksItsWallsAndCosts) {
  const std::string map = tmx(
      5, 1,
      "<tileset firstgid='1'><tile id='1' type='water'><properties><property name='cost' "
      "value='4'/></properties></tile>"
      "<tile id='2' class='bridge'><properties><property name='passable' value='false'/></properties></tile>"
      "<tile id='3'><objectgroup><object/></objectgroup><properties><property name='solid' value='true'/>"
      "<property name='cost' value='-1'/></properties></tile></tileset>" +
          tmx_layer("ground", {1, 2, 2, 1, 0}) + "<group name='g'>" + tmx_layer("top", {0, 9, 3, 4, 0}) +
          "</group>");
  for (const char* name : {"top", "g/top", "G"})
    EXPECT_EQ(tiled_costs(map, {.wall_layers = {name}}), "1###1");
  EXPECT_EQ(tiled_costs(map, {.wall_layers = {"top"}}, {.others = 2}), "2###2");
  EXPECT_EQ(tiled_costs(map, {.wall_properties = {"solid"}}), "111#1");
  EXPECT_EQ(tiled_costs(map, {.wall_properties = {"passable=false"}}), "11#11");
  EXPECT_EQ(tiled_costs(map, {.wall_shapes = true}), "111#1");
  EXPECT_EQ(tiled_costs(map, {.cost_property = "cost"}), "144#1");
  EXPECT_EQ(tiled_costs(map, {}, {.costs = {{"water", wall}, {"bridge", 2}, {"empty", 3}}}), "1#213");
  EXPECT_EQ(tiled_costs(map, {.tile_layers = {"ground"}}, {.costs = {{"2", wall}, {"bridge", 2}}}), "1##11");

  EXPECT_THAT(
      tiled_costs(map, {}, {.costs = {{"watr", wall}}, .advice = io::Legend::Advice::flags}),
      AllOf(HasSubstr("never guessed"), HasSubstr("--wall-property solid"), HasSubstr("--wall water")));
  EXPECT_EQ(tiled_fault(map, {.wall_layers = {"tp"}}),
            "m: no layer is called 'tp'; there are 'g/top', 'ground'");
  EXPECT_THAT(tiled_fault(map, {.wall_properties = {"sold"}}), HasSubstr("no property is called 'sold'"));
  EXPECT_THAT(tiled_fault(map, {.wall_objects = {"x"}}), HasSubstr("no object is called 'x'"));
}

TEST(Tiled, ObjectsBlockWhatTheyOverlap) {
  const auto walls_of = [](const std::string& object) {
    return tiled_costs(tmx(3, 3, "<objectgroup name='w'><object " + object + "</object></objectgroup>"),
                       {.wall_layers = {"w"}});
  };
  EXPECT_EQ(walls_of("x='10' y='0' width='20' height='10'>"), "1##/111/111");
  EXPECT_EQ(walls_of("x='11' y='-50' width='2' height='70'>"), "1#1/1#1/111");
  EXPECT_EQ(walls_of("x='10' y='0' width='20' height='10' rotation='90'>"), "#11/#11/111");
  EXPECT_EQ(walls_of("x='10' y='20' gid='1' width='10' height='10'>"), "111/1#1/111");
  EXPECT_EQ(walls_of("x='0' y='0'><polygon points='0,0 30,0 0,30'/>"), "###/##1/#11");
  EXPECT_EQ(walls_of("x='5' y='5'><polyline points='0,0 20,0 20,20'/>"), "###/11#/11#");
  EXPECT_EQ(walls_of("x='6' y='6' width='18' height='18'><ellipse/>"), "###/###/###");
  EXPECT_EQ(walls_of("x='9' y='9' width='12' height='12'><ellipse/>"), "1#1/###/1#1");
}

TEST(Tiled, ObjectsLayersAndGroupsHaveCostsAndWallsToo) {
  const auto property = [](const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
  };
  const std::string map =
      tmx(7, 1,
          "<tileset firstgid='1'><tile id='1' type='Bog'>" + property("cost", "4") + "</tile></tileset>" +
              "<group>" + property("cost", "2") + tmx_layer("a", {1, 2, 1, 0, 0, 0, 0}) + "</group>" +
              "<group>" + property("solid", "true") + tmx_layer("b", {0, 0, 0, 0, 1, 0, 0}) + "</group>" +
              "<objectgroup>" + property("cost", "6") + "<object x='22' y='2' width='33' height='5'>" +
              property("cost", "7") + "</object><object x='35' y='5'/></objectgroup>");
  EXPECT_EQ(tiled_costs(map, {.cost_property = "cost"}), "2476771");
  EXPECT_EQ(tiled_costs(map, {.wall_properties = {"solid"}, .cost_property = "cost"}), "2476#71");
  EXPECT_EQ(tiled_costs(map, {.cost_property = "cost"}, {.costs = {{"empty", wall}}}), "247#7##");
  EXPECT_EQ(tiled_costs(map, {.wall_layers = {"b"}}, {.costs = {{"bog", 9}}}), "1911#11");
}

TEST(Tiled, APolygonOfManyCornersMayCoverTheMap) {
  constexpr int side = 520;
  std::string points = "0,5200 0,0";
  for (int x = 10; x <= 10 * side; x += 10) points += " " + std::to_string(x) + ",0";
  const auto grid = io::parse_grid(
      tmx(side, side,
          "<objectgroup name='w'><object><polygon points='" + points + "'/></object></objectgroup>"),
      "m", {.wall_layers = {"w"}});
  ASSERT_EQ(message_of(grid), "no error");
  EXPECT_EQ(grid->cells_with("#").size(), side * (side + 1) / 2);
}

TEST(Tiled, ShiftedTilesOfAnOddSizeLieOnWholePixels) {
  const auto cell_of = [](const std::string& attributes, const std::string& position) {
    const std::string map = "<map width='99' height='99' staggerindex='odd' " + attributes +
                            "><objectgroup><object name='p' " + position + "/></objectgroup></map>";
    return io::find_cell(io::parse_grid(map, "m").value(), "p").value();
  };
  // Rows 42 pixels apart, of hexes 54 wide.
  const std::string hexes = "orientation='hexagonal' hexsidelength='28' ";
  EXPECT_EQ(cell_of(hexes + "tilewidth='55' tileheight='57' staggeraxis='y'", "x='4887' y='3808'"),
            (Cell{90, 90}));
  EXPECT_EQ(cell_of(hexes + "tilewidth='57' tileheight='55' staggeraxis='x'", "y='4887' x='3808'"),
            (Cell{90, 90}));
  EXPECT_EQ(cell_of("orientation='staggered' tilewidth='33' tileheight='17'", "x='2896' y='728'"),
            (Cell{90, 90}));
}

TEST(Tiled, AnInfiniteMapKeepsItsCoordinatesAndItsStagger) {
  const auto grid = io::parse_grid(
      tmx(99, 99,
          "<layer name='a'><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,2</chunk>"
          "<chunk x='0' y='0' width='1' height='1'>3</chunk></data></layer>",
          "infinite='1' orientation='hexagonal' staggeraxis='y' staggerindex='odd'"),
      "m");
  EXPECT_EQ(grid->origin, (Cell{-2, -1}));
  EXPECT_EQ(grid->symbol(io::find_cell(*grid, "-1,-1").value()), "2");
  EXPECT_EQ(grid->symbol(io::find_cell(*grid, "0,0").value()), "3");
  EXPECT_EQ(io::make_map(*grid, {.others = 1})->layout(), Layout::hex_even_rows);
  EXPECT_THAT(message_of(io::find_cell(*grid, "1,0")),
              HasSubstr("X from -2 to 0 and the row Y from -1 to 0"));
}

TEST(Tiled, ObjectsStandOnTheRightCellInEveryOrientation) {
  const auto cell_of = [](const std::string& attributes, const std::string& object) {
    const std::string objects =
        "<group offsetx='0'><objectgroup><object name='p' " + object + "/></objectgroup></group>";
    return io::find_cell(io::parse_grid(tmx(5, 5, objects, attributes), "m").value(), "P").value();
  };
  EXPECT_EQ(cell_of("", "gid='1' x='10' y='30' width='10' height='20'"), (Cell{1, 2}));
  EXPECT_EQ(cell_of("orientation='isometric'", "gid='1' x='20' y='30'"), (Cell{1, 2}));
  EXPECT_EQ(cell_of("orientation='staggered' staggeraxis='y' staggerindex='odd'", "x='21' y='10'"),
            (Cell{1, 1}));
  EXPECT_EQ(cell_of("orientation='staggered' staggeraxis='y' staggerindex='even'", "x='21' y='5'"),
            (Cell{1, 0}));
  EXPECT_EQ(cell_of("orientation='hexagonal' hexsidelength='6' staggeraxis='x' staggerindex='odd'",
                    "x='29' y='21'"),
            (Cell{3, 1}));
}

TEST(Tiled, SideFilesMixTheirSyntaxAndAnInstanceWins) {
  const TempFolder folder;
  std::filesystem::create_directory(folder.path() / "my parts");
  folder.write("my parts/set.json",
               R"({"tiles":[{"id":1,"type":"tree","properties":[{"name":"solid","value":true}]}]})");
  folder.write("my parts/tree.tx",
               "<template><tileset firstgid='7' source='set.json'/><object gid='8' width='10' "
               "height='10'/></template>");
  const auto file = folder.write(
      "m.tmj",
      R"({"width":3,"height":1,"tilewidth":10,"tileheight":10,"layers":[{"type":"objectgroup","offsetx":10,"objects":[
      {"template":"my parts\/tree.tx","x":0,"y":10},
      {"template":"my parts\\tree.tx","x":10,"y":10,"properties":[{"name":"solid","value":false}]}]}]})");
  const auto grid = io::read_grid(file, {.wall_properties = {"solid"}});
  EXPECT_EQ(costs_in(grid), "1#1");
  EXPECT_THAT(io::find_cells(*grid, "tree").value(), ElementsAre(Cell{1, 0}, Cell{2, 0}));

  const auto fault_of = [&](const std::string& source) {
    return message_of(io::read_grid(folder.write("m.tmx", tmx(1, 1, "<tileset source='" + source + "'/>"))));
  };
  EXPECT_THAT(fault_of("gone.tsx"),
              AllOf(HasSubstr("m.tmx: its tileset "), HasSubstr("gone.tsx is missing")));
#ifndef _WIN32
  EXPECT_EQ(message_of(io::read_grid("/" + file.string())),
            "no error");  // only the names within must be local
#endif
  EXPECT_THAT(fault_of("my parts"), HasSubstr("is not a regular file"));
  EXPECT_THAT(fault_of("m.tmx"), HasSubstr("is not a Tiled tileset"));
}

TEST(Tiled, BadDataNamesTheLayerAndTheCause) {
  for (const std::string coding : {"csv", "", "zlib", "gzip", "zstd"}) {
    EXPECT_EQ(tiled_fault(tmx(2, 2, tmx_layer("a", {1, 2, 3}, coding))),
              "m: layer 'a': the data holds 3 cells, but the width and height call for 4");
    EXPECT_THAT(tiled_fault(tmj(1, 1, {1, 2, 3}, coding)),
                HasSubstr("m: layer 'a': the data holds more cells"));
    EXPECT_THAT(tiled_fault(tmj(16'000, 16'000, {1}, coding)), HasSubstr("m: layer 'a': the data "));
  }
  for (const std::string compression : {"zlib", "zstd"}) {
    const std::string data = "<data encoding='base64' compression='" + compression + "'>" +
                             base64(packed({1}, compression).substr(0, 7));
    EXPECT_THAT(tiled_fault(tmx(1, 1, "<layer>" + data + "</data></layer>")),
                HasSubstr(compression + " data is corrupt"));
  }
  EXPECT_THAT(tiled_fault(tmx(1, 1, "<layer><data encoding='csv'>-1</data></layer>")),
              HasSubstr("cell 0 is not"));
  EXPECT_THAT(tiled_fault(tmx(1, 1, "<layer width='2'/>")), HasSubstr("it is 2 x 1 but the map is 1 x 1"));
  EXPECT_THAT(tiled_fault("<map \n\n<"), HasSubstr("m:3: this is not valid XML"));
  EXPECT_THAT(tiled_fault("{\"a\\\"[\":\n1,}"), HasSubstr("m:2: this is not valid JSON"));
}

TEST(Tiled, RefusesPastTheLimits) {
  const auto code_of = [](const std::string& map, const io::ReadOptions& options = {}) {
    return io::parse_grid(map, "m", options).error().code;
  };
  std::string groups;
  for (int depth = 0; depth <= limits::file_nesting; ++depth) groups.insert(0, "<group>").append("</group>");
  EXPECT_EQ(code_of(tmx(1, 1, groups)), ErrorCode::too_large);
  EXPECT_EQ(code_of(R"({"a":)" + std::string(limits::file_nesting, '[')), ErrorCode::too_large);
  std::string heirs = "<tileset><tile id='0'><properties><property name='a' value='" +
                      std::string(1 << 20, 'x') + "'/></properties></tile></tileset><objectgroup>";
  for (int heir = 0; heir < 1025; ++heir)
    heirs += "<object gid='1'><properties><property name='a'/></properties></object>";
  EXPECT_EQ(code_of(tmx(1, 1, heirs + "</objectgroup>")), ErrorCode::too_large);
  EXPECT_EQ(code_of(tmx(70'000, 1, "")), ErrorCode::too_large);
  EXPECT_EQ(code_of(tmx(2, 1, tmx_layer("a", {1, 1}) + tmx_layer("b", {1, 1})), {.most_cells = 3}),
            ErrorCode::too_large);
}

}  // namespace
}  // namespace tileway::test
