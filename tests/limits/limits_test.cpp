// Just past each limit, with too little memory and time to do the work before refusing it.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "support/c_handles.hpp"
#include "support/temp_folder.hpp"
#include "tileway/io.hpp"
#include "tileway/tileway.hpp"

namespace tileway::test {
namespace {

class Limits : public testing::Test {
 public:
  Limits() {
    getrlimit(RLIMIT_AS, &memory_);
    getrlimit(RLIMIT_CPU, &time_);
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    const rlimit memory{rlim_t{512} << 20U, memory_.rlim_max};
    const rlimit time{static_cast<rlim_t>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) + 30, time_.rlim_max};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CPU, &time);
  }
  ~Limits() override {
    setrlimit(RLIMIT_AS, &memory_);
    setrlimit(RLIMIT_CPU, &time_);
  }

 protected:
  template <class T>
  static void expect_refusal(const Result<T>& result, auto limit) {
    ASSERT_FALSE(result.ok()) << "past " << limit;
    EXPECT_EQ(result.error().code, ErrorCode::too_large) << result.error().message;
    EXPECT_THAT(result.error().message, testing::HasSubstr(std::to_string(limit)));
  }

  Map map = *Map::filled(8, 8);

 private:
  rlimit memory_{};
  rlimit time_{};
};

TEST_F(Limits, OfAMap) {
  EXPECT_TRUE(find_path(*Map::filled(limits::map_side, 1), {0, 0}, {limits::map_side - 1, 0})->found());
  EXPECT_TRUE(find_path(*Map::filled(1, limits::map_side), {0, 0}, {0, limits::map_side - 1})->found());
  expect_refusal(Map::filled(limits::map_side + 1, 1), limits::map_side);
  expect_refusal(Map::filled(16'384, 16'385), limits::map_cells);
  for (int i = 0; i < limits::layers; ++i) ASSERT_TRUE(map.add_layer(std::to_string(i)));
  expect_refusal(map.add_layer("one more"), limits::layers);
}

TEST_F(Limits, OfPlannersAndIndexes) {
  expect_refusal(Planner::create(map, {.size = limits::unit_extent + 1}), limits::unit_extent);
  expect_refusal(Planner::create(map, {.radius = limits::unit_extent, .clearance = {1, 1}}),
                 limits::unit_extent);
  const std::vector<Cell> cells(16'385);
  expect_refusal(Planner::create(map)->cost_matrix(cells, cells), limits::matrix_entries);
  expect_refusal(Batch::create(map, {}, {.threads = limits::threads + 1}), limits::threads);
  expect_refusal(Index::build(map, {}, {.threads = limits::threads + 1}), limits::threads);
  expect_refusal(Index::build(*Map::filled(4'096, 4'097)), limits::index_cells);
}

TEST_F(Limits, OfWorldsAndQuests) {
  World world = *World::create();
  for (int i = 0; i < limits::world_maps; ++i) ASSERT_TRUE(world.add_map(std::to_string(i), map));
  expect_refusal(world.add_map("one more", map), limits::world_maps);
  for (int i = 0; i < limits::world_portals; ++i) ASSERT_TRUE(world.add_portal({{0, {0, 0}}, {1, {0, 0}}}));
  expect_refusal(world.add_portal({{0, {0, 0}}, {1, {0, 0}}}), limits::world_portals);

  Quest quest;
  for (std::size_t i = 0; i <= limits::quest_objectives; ++i) quest.objectives.push_back({std::to_string(i)});
  expect_refusal(plan_quest(world, quest), limits::quest_objectives);
  quest.objectives.resize(1);
  quest.doors.assign(limits::quest_doors + 1, {.needs = "0"});
  expect_refusal(plan_quest(world, quest), limits::quest_doors);

  World of_giants = *World::create({.size = 4});
  ASSERT_TRUE(of_giants.add_map("map", map));
  quest.doors.resize((limits::quest_door_positions / 16) + 1);
  expect_refusal(plan_quest(of_giants, quest), limits::quest_door_positions / 16);
}

TEST_F(Limits, OfAPicture) {
  const std::vector drawings(limits::drawings + 1, io::Drawing{map});
  expect_refusal(io::draw(drawings, io::ImageFormat::png), limits::drawings);
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

Result<io::Grid> parse_tmx(int side, const std::string& contents, const io::ReadOptions& options = {}) {
  const std::string size = "'" + std::to_string(side) + "'";
  return io::parse_grid(
      "<map tilewidth='1' tileheight='1' width=" + size + " height=" + size + ">" + contents + "</map>", "m",
      options);
}

TEST_F(Limits, OfWhatAFileUnpacksTo) {
  const std::string layer = "<layer><data encoding='csv'>1</data></layer>";
  EXPECT_EQ(io::ReadOptions{}.most_cells, limits::file_cells);  // which takes gigabytes to reach
  expect_refusal(parse_tmx(1, repeated(layer, 100), {.most_cells = 99}), 99);
  expect_refusal(parse_tmx(1, repeated("<group>", limits::file_nesting + 1) +
                                  repeated("</group>", limits::file_nesting + 1)),
                 limits::file_nesting);

  std::size_t layers = 0;
  for (std::size_t piled = 0; piled <= limits::piled_tiles; piled += layers) ++layers;
  EXPECT_TRUE(parse_tmx(1, repeated(layer, layers - 1)));
  expect_refusal(parse_tmx(1, repeated(layer, layers)), limits::piled_tiles);

  const std::string cover = "<object name='rock' x='0' y='0' width='512' height='512'/>";
  expect_refusal(
      parse_tmx(512,
                "<objectgroup>" + repeated(cover, (limits::object_steps_per_cell / 4) + 1) + "</objectgroup>",
                {.wall_objects = {"rock"}}),
      limits::object_steps_per_cell / 4);
}

TEST_F(Limits, OfFiles) {
  const TempFolder folder;
  const std::filesystem::path file = folder.write("huge", ".");
  std::filesystem::resize_file(file, limits::file_bytes + 1);
  expect_refusal(io::read_grid(file), limits::file_bytes);
  expect_refusal(io::parse_grid("type octile\nheight 16385\nwidth 16384\nmap\n.\n", "m"), limits::map_cells);
  expect_refusal(io::parse_grid("{\"layers\":" + std::string(limits::file_nesting + 1, '['), "m"),
                 limits::file_nesting);
  EXPECT_EQ(load_baked(file).error().code, ErrorCode::bad_file);
  expect_refusal(io::read_quest(file), limits::file_bytes);
  expect_refusal(io::read_legend(file), limits::file_bytes);
  expect_refusal(io::parse_grid(repeated(".\n", limits::map_side + 1), "m"), limits::map_side);
}

TEST_F(Limits, RunningOutOfMemoryIsAnErrorInCppAndC) {
  EXPECT_EQ(Map::filled(16'384, 16'384).error().code, ErrorCode::out_of_memory);
  CMap large;
  CPlanner planner;
  EXPECT_EQ(tw_map_filled(16'384, 16'384, 1, TW_SQUARE, large.out()), TW_OUT_OF_MEMORY);
  ASSERT_EQ(tw_map_filled(3'000, 3'000, 1, TW_SQUARE, large.out()), TW_OK);
  tw_mover turning = defaults(tw_mover_defaults);
  turning.turn_cost = 1;  // 64 bytes a cell more
  CPath path;
  EXPECT_EQ(tw_find_path(large, &turning, {0, 0}, {9, 9}, &path), TW_OUT_OF_MEMORY);
  EXPECT_STREQ(tw_error_message(), "out of memory");
  EXPECT_EQ(tw_find_path(large, nullptr, {0, 0}, {9, 9}, &path), TW_OK);
}

}  // namespace
}  // namespace tileway::test
