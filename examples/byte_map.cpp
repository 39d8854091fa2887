// Draws the way to the nearest exit into a game's own array of tiles.
#include <cstdint>
#include <iostream>
#include <string_view>
#include <tileway/tileway.hpp>
#include <vector>

int main() {
  constexpr int width = 10;
  constexpr int height = 4;
  constexpr std::string_view level =
      "...#....E."
      ".#.#.####."
      ".#........"
      ".#######.E";
  std::vector<std::uint8_t> tiles(level.begin(), level.end());

  const auto path = tileway::find_path_in_bytes(
      tiles, width, height, {0, 0}, {.wall = '#', .goal = 'E', .path = '*'}, {.moves = tileway::Moves::four});
  if (!path || !path->found()) return 1;

  for (int at = 0; at < width * height; ++at)
    std::cout << static_cast<char>(tiles[at]) << (at % width == width - 1 ? "\n" : "");
  std::cout << "The nearest exit is " << path->cost << " steps away.\n";
}
