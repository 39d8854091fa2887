// What the conformance cases do not reach.
#include <span>
#include <string_view>

#include "capi/fixture.hpp"
#include "support/temp_folder.hpp"

namespace tileway::test {
namespace {

using testing::ElementsAre;
using CLegend = Owned<tw_legend, tw_legend_destroy>;
using CGrid = Owned<tw_grid, tw_grid_destroy>;

TEST_F(CInterface, APathHasMovesTurnsAndWaypoints) {
  query.facing = TW_UP;
  EXPECT_OK(tw_planner_find_query(planner, &query, &path));
  EXPECT_THAT(list_of(tw_path_moves, &path),
              ElementsAre(TW_RIGHT, TW_DOWN, TW_DOWN, TW_RIGHT, TW_RIGHT, TW_UP, TW_UP));
  EXPECT_THAT(list_of(tw_path_waypoints, &path),
              ElementsAre(tw_cell{0, 0}, tw_cell{1, 0}, tw_cell{1, 2}, tw_cell{3, 2}, tw_cell{3, 0}));
  int32_t turns = 0;
  EXPECT_OK(tw_path_turns(&path, &turns));
  EXPECT_EQ(turns, 4);
}

TEST_F(CInterface, OneCallSearchesAnArrayOfCosts) {
  const std::array<double, 6> doubles = {1, 9, 1, 1, 1, 1};
  const std::array<float, 6> floats = {1, 2, 1, 1, 1, 1};
  const std::array<uint8_t, 6> bytes = {1, 0, 1, 1, 3, 1};
  tw_mover mover = defaults(tw_mover_defaults);
  mover.moves = 4;
  query.goal = {2, 0};
  const auto find = [&](const double* costs, const float* float_costs, const uint8_t* byte_costs) {
    const tw_cost_array array{3, 2, costs, float_costs, byte_costs, 6, TW_ZERO_BLOCKS, TW_SQUARE};
    return tw_find_path_in_costs(&array, &mover, &query, &path);
  };
  EXPECT_OK(find(doubles.data(), nullptr, nullptr));
  EXPECT_EQ(path.cost, 4);
  EXPECT_OK(find(nullptr, floats.data(), nullptr));
  EXPECT_EQ(path.cost, 3);
  EXPECT_OK(find(nullptr, nullptr, bytes.data()));
  EXPECT_EQ(path.cost, 6);
  EXPECT_EQ(path.cells[2], (tw_cell{1, 1}));
  EXPECT_FAILS(find(nullptr, nullptr, nullptr), TW_INVALID_ARGUMENT, "costs must not be NULL");
  EXPECT_FAILS(find(doubles.data(), nullptr, bytes.data()), TW_INVALID_ARGUMENT, "just one");
}

TEST_F(CInterface, AMapReadsBackWhatWasWritten) {
  const std::array<uint16_t, 2> terrain = {7, 300};
  const std::array<tw_terrain_cost, 2> costs = {{{7, 2}, {300, 5}}};
  EXPECT_OK(tw_map_from_terrain(2, 1, terrain.data(), 2, costs.data(), 2, TW_SQUARE, map.out()));
  EXPECT_OK(tw_map_add_layer(map, "fog", nullptr, 0));
  EXPECT_OK(tw_map_add_layer(map, "ice", std::array<uint8_t, 2>{0, 1}.data(), 2));
  EXPECT_OK(tw_map_set_thin_wall(map, {0, 0}, TW_RIGHT, true));
  EXPECT_OK(tw_map_set_one_way(map, {1, 0, 1, 1}, TW_LEFT));
  CMap clone;
  EXPECT_OK(tw_map_clone(map, clone.out()));
  EXPECT_THAT(list_of(tw_map_costs, clone), ElementsAre(TW_WALL, 5));
  EXPECT_THAT(list_of(tw_map_terrains, clone), ElementsAre(7, 300));
  EXPECT_EQ(list_of(tw_map_terrain_costs, clone).at(1).cost, 5);
  EXPECT_THAT(list_of(tw_map_layer_names, clone), testing::ElementsAreArray("fog\0ice"));
  EXPECT_TRUE(tw_map_has_thin_wall(clone, {1, 0}, TW_LEFT));
  EXPECT_EQ(tw_map_one_way(clone, {1, 0}), TW_LEFT);
}

TEST_F(CInterface, APlannerInspectsTheMap) {
  bool yes = false;
  EXPECT_OK(tw_planner_would_disconnect(planner, {1, 1, 1, 1}, {0, 0}, {3, 0}, &yes));
  EXPECT_TRUE(yes);
  EXPECT_OK(tw_planner_line_of_sight(planner, {0, 0}, {3, 0}, &yes));
  EXPECT_FALSE(yes);
  EXPECT_OK(tw_planner_connected(planner, {0, 0}, {3, 0}, &yes));
  EXPECT_TRUE(yes);

  const std::array<tw_cell, 2> ends = {{{0, 0}, {1, 2}}};
  std::array<double, 4> matrix{};
  size_t count = 0;
  EXPECT_OK(
      tw_planner_cost_matrix(planner, ends.data(), 2, ends.data(), 2, nullptr, 0, matrix.data(), 4, &count));
  EXPECT_THAT(matrix, ElementsAre(0, 3, 3, 0));
  EXPECT_OK(tw_planner_step_cost(planner, {1, 1}, TW_DOWN, &ends[1], 1, matrix.data()));
  EXPECT_EQ(matrix[0], TW_WALL);

  EXPECT_OK(tw_planner_find_query(planner, &query, &path));
  EXPECT_OK(tw_planner_first_obstacle(planner, path.cells, path.count, &ends[1], 1, &count));
  EXPECT_EQ(count, 3);
  EXPECT_OK(tw_planner_first_obstacle(planner, path.cells, path.count, nullptr, 0, &count));
  EXPECT_EQ(count, path.count);
}

TEST_F(CInterface, EachStepReportsItsOwnVisits) {
  tw_watch watch = defaults(tw_watch_defaults);
  watch.visits = watch.plain_a_star = true;
  EXPECT_OK(tw_planner_begin(planner, &query, &watch));
  std::vector<double> closed;
  for (bool over = false; !over;) {
    ASSERT_EQ(tw_planner_step(planner, 1, &over), TW_OK);
    for (const tw_visit& visit : list_of(tw_planner_visits, planner)) {
      if (visit.kind == TW_CLOSED) closed.push_back(visit.g);
    }
  }
  EXPECT_THAT(closed, ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));

  bool over = false;
  EXPECT_OK(tw_planner_begin(planner, &query, &watch));
  EXPECT_OK(tw_planner_step(planner, 2, &over));
  EXPECT_OK(tw_map_set_cost(map, {1, 0, 1, 1}, 3));
  EXPECT_OK(tw_planner_step(planner, 1, &over));
  EXPECT_EQ(list_of(tw_planner_visits, planner).at(0).kind, TW_RESTARTED);
}

TEST_F(CInterface, ABatchRunsOnTheHostsJobsAndKeepsErrorsApart) {
  int jobs_run = 0;
  tw_batch_options options = defaults(tw_batch_options_defaults);
  options.threads = 2;
  options.user = &jobs_run;
  options.jobs = [](void* user, int32_t count, void (*job)(void*), void* data) {
    for (; count > 0; --count, ++*static_cast<int*>(user)) job(data);
  };
  CBatch batch;
  EXPECT_OK(tw_batch_create(map, nullptr, &options, batch.out()));
  std::array queries = {query, query};
  queries[0].start = {-1, 0};
  EXPECT_OK(tw_batch_find_queries(batch, queries.data(), 2));
  EXPECT_EQ(jobs_run, 2);
  EXPECT_FAILS(tw_batch_path(batch, 0, &path), TW_OFF_MAP, "(-1, 0)");
  EXPECT_OK(tw_batch_path(batch, 1, &path));
  EXPECT_EQ(path.cost, 7);
  EXPECT_FAILS(tw_batch_path(batch, 2, &path), TW_INVALID_ARGUMENT, "no answer 2");
}

TEST_F(CInterface, AQueueAnswersWhatWasNotCancelled) {
  CQueue queue;
  std::array<uint64_t, 3> tickets{};
  EXPECT_OK(tw_request_queue_create(map, nullptr, queue.out()));
  EXPECT_OK(tw_request_queue_submit(queue, &query, tickets.data()));
  EXPECT_OK(tw_request_queue_submit(queue, &query, &tickets[1]));
  EXPECT_TRUE(tw_request_queue_cancel(queue, tickets[0]));
  size_t count = 0;
  EXPECT_OK(tw_request_queue_work(queue, 1000, &count));
  EXPECT_EQ(count, 1);
  EXPECT_OK(tw_request_queue_answer(queue, 0, &tickets[2], &path));
  EXPECT_EQ(tickets[2], tickets[1]);
  EXPECT_EQ(path.cost, 7);
}

TEST_F(CInterface, AQuestKeepsItsOwnCopiesOfNames) {
  CQuest quest;
  EXPECT_OK(tw_quest_create({}, quest.out()));
  for (int i = 0; i < 40; ++i) {
    const std::string name = std::to_string(i);
    const std::string earlier = std::to_string(i - 1);
    const char* const after = earlier.c_str();
    const tw_objective objective{name.c_str(), &after, 1, {0, {i, 0}}};
    EXPECT_OK(tw_quest_add_objective(quest, &objective));
  }
  const std::vector objectives = list_of(tw_quest_objectives, quest);
  ASSERT_EQ(objectives.size(), 40);
  for (size_t i = 1; i < 40; ++i) EXPECT_STREQ(objectives[i].after[0], objectives[i - 1].name);
}

TEST_F(CInterface, AQuestFileWalksToItsPlannedCost) {
  CWorld world;
  CQuest quest;
  CPlan plan;
  CWalk walk;
  CGrid grid;
  EXPECT_OK(tw_quest_read(TILEWAY_SOURCE_DIR "/examples/adventure/quest.yaml", world.out(), quest.out()));
  EXPECT_OK(tw_world_grid(world, tw_world_map_named(world, "mine"), grid.out()));
  EXPECT_FALSE(list_of(tw_grid_symbols, grid).empty());
  EXPECT_OK(tw_walk_begin(world, quest, walk.out()));
  EXPECT_OK(tw_walk_plan(walk, plan.out()));
  for (tw_event event{}; !tw_walk_finished(walk);) ASSERT_EQ(tw_walk_next(walk, &event), TW_OK);
  EXPECT_DOUBLE_EQ(tw_walk_total(walk), tw_plan_cost(plan));
  EXPECT_EQ(list_of(tw_walk_held, walk).size(), list_of(tw_quest_objectives, quest).size());
}

TEST_F(CInterface, ABakedFileKeepsSymbolsNoteAndMover) {
  const TempFolder folder;
  const std::string file = (folder.path() / "caf\u00e9.tileway").string();
  const tw_terrain_cost slow{'.', 3};
  tw_mover mover = defaults(tw_mover_defaults);
  mover.costs = &slow;
  mover.cost_count = 1;
  CIndex index;
  CBaked baked;
  EXPECT_OK(tw_index_build(map, &mover, nullptr, index.out()));
  EXPECT_OK(tw_baked_create(map, baked.out()));
  EXPECT_OK(tw_baked_add_index(baked, index));
  EXPECT_OK(tw_baked_set_symbol(baked, '.', "grass"));
  EXPECT_OK(tw_baked_set_note(baked, std::array<uint8_t, 2>{0, 255}.data(), 2));
  EXPECT_OK(tw_baked_save(baked, file.c_str()));

  EXPECT_OK(tw_baked_read(file.c_str(), baked.out()));
  EXPECT_STREQ(list_of(tw_baked_symbols, baked).at(0).name, "grass");
  EXPECT_THAT(list_of(tw_baked_note, baked), ElementsAre(0, 255));
  EXPECT_OK(tw_baked_index(baked, 0, index.out()));
  mover = defaults(tw_mover_defaults);
  EXPECT_OK(tw_index_mover(index, &mover));
  EXPECT_OK(tw_find_path(map, &mover, {0, 0}, {3, 0}, &path));
  EXPECT_EQ(path.cost, 21);
}

TEST_F(CInterface, TextIsReadWithALegendAndDrawn) {
  const std::string_view text = "S;mud;G\r\n";
  CLegend legend;
  CGrid grid;
  EXPECT_OK(tw_grid_parse(reinterpret_cast<const uint8_t*>(text.data()), text.size(), "row.csv", nullptr,
                          grid.out()));
  EXPECT_FAILS(tw_grid_make_map(grid, nullptr, map.out()), TW_BAD_FILE, "mud");
  EXPECT_OK(tw_legend_create(nullptr, legend.out()));
  EXPECT_OK(tw_legend_set_cost(legend, "mud", 4));
  EXPECT_OK(tw_grid_make_map(grid, legend, map.out()));
  tw_cell goal{};
  size_t count = 0;
  EXPECT_OK(tw_grid_find_cells(grid, "G", &goal, 1, &count));
  EXPECT_OK(tw_find_path(map, nullptr, {0, 0}, goal, &path));
  EXPECT_EQ(path.cost, 5);

  CBytes picture;
  tw_drawing drawing = defaults(tw_drawing_defaults);
  drawing.title = "<mud>";
  drawing.path = &path;
  EXPECT_OK(tw_draw(map, &drawing, picture.out()));
  EXPECT_THAT(std::string(reinterpret_cast<const char*>(tw_bytes_data(picture)), tw_bytes_size(picture)),
              testing::HasSubstr("&lt;mud&gt;"));
}

}  // namespace
}  // namespace tileway::test
