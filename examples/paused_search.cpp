// Spreads one search over several frames of a game, while a gate closes in front of it.
#include <iostream>
#include <tileway/tileway.hpp>

namespace {

struct Narrator : tileway::Observer {
  void restarted() override { std::cout << "The map changed, so the search starts over.\n"; }
  void finished(const tileway::Path& path) override {
    std::cout << "Found a path of cost " << path.cost << ".\n";
  }
};

}  // namespace

int main() {
  auto map = tileway::Map::filled(40, 20).value();
  auto planner = tileway::Planner::create(map).value();

  Narrator narrator;
  planner.begin({{0, 10}, {39, 10}}, {.observer = &narrator, .plain_a_star = true}).value();
  int frames = 1;
  for (; !planner.step(10).value(); ++frames) {
    if (frames == 2) map.set_cost({20, 5, 1, 11}, tileway::wall).value();
  }
  std::cout << "That took " << frames << " frames of 10 nodes each.\n";
  return planner.path()->found() ? 0 : 1;
}
