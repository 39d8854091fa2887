// Quests for tests: drawn by hand, or at random from a seed.
#pragma once

#include <cctype>
#include <random>
#include <string>
#include <vector>

#include "quest/reference.hpp"

namespace tileway::test {

/// One 4-way map. `S` is the start and `G` the end, a small letter is an objective and any other capital a
/// door that it opens, `#` is a wall and a digit a cost.
inline Story drawn(const std::vector<std::string>& rows) {
  Story story{.mover = {.moves = Moves::four}};
  Story::Land land{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), {}};
  for (int y = 0; y < land.height; ++y) {
    for (int x = 0; x < land.width; ++x) {
      const auto symbol = static_cast<unsigned char>(rows[y][x]);
      const Place here{0, {x, y}};
      const std::string letter(1, static_cast<char>(std::tolower(symbol)));
      const double cost = std::isdigit(symbol) != 0 ? symbol - '0' : 1;
      land.costs.push_back(symbol == '#' ? wall : cost);
      if (symbol == 'S') {
        story.quest.start = here;
      } else if (symbol == 'G') {
        story.quest.end = here;
      } else if (std::islower(symbol) != 0) {
        story.quest.objectives.push_back({letter, here});
      } else if (std::isupper(symbol) != 0) {
        story.quest.doors.push_back({here, letter});
      }
    }
  }
  story.lands.push_back(land);
  return story;
}

inline std::string spelled(const std::vector<Move>& moves) {
  std::string text;
  for (const Move& move : moves) text += name(move);
  return text;
}

inline std::string spelled(const Plan& plan) {
  std::string text;
  for (const Leg& leg : plan.legs) text += spelled(leg.moves);
  return text;
}

/// Places are drawn with replacement, so objectives, doors, portals and the start often share cells.
class Storyteller {
 public:
  struct Shape {
    int maps = 1;
    int side = 6;
    int objectives = 0;
    int doors = 0;
    int portals = 0;
    int wall_percent = 12;
    int after_percent = 25;
    int one_way_percent = 30;
  };

  explicit Storyteller(unsigned seed) : random_(seed) {}

  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }
  bool chance(int percent) { return below(100) < percent; }

  /// Nearly always an open cell.
  Place place(const Story& story) {
    for (;;) {
      const int map = below(static_cast<int>(story.lands.size()));
      const Place at{map, {below(story.lands[map].width), below(story.lands[map].height)}};
      if (Reference(story).ground(at) < wall || below(200) == 0) return at;
    }
  }

  Story tell(const Shape& shape) {
    const std::vector<std::vector<double>> palettes{{1},       {1, 2, 5}, {0.25, 1, 3.5},
                                                    {0, 1, 2}, {0},       {0.001, 5e4}};
    const std::vector<double>& palette = palettes[below(6)];
    Story story;
    story.mover.moves = chance(35) ? Moves::four : Moves::eight;
    story.mover.corners = static_cast<Corners>(below(3));
    if (chance(30)) story.mover.diagonal = 1 + below(3) / 2.0;
    for (int map = 0; map < shape.maps; ++map) {
      Story::Land land{shape.side + below(2), shape.side - below(2), {}};
      for (int cell = 0; cell < land.width * land.height; ++cell) {
        land.costs.push_back(chance(shape.wall_percent) ? wall
                                                        : palette[below(static_cast<int>(palette.size()))]);
      }
      story.lands.push_back(land);
    }
    for (int portal = 0; portal < shape.portals; ++portal) {
      story.portals.push_back({place(story), place(story), 1.5 * below(3), chance(shape.one_way_percent)});
    }
    Quest& quest = story.quest;
    quest.start = place(story);
    if (chance(66)) quest.end = chance(50) ? quest.start : place(story);
    for (int number = 0; number < shape.objectives; ++number) {
      Objective objective{"o" + std::to_string(number), place(story)};
      if (number > 0 && chance(shape.after_percent)) objective.after = {quest.objectives[below(number)].name};
      quest.objectives.push_back(objective);
    }
    for (int door = 0; door < shape.doors && shape.objectives > 0; ++door) {
      quest.doors.push_back({place(story), quest.objectives[below(shape.objectives)].name});
    }
    return story;
  }

 private:
  std::mt19937 random_;
};

}  // namespace tileway::test
