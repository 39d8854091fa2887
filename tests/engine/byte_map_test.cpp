// Goals given by their tile, on a Map and on the caller's own bytes.
#include "engine/model.hpp"

namespace tileway::test {
namespace {

using Bytes = std::vector<std::uint8_t>;
constexpr ByteCodes codes{.wall = 255, .goal = 200, .path = 130};

TEST(ByteMap, MarksTheCellsBetweenStartAndGoal) {
  Bytes bytes = {7, 255, 200, 9,  //
                 0, 0,   0,   200};
  const Path path = find_path_in_bytes(bytes, 4, 2, {0, 0}, codes, {.moves = Moves::four}).value();
  EXPECT_EQ(path.cost, 4);
  EXPECT_EQ(bytes, (Bytes{7, 255, 200, 9, 130, 130, 130, 200}));
}

TEST(ByteMap, IsUntouchedWithoutAPathOrAPathCode) {
  const Bytes before = {0, 0, 255, 0, 200};
  Bytes bytes = before;
  EXPECT_EQ(find_path_in_bytes(bytes, 5, 1, {0, 0}, codes)->status, Status::unreachable);
  EXPECT_EQ(find_path_in_bytes(bytes, 5, 1, {2, 0}, codes)->status, Status::start_blocked);
  EXPECT_EQ(find_path_in_bytes(bytes, 5, 1, {0, 0}, {255, 1, 130})->status, Status::goal_blocked);
  EXPECT_TRUE(find_path_in_bytes(bytes, 5, 1, {0, 0}, {1, 200})->found());
  EXPECT_FALSE(find_path_in_bytes(bytes, 5, 2, {0, 0}, codes));
  EXPECT_FALSE(find_path_in_bytes(bytes, 5, 1, {5, 0}, codes));
  EXPECT_FALSE(find_path_in_bytes(bytes, 5, 1, {0, 0}, {200, 200, 130}));
  EXPECT_EQ(bytes, before);
}

TEST(ByteMap, FindsTheCheapestGoalTile) {
  Random random(30);
  for (int round = 0; round < 500; ++round) {
    const Model model = random_model(random, {1}, 90);
    const int goals_in_1000 = random.pick({1, 20, 500});
    Bytes bytes;
    std::vector<Cell> goals;
    for (const Cell cell : model.cells()) {
      bytes.push_back(model.cost(cell) == wall ? codes.wall : static_cast<std::uint8_t>(random.below(200)));
      if (bytes.back() == codes.wall || random.below(1000) >= goals_in_1000) continue;
      bytes.back() = codes.goal;
      goals.push_back(cell);
    }
    const Mover mover = random_mover(random);
    const Query query{model.any_cell(random), Goal::any_of(goals)};
    const Path path = find_path_in_bytes(bytes, model.width, model.height, query.start, codes, mover).value();
    ASSERT_TRUE(model.accepts(mover, query, path)) << "round " << round;
  }
}

TEST(Waypoints, AreTheEndsAndTheCorners) {
  const Map map = Map::from_rows({"...", "##.", "..."}).value();
  EXPECT_EQ(find_path(map, {0, 0}, {0, 2})->waypoints(), (std::vector<Cell>{{0, 0}, {2, 0}, {2, 2}, {0, 2}}));
  EXPECT_EQ(find_path(map, {0, 0}, {0, 0})->waypoints(), (std::vector<Cell>{{0, 0}}));
  EXPECT_TRUE(find_path(map, {0, 0}, {0, 1})->waypoints().empty());
}

}  // namespace
}  // namespace tileway::test
