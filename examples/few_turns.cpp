// Three ways to make a character walk straight instead of zigzagging.
#include <iostream>
#include <tileway/tileway.hpp>

int main() {
  const auto map =
      tileway::Map::from_rows({"...#....", "......#.", ".#......", "....#...", "........"}).value();
  const auto walk = [&](const char* label, tileway::Turns turns) {
    const auto path =
        tileway::find_path(map, {0, 0}, {7, 3}, {.moves = tileway::Moves::four, .turns = turns}).value();
    std::cout << label << ": cost " << path.cost << ", turns " << path.turns() << ", through";
    for (const tileway::Cell corner : path.waypoints()) std::cout << ' ' << corner.x << ',' << corner.y;
    std::cout << '\n';
  };

  walk("Any cheapest path", {});
  walk("The cheapest with the fewest turns", {.fewest = true});
  walk("Each turn costs 5", {.cost = 5});
  walk("Going straight is half price", {.straight_factor = 0.5});
}
