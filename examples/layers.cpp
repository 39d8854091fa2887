// A flood comes and goes on a layer, and the map under it never changes.
#include <iostream>
#include <tileway/tileway.hpp>

int main() {
  auto map = tileway::Map::from_rows({".......", ".#####.", "......."}).value();
  auto planner = tileway::Planner::create(map).value();
  const auto report = [&](const char* when) {
    std::cout << when << ": cost " << planner.find({0, 0}, {6, 0})->cost << '\n';
  };
  report("Dry");

  map.add_layer("flood").value();
  map.edit_layer("flood", {2, 0, 3, 1}, false).value();
  report("With the north road flooded");

  map.enable_layer("flood", false).value();
  report("At low tide");
}
