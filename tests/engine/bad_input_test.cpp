// Wrong arguments get an error that names the cause, and change nothing.
#include <gmock/gmock.h>

#include <cmath>
#include <limits>

#include "engine/model.hpp"

namespace tileway::test {
namespace {

using testing::HasSubstr;

template <class T>
std::string complaint(const Result<T>& result) {
  return result ? "no error" : result.error().message;
}

TEST(BadInput, Maps) {
  EXPECT_THAT(complaint(Map::filled(0, 5)), HasSubstr("0x5 has no cells"));
  EXPECT_THAT(complaint(Map::from_rows({})), HasSubstr("no cells"));
  EXPECT_EQ(Map::filled(limits::map_side + 1, 1).error().code, ErrorCode::too_large);
  EXPECT_EQ(Map::filled(16'385, 16'384).error().code, ErrorCode::too_large);
  EXPECT_THAT(complaint(Map::from_costs(2, 2, std::vector{1.0})), HasSubstr("needs 4 costs, not 1"));
  EXPECT_THAT(complaint(Map::from_costs(2, 1, std::vector{1.0, -1.0})), HasSubstr("cell (1, 0) has cost -1"));
  EXPECT_THAT(complaint(Map::from_costs(1, 2, std::vector{1.0, std::nan("")})),
              HasSubstr("(0, 1) has cost nan"));
  EXPECT_THAT(complaint(Map::from_costs(2, 1, std::vector{1.0, 0.0})), HasSubstr("cell (1, 0) has cost 0"));
  EXPECT_THAT(complaint(Map::from_rows({"..", "."})), HasSubstr("row 1 has 1 cells"));
  EXPECT_THAT(complaint(Map::from_rows({".?"})), HasSubstr("(1, 0) holds terrain 63 ('?')"));
  EXPECT_THAT(complaint(Map::from_rows({"."}, {{'.', -2}})), HasSubstr("('.') has cost -2"));
  EXPECT_THAT(complaint(Map::from_terrain(1, 1, std::vector{no_terrain}, {{no_terrain, 1}})),
              HasSubstr("65534"));
}

TEST(BadInput, EditsChangeNothing) {
  constexpr int huge = std::numeric_limits<int>::max();
  Map map = Map::from_rows({"...", "..."}).value();
  map.add_layer("fog").value();
  EXPECT_THAT(complaint(map.set_cost({3, 0}, 2)), HasSubstr("cell (3, 0) is off the 3x2 map"));
  EXPECT_THAT(complaint(map.set_cost({1, 1, 2, 2}, 2)), HasSubstr("reaches off"));
  EXPECT_THAT(complaint(map.set_cost({huge, huge, huge, huge}, 2)), HasSubstr("reaches off"));
  EXPECT_THAT(complaint(map.set_cost({1, 1, -1, 1}, 2)), HasSubstr("negative size"));
  EXPECT_THAT(complaint(map.set_cost({0, 0}, -wall)), HasSubstr("cost -inf"));
  EXPECT_THAT(complaint(map.set_terrain({0, 0}, 'x')), HasSubstr("no cost for terrain 120"));
  EXPECT_THAT(complaint(map.set_terrain_cost('.', std::nan(""))), HasSubstr("cost nan"));
  EXPECT_THAT(complaint(map.add_layer("fog")), HasSubstr("already has a layer"));
  EXPECT_THAT(complaint(map.add_layer("roofs", std::vector<std::uint8_t>(5))), HasSubstr("needs 6"));
  EXPECT_THAT(complaint(map.edit_layer("fog", {0, 2}, false)), HasSubstr("off the 3x2 map"));
  EXPECT_THAT(complaint(map.enable_layer("mist", true)), HasSubstr("no layer named \"mist\""));
  EXPECT_EQ(map.revision(), 0U);
  EXPECT_EQ(map.layer_names()->size(), 1U);
}

TEST(BadInput, TooManyLayers) {
  Map map = Map::filled(1, 1).value();
  const std::vector<std::uint8_t> blocked = {0};
  for (int i = 0; i < limits::layers; ++i) map.add_layer(std::to_string(i), blocked).value();
  EXPECT_EQ(map.add_layer("one more", blocked).error().code, ErrorCode::too_large);
  EXPECT_EQ(map.cost({0, 0}), wall);
}

TEST(BadInput, MoversAndQueries) {
  const Map map = Map::filled(3, 3).value();
  const auto with = [&](const Mover& mover) { return complaint(Planner::create(map, mover)); };
  EXPECT_THAT(with({.diagonal = 0.5}), HasSubstr("from 1 to 2, not 0.5"));
  EXPECT_THAT(with({.diagonal = std::nan("")}), HasSubstr("from 1 to 2"));
  EXPECT_THAT(with({.turns = {.cost = -1}}), HasSubstr("turn cost"));
  EXPECT_THAT(with({.turns = {.straight_factor = 0}}), HasSubstr("straight factor"));

  Planner planner = Planner::create(map, {.moves = Moves::four}).value();
  EXPECT_THAT(complaint(planner.find({0, 3}, {0, 0})), HasSubstr("the start (0, 3) is off"));
  EXPECT_THAT(complaint(planner.find({0, 0}, Goal::any_of({{1, 1}, {-1, 0}}))),
              HasSubstr("the goal (-1, 0)"));
  EXPECT_THAT(complaint(planner.find({{0, 0}, {1, 1}, Direction::up_left})), HasSubstr("cannot face UL"));
  EXPECT_THAT(complaint(planner.step(1)), HasSubstr("begin()"));
  EXPECT_EQ(planner.find({0, 0}, Goal::any_of({}))->status, Status::goal_blocked);
  EXPECT_EQ(planner.find({0, 0}, {2, 2})->cost, 4);
}

TEST(BadInput, ACostPastTheRangeOfADouble) {
  Map map = Map::filled(4, 1, std::numeric_limits<double>::max()).value();
  EXPECT_EQ(find_path(map, {0, 0}, {3, 0}).error().code, ErrorCode::too_large);
  map.set_cost({0, 0}, 1).value();
  EXPECT_EQ(find_path(map, {0, 0}, {3, 0}).error().code, ErrorCode::too_large);
  EXPECT_EQ(find_path(map, {1, 0}, {0, 0})->cost, 1);
  for (const double first : {1.0, map.cost({1, 0})}) {
    map.set_cost({0, 0}, first).value();
    const std::vector<Cell> ends = {{0, 0}, {3, 0}};
    Planner planner = Planner::create(map).value();
    EXPECT_EQ(planner.cost_matrix(ends, ends).error().code, ErrorCode::too_large);
    planner.use_index(Index::build(map).value()).value();
    EXPECT_EQ(planner.cost_matrix(ends, ends).error().code, ErrorCode::too_large);
  }
}

TEST(BadInput, TheValueOfAnErrorThrowsItsMessage) {
  EXPECT_THAT([] { static_cast<void>(Map::filled(0, 0).value()); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("no cells")));
}

}  // namespace
}  // namespace tileway::test
