// Two maps joined by a staircase, and the cheapest route from one to the other.
#include <iostream>
#include <tileway/tileway.hpp>

int main() {
  using namespace tileway;

  World world = *World::create({.moves = Moves::four});
  const int yard = *world.add_map("yard", *Map::from_rows({"....", ".##.", "...."}));
  const int cellar = *world.add_map("cellar", *Map::from_rows({"..#", "#.."}));
  if (!world.add_portal({.from = {yard, {3, 0}}, .to = {cellar, {0, 0}}, .cost = 2})) return 1;

  const Route route = *world.route({yard, {0, 0}}, {cellar, {2, 1}});
  for (const Move& move : route.moves) std::cout << name(move) << ' ';
  std::cout << "costs " << route.cost << '\n';  // R R R P0 R D R costs 8
}
