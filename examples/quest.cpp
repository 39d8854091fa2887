// A key, a door and a treasure, in the best order.
#include <iostream>
#include <tileway/tileway.hpp>

int main() {
  using namespace tileway;

  World world = *World::create({.moves = Moves::four});
  const int hall = *world.add_map("hall", *Map::from_rows({"....#..", ".......", "....#.."}));

  const Place porch{hall, {2, 1}};
  const Quest quest{
      .start = porch,
      .objectives = {{"gold", {hall, {6, 0}}}, {"key", {hall, {0, 2}}}},
      .doors = {{.at = {hall, {4, 1}}, .needs = "key"}},
      .end = porch,
  };

  const Plan plan = *plan_quest(world, quest);
  for (const Leg& leg : plan.legs)
    std::cout << leg.to << ": " << leg.total << '\n';  // key: 3, gold: 11, end: 16
}
