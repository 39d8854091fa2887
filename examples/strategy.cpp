// Plays the game of strategy.hpp twice. As in a lockstep game, the number of threads changes nothing.
#include "strategy.hpp"

#include <iostream>

int main() {
  std::vector<int> steps;
  for (const int threads : {1, 4}) {
    StrategyGame game(threads);
    for (int frame = 0; frame < 60; ++frame) game.play_frame();
    std::cout << "Threads: " << threads << ". In 60 frames the units took " << game.steps() << " steps and "
              << game.detours() << " detours round new buildings.\n";
    steps.push_back(game.steps());
  }
  return steps.front() == steps.back() ? 0 : 1;
}
