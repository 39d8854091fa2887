// Baked files: what they keep, and what they refuse.
#include <gmock/gmock.h>

#include <filesystem>
#include <random>

#include "core/files.hpp"
#include "index/forgery.hpp"
#include "index/index_checks.hpp"
#include "index/index_data.hpp"
#include "index/indexed.hpp"
#include "map/map_state.hpp"
#include "support/temp_folder.hpp"

namespace tileway::test {
namespace {

const std::filesystem::path fixtures = TILEWAY_SOURCE_DIR "/tests/index/version_1";

/// With a table for only some nodes, so that every part of the index has something in it.
Index partial_index(const Map& map, const Mover& mover) {
  const std::size_t least = least_budget(map, mover);
  const std::size_t ample = Index::build(map, mover)->memory_bytes();
  return Index::build(map, mover, {.memory_budget = least + ((ample - std::min(least, ample)) / 2)}).value();
}

Baked corners_sample() {
  const Map map = scattered_model(16, {1}).map();
  return {map, {partial_index(map, {}), Index::build(map, {.moves = Moves::four}).value()}};
}

Baked everything_sample() {
  Map map =
      Map::from_rows({"..~~......", ".#~~..##..", ".#....#...", "......#.~~", "..##....~~", "........~~"},
                     {{'.', 1}, {'~', 3}, {'#', wall}, {'$', 9}})
          .value();
  map.set_cost({4, 0}, 0.5).value();
  map.set_thin_wall({4, 3}, Direction::right).value();
  map.set_one_way({0, 5, 3, 1}, Direction::left).value();
  map.add_layer("fog").value();
  map.edit_layer("fog", {8, 0}, false).value();
  map.add_layer("flood").value();
  map.edit_layer("flood", {0, 3, 4, 1}, false).value();
  map.enable_layer("flood", false).value();
  const Mover boat{.corners = Corners::one, .diagonal = 1.4, .costs = {{'~', 0.25}}};
  const Mover robot{.radius = 0.4, .clearance = {.distance = 1, .cost = 2}};
  return {map,
          {partial_index(map, boat), partial_index(map, {.size = 2}), partial_index(map, robot)},
          {{'.', "grass"}, {'~', "water"}},
          "level 1"};
}

Baked hex_sample() {
  const Model model = scattered_model(8, {1, 2});
  const Map map = Map::from_costs(8, 8, model.costs, Zero::refuse, Layout::hex_odd_rows).value();
  return {map, {partial_index(map, {})}};
}

Baked plain_sample() {
  Map map = Map::filled(18, 18).value();
  map.set_cost({4, 4}, 3).value();
  map.set_one_way({11, 9}, Direction::left).value();
  const Index index = partial_index(map, {});
  EXPECT_TRUE(has_links_on_uneven_ground(index));
  return {map, {index}};
}

std::vector<std::pair<std::string, Baked>> samples() {
  return {{"corners", corners_sample()},
          {"everything", everything_sample()},
          {"hexes", hex_sample()},
          {"plain", plain_sample()}};
}

std::vector<Cell> cells_of(const Map& map) {
  return Model{map.width(), map.height(),
               std::vector<double>(static_cast<std::size_t>(map.width()) * map.height())}
      .cells();
}

void expect_same_map(const Map& loaded, const Map& original) {
  ASSERT_EQ(cells_of(loaded), cells_of(original));
  EXPECT_EQ(loaded.layout(), original.layout());
  EXPECT_EQ(*loaded.terrain_costs(), *original.terrain_costs());
  EXPECT_EQ(*loaded.layer_names(), *original.layer_names());
  const auto all_about = [](const Map& map, Cell cell) {
    return std::tuple(map.cost(cell), map.terrain(cell), map.one_way(cell),
                      map.has_thin_wall(cell, Direction::left));
  };
  for (const Cell cell : cells_of(original)) ASSERT_EQ(all_about(loaded, cell), all_about(original, cell));
}

/// Its indexes are checked against searches of the original, since a newer build may make different ones.
void expect_same_contents(const Baked& loaded, const Baked& original) {
  expect_same_map(loaded.map, original.map);
  EXPECT_EQ(loaded.symbols, original.symbols);
  EXPECT_EQ(loaded.note, original.note);
  ASSERT_EQ(loaded.indexes.size(), original.indexes.size());
  const std::vector<Cell> cells = cells_of(original.map);
  for (std::size_t i = 0; i < loaded.indexes.size(); ++i) {
    EXPECT_EQ(loaded.indexes[i].mover(), original.indexes[i].mover());
    Planner indexed = planner_with(loaded.map, loaded.indexes[i]);
    Planner searching = Planner::create(original.map, original.indexes[i].mover()).value();
    for (std::size_t pair = 0; pair < cells.size() * cells.size(); pair += 7) {
      const Query query{cells[pair / cells.size()], cells[pair % cells.size()]};
      const Path path = indexed.find(query).value();
      ASSERT_EQ(path.answered_by == AnsweredBy::index, path.found());
      ASSERT_NEAR(path.cost, searching.find(query)->cost, 1e-9);
    }
  }
}

std::string refusal_of(std::span<const std::byte> bytes) {
  const Result<Baked> loaded = load_baked(bytes);
  if (loaded) return "accepted";
  EXPECT_EQ(loaded.error().code, ErrorCode::bad_file);
  return loaded.error().message;
}

TEST(BakedFiles, KeepEverything) {
  for (const auto& [name, original] : samples()) {
    SCOPED_TRACE(name);
    const std::vector<std::byte> bytes = bake(original).value();
    EXPECT_TRUE(is_baked(bytes));
    const Baked loaded = load_baked(bytes).value();
    expect_same_contents(loaded, original);
    EXPECT_EQ(bake(loaded).value(), bytes);
  }
}

TEST(BakedFiles, KeepWhatADisabledLayerBlocks) {
  Map map = load_baked(bake(everything_sample()).value())->map;
  EXPECT_EQ(map.cost({1, 3}), 1);
  map.enable_layer("flood", true).value();
  EXPECT_EQ(map.cost({1, 3}), wall);
}

TEST(BakedFiles, EveryIndexThatIsBuiltLoadsAndGivesTheSamePaths) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Model model = random_model(random, indexable_palette(random), 20);
    const Map map = model.map();
    const Index index = partial_index(map, random_mover(random));
    const Baked loaded = load_baked(bake({map, {index}}).value()).value();
    Planner built = planner_with(map, index);
    Planner reloaded = planner_with(loaded.map, loaded.indexes.at(0));
    for (int round = 0; round < 50; ++round) {
      const Query query{model.any_cell(random), model.any_cell(random)};
      ASSERT_TRUE(same_path(built.find(query).value(), reloaded.find(query).value())) << seed;
    }
  }
}

TEST(BakedFiles, ThoseOfVersionOneStillLoad) {
  for (const auto& [name, original] : samples()) {
    SCOPED_TRACE(name);
    expect_same_contents(load_baked(fixtures / (name + ".tileway")).value(), original);
  }
}

TEST(BakedFiles, TruncatedDamagedAndNewerOnesAreRefusedWithTheCause) {
  const std::vector<std::byte> bytes = bake(hex_sample()).value();
  for (std::size_t size = 0; size < bytes.size(); size += 1 + (size / 64)) {
    ASSERT_THAT(refusal_of(std::span(bytes).first(size)),
                testing::HasSubstr(size < 8 ? "no baked file" : "truncated"));
  }
  for (std::size_t at = 24; at < bytes.size(); at += 1 + (at / 512)) {
    std::vector<std::byte> damaged = bytes;
    damaged[at] ^= std::byte{1} << (at % 8);
    ASSERT_THAT(refusal_of(damaged), testing::HasSubstr("damaged")) << at;
  }
  std::vector<std::byte> changed = bytes;
  changed.push_back({});
  EXPECT_THAT(refusal_of(changed), testing::HasSubstr("damaged"));
  changed[8] = std::byte{2};
  EXPECT_THAT(refusal_of(changed), testing::HasSubstr("version 2"));
}

TEST(BakedFiles, ForgedOnesGiveNoIllegalPath) {
  Random random(1);
  for (const auto& [name, original] : samples()) {
    const std::vector<std::byte> bytes = bake(original).value();
    int accepted = 0;
    for (int round = 0; round < 1500; ++round) {
      std::vector<std::byte> forged = bytes;
      for (int changes = 1 + random.below(3); changes > 0; --changes) {
        std::byte& byte = forged[random.below(static_cast<int>(forged.size()))];
        byte = static_cast<std::byte>(random.pick({0, 255, random.below(256), static_cast<int>(byte) + 1}));
      }
      seal(forged);
      const Result<Baked> loaded = load_baked(forged);
      accepted += loaded ? 1 : 0;
      ASSERT_TRUE(!loaded || gives_only_legal_paths(*loaded)) << name << ' ' << round;
    }
    EXPECT_GT(accepted, 100) << name;
  }
}

TEST(BakedFiles, ASetOfLinksMayNotRepeatANode) {
  const Map map = Map::from_rows({"...", ".#.", "..."}).value();
  detail::IndexData data = detail::IndexData::of(Index::build(map).value());
  const auto grid = detail::MapState::of(map).grid(detail::GridRules(Mover{}));
  ASSERT_TRUE(detail::check_index(data, *grid));
  data.links.sets.insert(data.links.sets.end(), {2, 0, 0});
  EXPECT_FALSE(detail::check_index(data, *grid));
}

TEST(BakedFiles, OnlySquaresMayHaveLinks) {
  const Baked baked = hex_sample();
  detail::IndexData data = detail::IndexData::of(baked.indexes[0]);
  const auto grid = detail::MapState::of(baked.map).grid(detail::GridRules(data.mover));
  ASSERT_TRUE(detail::check_index(data, *grid));
  *std::ranges::find(data.links.places, 0U) = detail::no_node;
  EXPECT_FALSE(detail::check_index(data, *grid));
}

TEST(BakedFiles, ASaveKeepsALinkToAMissingFile) {
  const std::filesystem::path link =
      testing::TempDir() + "tileway-link-" + std::to_string(std::random_device()());
  std::filesystem::create_symlink("missing", link);
  EXPECT_FALSE(detail::replace_file(link, [](std::ostream&) { return Result<>(); }));
  EXPECT_TRUE(std::filesystem::is_symlink(link));
  std::filesystem::remove(link);
}

TEST(BakedFiles, AFailedSaveLeavesTheOldFile) {
  const TempFolder folder;
  const std::filesystem::path file = folder.write("map.tileway", "old");
  Baked baked = corners_sample();
  baked.map.set_cost({0, 0}, 5).value();
  EXPECT_THAT(save_baked(file, baked).error().message, testing::HasSubstr("build it again"));
  EXPECT_EQ(folder.read("map.tileway"), "old");

  baked.indexes.clear();
  save_baked(file, baked).value();
  EXPECT_EQ(load_baked(file)->map.cost({0, 0}), 5);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(BakedFiles, ErrorsNameTheFile) {
  const TempFolder folder;
  const Baked baked{Map::filled(2, 2).value()};
  using testing::HasSubstr;
  EXPECT_THAT(save_baked(folder.path() / "no" / "map", baked).error().message,
              HasSubstr("map: cannot write"));
  EXPECT_THAT(save_baked(folder.path(), baked).error().message, HasSubstr("folder"));
  EXPECT_THAT(load_baked(folder.path() / "none").error().message, HasSubstr("none: cannot open"));
  EXPECT_THAT(load_baked(folder.write("text", "....\n....\n")).error().message,
              HasSubstr("text: this is no baked"));
}

}  // namespace
}  // namespace tileway::test
