#include "cli/command_fixture.hpp"

namespace tileway::test {
namespace {

using testing::HasSubstr;

class MapFormats : public CommandTest {
 protected:
  Outcome on_examples(const std::string& arguments) const {
    return run("cp '" TILEWAY_SOURCE_DIR "'/examples/maps/* . && tileway " + arguments);
  }
};

TEST_F(MapFormats, InfoAndARefusalNameTheSameFlags) {
  const Outcome info = on_examples("info town.tmx");
  const Outcome path = on_examples("path town.tmx --from player --to exit");
  EXPECT_EQ(path.exit, 2);
  for (const char* flag : {"--wall-layer walls", "--wall-property collides", "--wall brick"}) {
    EXPECT_THAT(info.out, HasSubstr(flag));
    EXPECT_THAT(path.err, HasSubstr(flag));
  }
  const Outcome ruled = on_examples("info town.tmx --legend town-legend.yaml --json");
  EXPECT_EQ(ruled.json("/layers/1/nonempty"), "4");
  EXPECT_EQ(ruled.json("/regions"), "[44]");
  EXPECT_EQ(ruled.json("/objects/1/cell"), "[9,2]");
}

TEST_F(MapFormats, FlagsLieOverALegendFile) {
  const std::string path = "path town.tmx --legend town-legend.yaml --from player --to exit --moves 4 --json";
  EXPECT_EQ(on_examples(path).number("/cost"), 16);
  EXPECT_EQ(on_examples(path + " --cost mud=1").number("/cost"), 12);
}

TEST_F(MapFormats, RosTakesAndGivesMetres) {
  const std::string path = "path office.yaml --from=-1.75m,0.25m --to 0.75m,0.25m --json";
  EXPECT_EQ(on_examples(path).json("/cells/0"), "[2,4]");
  EXPECT_EQ(on_examples(path).json("/metres/5"), "[0.75,0.25]");
  EXPECT_EQ(on_examples(path + " --radius 0.3m").json("/status"), R"("unreachable")");
  EXPECT_EQ(on_examples("info office.yaml --json").json("/unknown"), "4");
}

TEST_F(MapFormats, AMaskMustLieOnItsMap) {
  const std::string path = "path office.yaml --from 2,4 --to 7,4 --layer ";
  EXPECT_EQ(on_examples(path + "office.yaml").exit, 0);
  run("sed 's/^resolution.*/resolution: 1/' office.yaml > mask.yaml");
  EXPECT_THAT(on_examples(path + "mask.yaml").err, HasSubstr("does not lie on office.yaml"));
}

TEST_F(MapFormats, AWallThatNamesOnlyObjectsGetsANote) {
  const std::string path = "path town.tmx --wall-layer walls --wall cart --from player --to exit";
  EXPECT_THAT(on_examples(path).err, HasSubstr("--wall-object cart makes them block"));
  EXPECT_EQ(on_examples(path + " --wall-object cart").err, "");
}

TEST_F(MapFormats, NoOutputReplacesAnInput) {
  write("q.yaml", "maps: {a: maze.png}\nstart: [a, 1, 0]");
  write("open.txt", "..");
  write("mask.txt", "11");
  for (const char* command :
       {"path maze.png --from 1,0 --to 5,4 --png ./maze.png", "quest q.yaml --png maze.png",
        "reach office.yaml --from 2,4 --budget 2 --png office.pgm", "bake office.yaml -o office.pgm",
        "field open.txt --layer mask.txt --toward 0,0 --svg mask.txt", "quest q.yaml --html q.yaml",
        "quest q.yaml --svg ./q.yaml", "quest q.yaml --png out --html ./out",
        "path open.txt --from 0,0 --to 1,0 --html open.txt",
        "path town.tmx --legend town-legend.yaml --from player --to exit --html town-legend.yaml"})
    EXPECT_THAT(on_examples(command).err, HasSubstr("would be lost")) << command;
  EXPECT_THAT(on_examples("quest q.yaml --svg ''").err, HasSubstr("cannot write"));
}

TEST_F(MapFormats, NoOutputReplacesAFileThatAnInputRefersTo) {
  write("m.tmx",
        "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' source='set.tsx'/>"
        "<imagelayer><image source='sky.png'/></imagelayer><layer><data encoding='csv'>1</data></layer>"
        "<objectgroup><object template='thing.tx' x='0' y='0'/></objectgroup></map>");
  write("set.tsx",
        "<tileset><image source='set.png'/><tile id='0'><image source='one.png'/></tile></tileset>");
  write("thing.tx", "<template><tileset firstgid='1' source='things.tsj'/><object/></template>");
  write("things.tsj", R"({"image": "things.png"})");
  write("m.ldtk", R"({"defs": {"tilesets": [{"relPath": "atlas.png"}]}, "levels": [
      {"identifier": "A", "pxWid": 8, "pxHei": 8, "externalRelPath": "a.ldtkl", "bgRelPath": "back.png"},
      {"identifier": "B", "pxWid": 8, "pxHei": 8, "externalRelPath": "b.ldtkl"}]})");
  for (const char* level : {"a.ldtkl", "b.ldtkl"}) {
    write(level, R"({"layerInstances": [{"__identifier": "L", "__type": "IntGrid", "__gridSize": 8,
                     "__cWid": 1, "__cHei": 1, "intGridCsv": [1]}]})");
  }
  write("rules.yaml", "others: 1");
  write("q.yaml", "world: m.ldtk\nmaps: {t: m.tmx}\nlegend: rules.yaml\nstart: [A, 0, 0]");
  for (const char* image : {"sky.png", "set.png", "one.png", "things.png", "atlas.png", "back.png"})
    write(image, "art");
  const auto expect_spared = [this](const std::string& command, std::initializer_list<const char*> files) {
    for (const char* file : files)
      EXPECT_THAT(on_examples(command + file).err, HasSubstr("would be lost")) << command << file;
  };
  expect_spared("path m.tmx --others 1 --from 0,0 --to 0,0 --png ",
                {"set.tsx", "thing.tx", "things.tsj", "sky.png", "set.png", "one.png", "things.png"});
  expect_spared("bake m.ldtk --level A --others 1 -o ", {"a.ldtkl", "b.ldtkl", "atlas.png", "back.png"});
  expect_spared("quest q.yaml --html ", {"rules.yaml", "b.ldtkl", "set.tsx"});
  EXPECT_EQ(on_examples("bake m.tmx --others 1 -o baked").err, "");
  expect_spared("bake baked --legend rules.yaml -o ", {"rules.yaml"});
}

TEST_F(MapFormats, AKeyCallsTilesByTheirClass) {
  EXPECT_THAT(
      on_examples("path town.tmx --legend town-legend.yaml --from player --to exit --svg a && cat a").out,
      HasSubstr(">mud cost 5<"));
}

TEST_F(MapFormats, AnInfiniteMapAnswersInItsOwnCoordinates) {
  write("m",
        "<map infinite='1' tilewidth='8' tileheight='8'><layer name='&#27;[2J'><data encoding='csv'>"
        "<chunk x='-2' y='-5' width='2' height='1'>1,1</chunk></data></layer></map>");
  EXPECT_EQ(run("tileway path m --others 1 --from -2,-5 --to -1,-5 --json").json("/cells"),
            "[[-2,-5],[-1,-5]]");
  EXPECT_THAT(run("tileway info m").out, testing::Not(HasSubstr("\x1b")));
}

TEST_F(MapFormats, ARouteCrossesLevels) {
  const std::string route =
      "route keep.ldtk --wall stone --cost water=3 --moves 4 --from player --json --to ";
  EXPECT_EQ(on_examples(route + "Chest").number("/cost"), 16);
  EXPECT_EQ(on_examples(route + "Hall:0,1").json("/stretches/1/level"), R"("Hall")");
  EXPECT_THAT(on_examples(route + "Stairs").err, HasSubstr("this names 2 places"));
}

}  // namespace
}  // namespace tileway::test
