// Many queries and edits on one map. SOAK_QUERIES sets how many; `./dev test soak` asks a million.
#include <malloc.h>

#include <cstdlib>

#include "engine/model.hpp"

namespace tileway::test {
namespace {

std::size_t heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

class Soak : public testing::Test {
 protected:
  void edit() {
    // Every so often the map goes back to one cost, which is searched in another way.
    const bool weighted = ++edits_ % 400 > 200;
    if (edits_ % 400 == 0) paint({0, 0, model_.width, model_.height}, 1);
    paint(model_.any_rect(random_, 5),
          weighted ? random_.pick({wall, 1.0, 3.0, 0.5}) : random_.pick({wall, 1.0, 1.0}));
  }

  /// Fifty queries from one start, so that one flood checks them all.
  void ask(Planner& planner, const Mover& mover) {
    Query query{model_.any_cell(random_)};
    const std::vector<Optimum> flooded = model_.flood(mover, query.start);
    if (mover.turns == Turns{} && random_.percent(2)) planner.use_index(*Index::build(map_, mover)).value();
    for (int i = 0; i < 50; ++i) {
      query.goal = model_.any_cell(random_);
      if (i % 5 == 1) query.goal = Goal::any_of({model_.any_cell(random_), model_.any_cell(random_)});
      const bool in_slices = i % 5 == 2;
      (in_slices ? planner.begin(query) : planner.find(query, path_)).value();
      while (in_slices && !*planner.step(25)) {
      }
      ASSERT_TRUE(model_.accepts(mover, query, in_slices ? *planner.path() : path_, flooded));
    }
  }

  Map map_ = *Map::filled(48, 40);

 private:
  void paint(Rect area, double cost) {
    model_.paint(area, cost);
    map_.set_cost(area, cost).value();
  }

  Random random_{91};
  Model model_{48, 40, std::vector<double>(std::size_t{48} * 40, 1)};
  Path path_;
  int edits_ = 0;
};

TEST_F(Soak, EveryAnswerIsRightAndMemoryStaysFlat) {
  const char* const wanted = std::getenv("SOAK_QUERIES");
  const int rounds = (wanted != nullptr ? std::stoi(wanted) : 40'000) / 50;
  std::vector<Mover> movers = every_move_rule();
  movers.push_back({.turns = {.cost = 1.5}});
  movers.push_back({.turns = {.fewest = true}});
  std::vector<Planner> planners;
  planners.reserve(movers.size());
  for (const Mover& mover : movers) planners.push_back(*Planner::create(map_, mover));

  std::size_t warm = 0;
  for (int round = 1; round <= rounds && !HasFailure(); ++round) {
    edit();
    ask(planners[round % movers.size()], movers[round % movers.size()]);
    if (round % 400 != 0) continue;
    for (Planner& planner : planners) planner.drop_index();
    if (warm == 0) warm = heap_bytes();
    ASSERT_LT(heap_bytes(), warm + (warm / 2)) << "after " << round * 50 << " queries";
  }
  std::cout << rounds * 50 << " queries; the heap went from " << warm << " to " << heap_bytes() << " bytes\n";
}

}  // namespace
}  // namespace tileway::test
