// A tactics turn on hexes: an archer looks for a cell to shoot from, before and after a door is opened.
#include <iostream>
#include <optional>
#include <tileway/tileway.hpp>

using namespace tileway;

namespace {

constexpr Cell archer{1, 3};
constexpr Cell comrade{2, 3};
constexpr Cell orc{8, 3};
constexpr Cell door{5, 3};

void show(const Map& map, const Range& range) {
  for (int y = 0; y < map.height(); ++y) {
    std::cout << (y % 2 == 1 ? " " : "");
    for (int x = 0; x < map.width(); ++x) {
      const Cell cell{x, y};
      const char ground = range.contains(cell) ? 'o' : static_cast<char>(map.terrain(cell));
      std::cout << (cell == archer ? 'A' : cell == comrade ? 'C' : cell == orc ? 'E' : ground) << ' ';
    }
    std::cout << '\n';
  }
}

/// Says whether the archer gets a shot.
bool take_turn(const Map& map, Planner& legs, const Planner& eyes) {
  // Enemies are in the way. A comrade lets the archer past, but not share the cell.
  const Range range =
      legs.range({.start = archer, .budget = 6, .occupied = {.blockers = {orc}, .no_stop = {comrade}}})
          .value();
  show(map, range);

  std::optional<Reach> best;
  for (const Reach& reach : range.cells()) {
    const double away = distance(reach.cell, orc, map.layout());
    const bool can_shoot = away >= 2 && away <= 4 && eyes.line_of_sight(reach.cell, orc).value();
    if (can_shoot && (!best || reach.cost < best->cost)) best = reach;
  }
  if (!best) {
    std::cout << "No cell in range has a shot.\n\n";
    return false;
  }
  std::cout << "The archer moves";
  for (const Direction move : range.path_to(best->cell).moves()) std::cout << ' ' << name(move, map.layout());
  std::cout << " for " << best->cost << " points, and shoots.\n";
  return true;
}

}  // namespace

int main() {
  Map map = Map::from_rows({"..f..#....",  //
                            ".ff..#..f.",  //
                            "...~.#....",  //
                            "...~.+....",  //
                            "..~~.#.f..",  //
                            ".....#ff..",  //
                            "..f..#...."},
                           {{'.', 1}, {'f', 2}, {'~', wall}, {'#', wall}, {'+', wall}, {'/', 1}},
                           Layout::hex_odd_rows)
                .value();
  // Sight is a second kind of unit on the same map: it crosses water, and stops at forest.
  Planner legs = Planner::create(map).value();
  const Planner eyes = Planner::create(map, {.costs = {{'~', 1}, {'f', wall}}}).value();

  const bool through_the_door = take_turn(map, legs, eyes);
  std::cout << "The door opens.\n";
  map.set_terrain(door, '/').value();
  return !through_the_door && take_turn(map, legs, eyes) ? 0 : 1;
}
