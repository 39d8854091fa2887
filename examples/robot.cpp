// A round robot keeps clear of walls, drives in straight lines, and plans again when it sees an obstacle.
#include <iostream>
#include <tileway/tileway.hpp>

using namespace tileway;

namespace {

constexpr double cells_per_metre = 20;

void report(Planner& planner, const Path& path) {
  const Polyline line = planner.smooth(path.cells).value();
  std::cout << line.length / cells_per_metre << " m by way of";
  for (const Cell cell : line.waypoints)
    std::cout << " (" << cell.x / cells_per_metre << ", " << cell.y / cells_per_metre << ')';
  std::cout << '\n';
}

}  // namespace

int main() {
  // A room of 6 x 4 metres. Its partition has gaps of 0.25, 0.6 and 0.8 metres.
  Map room = Map::filled(120, 80).value();
  room.set_cost({58, 0, 4, 80}, wall).value();
  for (const Rect gap : {Rect(58, 10, 4, 5), Rect(58, 30, 4, 12), Rect(58, 58, 4, 16)})
    room.set_cost(gap, 1).value();

  // It is 0.35 m across, and likes to have 0.25 m more on each side.
  const Mover robot{.radius = 0.175 * cells_per_metre,
                    .clearance = {.distance = 0.25 * cells_per_metre, .cost = 3}};
  Planner planner = Planner::create(room, robot).value();
  const Cell dock{110, 12};
  Path path = planner.find({10, 12}, dock).value();
  report(planner, path);

  const Cell here = path.cells[20];
  std::cout << "The lidar sees a crate in the middle gap.\n";
  room.set_cost({56, 33, 6, 6}, wall).value();
  if (!planner.first_obstacle(std::span(path.cells).subspan(20)).value()) return 1;
  path = planner.find(here, dock).value();
  report(planner, path);
  return path.found() ? 0 : 1;
}
