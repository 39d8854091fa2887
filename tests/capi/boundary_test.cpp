// The promises at the head of tileway.h.
#include <cstring>
#include <stdexcept>
#include <thread>

#include "capi/fixture.hpp"

namespace tileway::test {
namespace {

TEST_F(CInterface, ASmallBufferIsLeftAloneAndToldTheSize) {
  CPath small(7);
  EXPECT_FAILS(tw_planner_find(planner, {0, 0}, {3, 0}, &small), TW_BUFFER_TOO_SMALL, "needs room for 8");
  EXPECT_EQ(small.count, 8);
  EXPECT_EQ(small.cost, 7);
  EXPECT_THAT(small.room, testing::Each(tw_cell{0, 0}));
  int32_t turns = 0;
  EXPECT_FAILS(tw_path_turns(&small, &turns), TW_INVALID_ARGUMENT, "again with room for 8");
  EXPECT_EQ(tw_planner_find(planner, {0, 0}, {0, 0}, nullptr), TW_INVALID_ARGUMENT);

  CPath exact(8);
  EXPECT_OK(tw_planner_last_path(planner, &exact));
  EXPECT_EQ(exact.room.back(), (tw_cell{3, 0}));
}

TEST_F(CInterface, WithoutABufferACallOnlyCounts) {
  tw_path bare{};
  EXPECT_OK(tw_find_path(map, nullptr, {0, 0}, {3, 0}, &bare));
  EXPECT_EQ(bare.count, 8);
  size_t count = 0;
  EXPECT_OK(tw_map_costs(map, nullptr, 0, &count));
  EXPECT_EQ(count, 12);
}

TEST_F(CInterface, NullIsAnErrorThatNamesTheArgument) {
  EXPECT_FAILS(tw_planner_find(nullptr, {}, {}, &path), TW_INVALID_ARGUMENT, "planner must not be NULL");
  EXPECT_FAILS(tw_planner_find(planner, {}, {}, nullptr), TW_INVALID_ARGUMENT, "path must not be NULL");
  EXPECT_FAILS(tw_planner_find_query(planner, nullptr, &path), TW_INVALID_ARGUMENT, "query must not be NULL");
  EXPECT_FAILS(tw_map_add_layer(map, nullptr, nullptr, 0), TW_INVALID_ARGUMENT, "name must not be NULL");
  EXPECT_FAILS(tw_map_add_layer(map, "a", nullptr, 12), TW_INVALID_ARGUMENT, "open must not be NULL");
  EXPECT_FAILS(tw_map_clone(map, nullptr), TW_INVALID_ARGUMENT, "result must not be NULL");
  size_t count = 0;
  EXPECT_FAILS(tw_planner_cost_matrix(nullptr, nullptr, 0, nullptr, 0, nullptr, 0, nullptr, 0, &count),
               TW_INVALID_ARGUMENT, "planner must not be NULL");
  EXPECT_EQ(tw_map_width(nullptr), 0);
  EXPECT_EQ(tw_map_cost(nullptr, {}), TW_WALL);
}

TEST_F(CInterface, AFailedCallMakesNoHandle) {
  tw_map* made = map;
  EXPECT_FAILS(tw_map_filled(70'000, 1, 1, TW_SQUARE, &made), TW_TOO_LARGE, "70000x1");
  EXPECT_EQ(made, nullptr);
  tw_world* world = nullptr;
  CQuest other;
  EXPECT_OK(tw_quest_create({}, other.out()));
  tw_quest* quest = other;
  EXPECT_FAILS(tw_quest_read("no such quest.yaml", &world, &quest), TW_BAD_FILE, "no such quest.yaml");
  EXPECT_EQ(quest, nullptr);
}

TEST_F(CInterface, ANumberThatIsNoEnumeratorIsNotWrappedRound) {
  CMap made;
  EXPECT_FAILS(tw_map_filled(2, 2, 1, 256, made.out()), TW_INVALID_ARGUMENT, "256 is no layout");
  EXPECT_FAILS(tw_map_set_terrain(map, {0, 0, 1, 1}, 65'536 + '.'), TW_INVALID_ARGUMENT, "no terrain");
  EXPECT_FAILS(tw_map_set_one_way(map, {0, 0, 1, 1}, -256), TW_INVALID_ARGUMENT, "no direction");
  tw_mover mover = defaults(tw_mover_defaults);
  mover.moves = 256 + 4;
  EXPECT_FAILS(tw_find_path(map, &mover, {}, {}, &path), TW_INVALID_ARGUMENT, "4 or 8");
  query.goal_kind = 9;
  EXPECT_FAILS(tw_planner_find_query(planner, &query, &path), TW_INVALID_ARGUMENT, "no kind of goal");
  EXPECT_STREQ(tw_status_name(99), "");
  EXPECT_STREQ(tw_direction_name(TW_NO_DIRECTION, TW_SQUARE), "");
}

TEST_F(CInterface, OptionsWithoutTheirDefaultsAreRefused) {
  const tw_mover zeroed{};
  EXPECT_FAILS(tw_find_path(map, &zeroed, {}, {}, &path), TW_INVALID_ARGUMENT, "tw_mover_defaults");
  tw_mover shorter{};
  shorter.diagonal = 7;
  tw_mover_defaults(&shorter, offsetof(tw_mover, diagonal));
  EXPECT_EQ(shorter.moves, 8);
  EXPECT_EQ(shorter.diagonal, 7);
}

TEST_F(CInterface, HandlesMayBeDestroyedInAnyOrder) {
  CIndex index;
  EXPECT_OK(tw_index_build(map, nullptr, nullptr, index.out()));
  EXPECT_OK(tw_planner_use_index(planner, index));
  map = {};
  index = {};
  EXPECT_OK(tw_planner_find_query(planner, &query, &path));
  EXPECT_TRUE(path.answered_by_index);
  EXPECT_EQ(path.cost, 7);
}

TEST_F(CInterface, EachThreadHasItsOwnMessage) {
  EXPECT_EQ(tw_planner_find(planner, {9, 0}, {}, &path), TW_OFF_MAP);
  std::thread([this] { EXPECT_FAILS(tw_map_remove_layer(map, "fog"), TW_INVALID_ARGUMENT, "fog"); }).join();
  EXPECT_THAT(tw_error_message(), testing::HasSubstr("the start (9, 0)"));
}

TEST_F(CInterface, ACallbackMayCancelOrThrow) {
  CIndex index;
  tw_index_options options = defaults(tw_index_options_defaults);
  options.progress = [](void*, double) { return false; };
  EXPECT_EQ(tw_index_build(map, nullptr, &options, index.out()), TW_CANCELLED);
  options.progress = [](void*, double) -> bool { throw std::runtime_error("from the host"); };
  EXPECT_FAILS(tw_index_build(map, nullptr, &options, index.out()), TW_SYSTEM_ERROR, "from the host");
}

TEST_F(CInterface, CellsAtTheEndsOfTheIntegersAreOffTheMap) {
  for (const tw_cell far : {tw_cell{INT32_MAX, INT32_MAX}, tw_cell{INT32_MIN, INT32_MIN}}) {
    EXPECT_EQ(tw_planner_find(planner, {}, far, &path), TW_OFF_MAP);
    EXPECT_EQ(tw_map_set_cost(map, {far.x, far.y, INT32_MAX, INT32_MAX}, 1), TW_OFF_MAP);
    EXPECT_GT(tw_distance(far, {}, TW_STAGGERED_ODD_ROWS), 1e9);
  }
}

TEST_F(CInterface, CallsThatCannotFailLeaveTheMessageAlone) {
  EXPECT_EQ(tw_planner_find(planner, {9, 0}, {}, &path), TW_OFF_MAP);
  EXPECT_STREQ(tw_direction_name(TW_NO_DIRECTION, TW_SQUARE), "");
  EXPECT_FALSE(tw_neighbour({}, TW_UP, 99, nullptr));
  EXPECT_EQ(tw_distance({}, {}, 99), TW_WALL);
  EXPECT_FALSE(tw_map_has_thin_wall(map, {}, TW_NO_DIRECTION));
  EXPECT_EQ(tw_world_map_named(nullptr, "cave"), TW_NONE);
  EXPECT_THAT(tw_error_message(), testing::HasSubstr("the start (9, 0)"));
}

TEST_F(CInterface, ASearchThatIsNotOverHasNoAnswer) {
  EXPECT_FAILS(tw_planner_path(planner, &path), TW_INVALID_ARGUMENT, "no answer yet");
  bool over = false;
  for (int round = 0; round < 2; ++round) {
    EXPECT_OK(tw_planner_begin(planner, &query, nullptr));
    EXPECT_EQ(tw_planner_path(planner, &path), TW_INVALID_ARGUMENT);
    EXPECT_OK(tw_planner_step(planner, 1, &over));
    EXPECT_EQ(tw_planner_path(planner, &path), TW_INVALID_ARGUMENT);
    EXPECT_OK(tw_planner_step(planner, 1'000, &over));
    EXPECT_OK(tw_planner_path(planner, &path));
  }
  tw_planner_cancel(planner);
  EXPECT_EQ(tw_planner_path(planner, &path), TW_INVALID_ARGUMENT);
}

TEST_F(CInterface, AQueryThatOnlyCCanMisspellSpoilsNoOtherInABatch) {
  CBatch batch;
  EXPECT_OK(tw_batch_create(map, nullptr, nullptr, batch.out()));
  std::array queries = {query, query, query};
  queries[0].facing = 99;
  queries[2].occupied.blocker_count = 1;
  EXPECT_OK(tw_batch_find_queries(batch, queries.data(), 3));
  EXPECT_FAILS(tw_batch_path(batch, 0, &path), TW_INVALID_ARGUMENT, "99 is no direction");
  EXPECT_FAILS(tw_batch_path(batch, 2, &path), TW_INVALID_ARGUMENT, "blockers must not be NULL");
  EXPECT_OK(tw_batch_path(batch, 1, &path));
  EXPECT_EQ(path.cost, 7);
  queries[1].struct_size = 0;
  EXPECT_FAILS(tw_batch_find_queries(batch, queries.data(), 3), TW_INVALID_ARGUMENT, "tw_query_defaults");
}

TEST_F(CInterface, ABatchThatNeverRanHasNoAnswers) {
  tw_batch_options options = defaults(tw_batch_options_defaults);
  options.jobs = [](void*, int32_t, void (*)(void*), void*) {};
  CBatch batch;
  EXPECT_OK(tw_batch_create(map, nullptr, &options, batch.out()));
  EXPECT_FAILS(tw_batch_find_queries(batch, &query, 1), TW_INVALID_ARGUMENT, "without calling");
  EXPECT_FAILS(tw_batch_path(batch, 0, &path), TW_INVALID_ARGUMENT, "no answer 0");
}

}  // namespace
}  // namespace tileway::test
