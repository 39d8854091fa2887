// One map and many threads. The `tsan` preset runs these under ThreadSanitizer.
#include <atomic>
#include <thread>

#include "engine/model.hpp"

namespace tileway::test {
namespace {

template <class Work>
void on_threads(int count, Work work) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int number = 0; number < count; ++number) threads.emplace_back(work, number);
  for (std::thread& thread : threads) thread.join();
}

TEST(Threads, EightPlannersGiveTheSerialAnswers) {
  Random random(50);
  Model model{80, 80, std::vector<double>(6400)};
  for (double& cost : model.costs) cost = random.pick({1.0, 1.0, 1.0, 3.0, wall});
  std::vector<Query> queries(60);
  for (Query& query : queries) query = {model.any_cell(random), model.any_cell(random)};

  const Map map = model.map();
  on_threads(8, [&](int number) {
    const Mover mover = every_move_rule()[number % 4];
    Planner shared = Planner::create(map, mover).value();
    Planner alone = Planner::create(model.map(), mover).value();
    for (const Query& query : queries) EXPECT_TRUE(same_path(*shared.find(query), *alone.find(query)));
  });
}

TEST(Threads, AQuerySeesAnEditWholeOrNotAtAll) {
  Map map = Map::filled(40, 40).value();
  std::atomic<bool> editing = true;
  on_threads(4, [&](int number) {
    if (number == 0) {
      for (int i = 0; i < 400; ++i) map.set_cost({20, 0, 1, 39}, i % 2 == 0 ? wall : 1).value();
      editing = false;
      return;
    }
    do {
      const double cost = find_path(map, {0, 0}, {39, 0}, {.moves = Moves::four})->cost;
      EXPECT_TRUE(cost == 39 || cost == 39 + 78) << cost;
    } while (editing);
  });
}

TEST(Threads, AnIndexIsBuiltOverThreadsWhileItsMapIsEdited) {
  Random random(51);
  Model model{64, 64, std::vector<double>(4096)};
  for (double& cost : model.costs) cost = random.pick({1.0, 1.0, 2.0, wall});
  Map map = model.map();
  on_threads(2, [&](int number) {
    if (number == 0) {
      EXPECT_TRUE(Index::build(map, {}, {.threads = 4}));
      return;
    }
    for (int i = 0; i < 100; ++i) EXPECT_TRUE(map.set_cost(model.any_cell(random), 3));
  });
}

TEST(Threads, AWorldPlansAndWalksOnSeveralThreadsDuringEdits) {
  Map map = Map::from_rows({".......", "#.#.#.#", "#.....#"}).value();
  World world = World::create({.moves = Moves::four}).value();
  const int hall = world.add_map("hall", map).value();
  const Quest quest{
      {hall, {2, 0}}, {{"key", {hall, {0, 0}}}}, {{{hall, {4, 0}}, "key"}}, Place{hall, {6, 0}}};
  std::atomic<int> planning = 2;
  on_threads(3, [&](int number) {
    if (number == 0) {
      for (bool shut = true; planning > 0; shut = !shut) map.set_cost(Cell{4, 0}, shut ? wall : 1).value();
      return;
    }
    for (int round = 0; round < 100; ++round) {
      Walk walk = Walk::begin(world, quest).value();
      EXPECT_TRUE(walk.plan().cost == 8 || walk.plan().cost == 12) << walk.plan().cost;
      EXPECT_EQ(walk.next()->at.cell, (Cell{1, 0}));
    }
    --planning;
  });
}

}  // namespace
}  // namespace tileway::test
