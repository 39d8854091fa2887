// What is allocated, and what happens when it cannot be.
#include <cstdlib>
#include <new>

#include "engine/model.hpp"

namespace {

std::size_t allocations = 0;
std::size_t failing_allocation = 0;

}  // namespace

// Out of line, or the compiler pairs `new` with `free` and warns.
[[gnu::noinline]] void* operator new(std::size_t size) {
  void* const memory = ++allocations == failing_allocation ? nullptr : std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace tileway::test {
namespace {

/// Runs `work` with its n-th allocation failing.
template <class Work>
auto starved(std::size_t nth, Work work) {
  failing_allocation = allocations + nth;
  auto result = work();
  failing_allocation = 0;
  return result;
}

TEST(Memory, AWarmQueryAllocatesNothing) {
  Random random(60);
  for (int round = 0; round < 60; ++round) {
    const Model model = random_model(random, random_palette(random), 100);
    Mover mover = random_mover(random);
    if (round % 4 == 0) mover.turns = {random.pick({0.0, 1.0}), 1, random.percent(50)};
    Planner planner = Planner::create(model.map(), mover).value();
    std::vector<Query> queries(10);
    for (Query& query : queries) query = {model.any_cell(random), model.any_cell(random)};
    queries[0].goal = Goal::any_of({model.any_cell(random), model.any_cell(random)});
    Path path;
    const auto ask_all = [&] {
      for (const Query& query : queries) planner.find(query, path).value();
    };
    ask_all();
    const std::size_t before = allocations;
    ask_all();
    ASSERT_EQ(allocations, before) << "round " << round;
  }
}

TEST(Memory, StaysWithin40BytesACell) {
  Random random(61);
  for (const int distinct_costs : {1, 9}) {
    Model model{512, 512, std::vector<double>(std::size_t{512} * 512)};
    for (double& cost : model.costs) cost = random.percent(5) ? wall : 1 + random.below(distinct_costs);
    model.costs.front() = model.costs.back() = 1;
    const Map map = model.map();
    Planner planner = Planner::create(map).value();
    ASSERT_TRUE(planner.find({0, 0}, {511, 511})->found());
    EXPECT_LE(map.memory_bytes() + planner.memory_bytes(), 40 * model.costs.size());
  }
}

TEST(Memory, RunningOutWhileListingAMapsPartsIsAnError) {
  Map map = Map::from_rows({".#"}).value();
  map.add_layer("fog").value();
  EXPECT_EQ(starved(1, [&] { return map.terrain_costs(); }).error().code, ErrorCode::out_of_memory);
  EXPECT_EQ(starved(1, [&] { return map.layer_names(); }).error().code, ErrorCode::out_of_memory);
}

TEST(Memory, RunningOutIsAnErrorAndHarmsNothing) {
  Random random(62);
  for (std::size_t round = 0; round < 300; ++round) {
    Model model = random_model(random, {1, 2}, 40);
    Mover mover = random_mover(random);
    mover.turns.fewest = round % 5 == 0 && mover.diagonal != 1.2345678;
    Map map = model.map();
    const std::size_t nth = 1 + (round % 23);
    EXPECT_TRUE(starved(nth, [&] { return Planner::create(map, mover); }) || nth < 23);
    Planner planner = Planner::create(map, mover).value();

    const Rect area = model.any_rect(random, 8);
    if (starved(nth, [&] { return map.set_cost(area, wall); })) model.paint(area, wall);
    const Query query{model.any_cell(random), Goal::any_of({model.any_cell(random), model.any_cell(random)})};
    if (const auto path = starved(nth, [&] { return planner.find(query); }); !path) {
      EXPECT_EQ(path.error().code, ErrorCode::out_of_memory);
    }
    ASSERT_TRUE(model.accepts(mover, query, planner.find(query).value())) << "round " << round;
  }
}

}  // namespace
}  // namespace tileway::test
