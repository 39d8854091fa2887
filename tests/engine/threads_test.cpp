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

}  // namespace
}  // namespace tileway::test
