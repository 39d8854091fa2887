// Quests and walks with every kind of mover and map, against a search over (position, objectives held).
#include <gmock/gmock.h>

#include <cmath>
#include <set>
#include <tuple>

#include "engine/scene.hpp"

namespace tileway::test {
namespace {

bool is_close(double a, double b) {
  return a == b || std::abs(a - b) <= 1e-7 * std::min(a, b);
}

/// A quest on one scene. Objective i is named "i", and a set of them is a mask.
struct Adventure {
  Scene scene;
  Mover mover;
  std::vector<Portal> portals{};
  Quest quest{};

  explicit Adventure(Random& random) : scene(Scene::draw(random, 9)), mover(scene.any_mover(random)) {
    mover.turns = {};
    std::vector<Cell> open = scene.ground().cells();
    const Unit unit(scene, mover);
    std::erase_if(open, [&](Cell cell) { return unit.cost(cell) == wall; });
    const auto anywhere = [&] { return Place{0, scene.ground().any_cell(random)}; };
    const auto place = [&] {
      return open.empty() || random.percent(2) ? anywhere() : Place{0, random.pick(open)};
    };
    quest.start = place();
    if (random.percent(60)) quest.end = place();
    for (int i = random.below(3); i > 0; --i) portals.push_back({place(), place(), 1.5, random.percent(30)});
    const int objectives = 1 + random.below(3);
    for (int i = 0; i < objectives; ++i) quest.objectives.push_back({std::to_string(i), place()});
    for (int i = random.below(6); i > 0; --i) {
      const Door door{anywhere(), std::to_string(random.below(objectives))};
      if (!unit.covers(quest.start.cell, door.at.cell)) quest.doors.push_back(door);
    }
  }

  [[nodiscard]] World world(const Map& map) const {
    World made = *World::create(mover);
    EXPECT_TRUE(made.add_map("m", map));
    for (const Portal& portal : portals) EXPECT_TRUE(made.add_portal(portal));
    return made;
  }

  [[nodiscard]] Unit holding(unsigned held) const {
    Occupied shut;
    for (const Door& door : quest.doors) {
      if ((held >> std::stoi(door.needs) & 1U) == 0) shut.blockers.push_back(door.at.cell);
    }
    return {scene, mover, {-9, -9}, shut};
  }

  [[nodiscard]] std::vector<Move> moves(const Unit& unit, Cell from) const {
    std::vector<Move> legal;
    for (int way = 0; way < 8; ++way) {
      const auto step = static_cast<Direction>(way);
      const double cost = unit.step(from, step);
      if (cost != wall)
        legal.push_back({{0, *unit.after(from, step)}, cost, step, Move::no_portal, scene.layout()});
    }
    for (int number = 0; const Portal& portal : portals) {
      if (portal.from.cell == from) legal.push_back({portal.to, portal.cost, {}, number});
      if (portal.to.cell == from && !portal.one_way) legal.push_back({portal.from, portal.cost, {}, number});
      ++number;
    }
    std::erase_if(legal, [&](const Move& move) { return unit.cost(move.to.cell) == wall; });
    return legal;
  }

  [[nodiscard]] bool allows(Cell from, unsigned held, const Move& move) const {
    return std::ranges::any_of(moves(holding(held), from), [&](const Move& legal) {
      return name(legal) == name(move) && legal.to == move.to && is_close(legal.cost, move.cost);
    });
  }

  [[nodiscard]] double optimum(Cell start, unsigned start_held) const {
    const unsigned all = (1U << quest.objectives.size()) - 1;
    std::vector<Unit> units;
    for (unsigned held = 0; held <= all; ++held) units.push_back(holding(held));
    if (units[start_held].cost(start) == wall) return wall;
    std::set<std::tuple<double, int, int, unsigned>> queue{{0, start.x, start.y, start_held}};
    std::set<std::tuple<int, int, unsigned>> settled;
    while (!queue.empty()) {
      const auto [cost, x, y, held] = queue.extract(queue.begin()).value();
      if (!settled.emplace(x, y, held).second) continue;
      const Place at{0, {x, y}};
      if (held == all && quest.end.value_or(at) == at) return cost;
      for (const Objective& objective : quest.objectives) {
        if (objective.at == at) queue.emplace(cost, x, y, held | 1U << std::stoi(objective.name));
      }
      for (const Move& move : moves(units[held], at.cell)) {
        queue.emplace(cost + move.cost, move.to.cell.x, move.to.cell.y, held);
      }
    }
    return wall;
  }
};

TEST(QuestUnits, PlansAreCheapestAndWalksFollowEdits) {
  int finished = 0;
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    Adventure adventure(random);
    SCOPED_TRACE("seed " + std::to_string(seed));
    Map map = adventure.scene.map();
    Walk walk = *Walk::begin(adventure.world(map), adventure.quest);
    unsigned held = 0;
    double expected = adventure.optimum(walk.position().cell, held);
    ASSERT_TRUE(is_close(walk.plan().found() ? walk.plan().cost : wall, expected));
    for (int edits = 0; !walk.finished();) {
      const Cell from = walk.position().cell;
      if (edits < 3 && walk.position() != adventure.quest.end && random.percent(15)) {
        ++edits;
        adventure.scene.edit(random, map);
        expected = walk.total() + adventure.optimum(from, held);
        if (adventure.holding(held).cost(from) == wall) break;
      }
      const Event event = *walk.next();
      ASSERT_EQ(event.kind == EventKind::stuck, expected == wall);
      if (event.kind == EventKind::stuck) break;
      ASSERT_TRUE(is_close(event.cell_cost, adventure.holding(held).cost(event.at.cell)));
      if (event.kind == EventKind::pick_up) {
        ASSERT_EQ(event.at, adventure.quest.objectives[event.objective].at);
        held |= 1U << event.objective;
      } else if (event.kind != EventKind::finished) {
        ASSERT_TRUE(adventure.allows(from, held, event.move));
      }
    }
    if (!walk.finished()) continue;
    ASSERT_TRUE(is_close(walk.total(), expected));
    ++finished;
  }
  EXPECT_GT(finished, 500);
}

TEST(QuestUnits, RefusesWhatItCannotPlan) {
  World world = *World::create({.size = 9});
  EXPECT_THAT(world.add_map("hexes", *Map::filled(9, 9, 1, Layout::hex_odd_rows)).error().message,
              testing::HasSubstr("'hexes'"));
  ASSERT_TRUE(world.add_map("yard", *Map::filled(30, 30)));
  Quest quest{.objectives = {{"key", {0, {10, 0}}}}, .doors = {{{0, {1, 1}}, "key"}}};
  EXPECT_THAT(plan_quest(world, quest).error().message, testing::HasSubstr("shut door"));
  quest.held = {"key"};
  EXPECT_TRUE(plan_quest(world, quest)->found());
  quest.doors.resize(300, quest.doors.front());
  EXPECT_EQ(plan_quest(world, quest).error().code, ErrorCode::too_large);
}

}  // namespace
}  // namespace tileway::test
