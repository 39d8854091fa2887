// Lines of sight, smoothing and stored paths, against points sampled along each line.
#include <cmath>

#include "engine/scene.hpp"

namespace tileway::test {
namespace {

constexpr int samples_per_cell = 200;

Point along(const Scene& scene, Cell from, Cell to, double fraction) {
  const Point a = scene.centre(from);
  const Point b = scene.centre(to);
  return {a.x + ((b.x - a.x) * fraction), a.y + ((b.y - a.y) * fraction)};
}

/// The cell with the nearest centre, among those around `last`.
Cell cell_at(const Scene& scene, Point point, Cell last) {
  const auto apart = [&](Cell cell) {
    return std::hypot(scene.centre(cell).x - point.x, scene.centre(cell).y - point.y);
  };
  Cell best = last;
  if (apart(last) < 0.49) return last;
  for (int i = 0; i < 25; ++i) {
    const Cell cell{last.x + (i % 5) - 2, last.y + (i / 5) - 2};
    if (apart(cell) < apart(best) - 1e-9) best = cell;
  }
  return best;
}

/// `wall` if the line passes through a closed position or a thin wall, or a wide unit would clip a wall.
double sampled_cost(const Scene& scene, const Unit& unit, bool wide, Cell from, Cell to) {
  const double length =
      std::hypot(scene.centre(to).x - scene.centre(from).x, scene.centre(to).y - scene.centre(from).y);
  const int samples = 1 + static_cast<int>(length * samples_per_cell);
  double total = 0;
  Cell cell = from;
  for (int i = 0; i < samples; ++i) {
    const Point point = along(scene, from, to, (i + 0.4142) / samples);
    const Cell next = cell_at(scene, point, cell);
    if (scene.has_thin_wall(cell, next)) return wall;
    cell = next;
    total += unit.cost(cell) * length / samples;
    for (int corner = 0; wide && corner < 4; ++corner) {
      const auto whole = [](double value, bool up) {
        return static_cast<int>(up ? std::ceil(value) : std::floor(value));
      };
      if (unit.cost({whole(point.x, corner % 2 == 0), whole(point.y, corner < 2)}) == wall) return wall;
    }
  }
  return total;
}

TEST(Sight, IsSymmetricAndNeverCrossesAWall) {
  Random random(90);
  int clear = 0;
  for (int round = 0; round < 500; ++round) {
    const Scene scene = Scene::draw(random, 12);
    const Mover mover = scene.any_mover(random);
    const Unit unit(scene, mover);
    const Planner planner = Planner::create(scene.map(), mover).value();
    for (int i = 0; i < 8; ++i) {
      const Cell a = scene.ground().any_cell(random);
      const Cell b = scene.ground().any_cell(random);
      const bool sees = *planner.line_of_sight(a, b);
      ASSERT_TRUE(scene.has_one_way() || sees == *planner.line_of_sight(b, a))
          << "round " << round << ' ' << a.x << ',' << a.y << ' ' << b.x << ',' << b.y << scene.picture();
      if (!sees) continue;
      ++clear;
      ASSERT_NE(sampled_cost(scene, unit, mover.size > 1 || mover.radius > 0.5, a, b), wall)
          << "round " << round;
    }
  }
  EXPECT_GT(clear, 800);
}

TEST(Sight, IsBlockedOnlyByWhatTheLineTouches) {
  Random random(91);
  for (int round = 0; round < 3000; ++round) {
    Map map = Map::filled(9, 9).value();
    const Cell block{random.below(9), random.below(9)};
    const Cell a{random.below(9), random.below(9)};
    const Cell b{random.below(9), random.below(9)};
    map.set_cost(block, wall).value();
    // The line touches the square if their boxes meet and its corners are not all on one side.
    const int cross = std::abs(((b.x - a.x) * (block.y - a.y)) - ((b.y - a.y) * (block.x - a.x)));
    const bool touches = (block.x - a.x) * (block.x - b.x) <= 0 && (block.y - a.y) * (block.y - b.y) <= 0 &&
                         2 * cross <= std::abs(b.x - a.x) + std::abs(b.y - a.y);
    ASSERT_EQ(*Planner::create(map)->line_of_sight(a, b), !touches) << "round " << round;
  }
}

TEST(Smoothing, IsClearNoDearerAndAsShortAsItCanBe) {
  Random random(92);
  for (int round = 0; round < 500; ++round) {
    const Scene scene = Scene::draw(random, 20);
    const Mover mover = scene.any_mover(random);
    Query query{scene.ground().any_cell(random), scene.ground().any_cell(random)};
    if (random.percent(25)) query.occupied = scene.any_query(random, mover).occupied;
    const std::vector<Cell>& blockers = query.occupied.blockers;
    const Unit unit(scene, mover, query.start, query.occupied);
    Planner planner = Planner::create(scene.map(), mover).value();
    const std::vector<Cell> cells = planner.find(query)->cells;
    const Polyline line = planner.smooth(cells, blockers).value();
    if (cells.empty()) continue;
    const std::vector<Cell>& points = line.waypoints;
    ASSERT_TRUE(points.front() == cells.front() && points.back() == cells.back());

    double unsmoothed = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      unsmoothed +=
          scene.distance(cells[i - 1], cells[i]) * (unit.cost(cells[i - 1]) + unit.cost(cells[i])) / 2;
    }
    ASSERT_LE(line.cost, unsmoothed + 1e-9) << "round " << round;
    double sampled = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
      sampled += sampled_cost(scene, unit, false, points[i - 1], points[i]);
    ASSERT_LE(sampled, line.cost + (0.05 * line.length)) << "round " << round;
    ASSERT_TRUE(scene.is_hex() || sampled >= line.cost - (0.05 * line.length)) << "round " << round;

    std::set<double> costs;
    for (const Cell cell : scene.ground().cells()) costs.insert(unit.cost(cell));
    costs.erase(wall);
    for (std::size_t i = 2; i < points.size() && costs.size() == 1 && blockers.empty(); ++i) {
      ASSERT_FALSE(*planner.line_of_sight(points[i - 2], points[i])) << "round " << round;
    }
  }
}

TEST(StoredPath, FailsAtItsFirstIllegalStep) {
  Random random(93);
  for (int round = 0; round < 1000; ++round) {
    Scene scene = Scene::draw(random, 14);
    Mover mover = scene.any_mover(random);
    mover.turns = {};
    Map map = scene.map();
    Planner planner = Planner::create(map, mover).value();
    const std::vector<Cell> cells =
        planner.find(scene.ground().any_cell(random), scene.ground().any_cell(random))->cells;
    ASSERT_EQ(*planner.first_obstacle(cells), std::nullopt);
    if (cells.empty()) continue;
    for (int edits = random.below(10); edits > 0; --edits) scene.edit(random, map);
    const Occupied occupied = scene.any_query(random, mover).occupied;
    const Unit unit(scene, mover, cells[0], occupied);
    std::size_t good = unit.cost(cells[0]) == wall ? 0 : 1;
    while (good > 0 && good < cells.size() && unit.walk({&cells[good - 1], 2}, {}).cost != wall) ++good;
    ASSERT_EQ(planner.first_obstacle(cells, occupied.blockers)->value_or(cells.size()), good)
        << "round " << round;

    const auto move = static_cast<Direction>(random.below(8));
    const double step = *planner.step_cost(cells[0], move, occupied.blockers);
    ASSERT_TRUE(step == unit.step(cells[0], move) || std::abs(step - unit.step(cells[0], move)) < 1e-9)
        << "round " << round;
  }
}

TEST(StoredPath, WithAGapOrOffTheMap) {
  Planner planner = Planner::create(*Map::filled(4, 1)).value();
  EXPECT_EQ(*planner.first_obstacle(std::vector<Cell>{{0, 0}, {1, 0}, {3, 0}}), 2U);
  EXPECT_EQ(*planner.first_obstacle(std::vector<Cell>{{0, 0}, {-1, 0}}), 1U);
  EXPECT_FALSE(planner.smooth(std::vector<Cell>{{0, 0}, {2, 0}}));
}

}  // namespace
}  // namespace tileway::test
