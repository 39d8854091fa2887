// Plays the adventure move by move, as a game would, and brings the bridge down on the way.
#include <iostream>
#include <tileway/io/quest_file.hpp>
#include <tileway/tileway.hpp>

int main() {
  using namespace tileway;

  const io::QuestFile adventure = *io::read_quest("examples/adventure/quest.yaml");
  Map island = *adventure.world.map(0);

  Walk walk = *Walk::begin(adventure.world, adventure.quest);
  while (!walk.finished()) {
    const Event event = *walk.next();
    if (event.kind == EventKind::stuck) return 1;
    if (event.replanned) std::cout << "taking another way\n";
    if (event.kind == EventKind::pick_up) {
      std::cout << walk.held().back() << " after " << event.total << '\n';
      if (walk.held().back() == "lens") island.set_terrain({21, 13, 2, 1}, '~').value();
    }
  }
}
