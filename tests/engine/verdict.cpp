// Whether a path is the right answer to a query with any options.
#include <algorithm>
#include <cmath>
#include <sstream>

#include "engine/scene.hpp"

namespace tileway::test {
namespace {

struct Answer {
  Status status = Status::unreachable;
  double shortfall = 0;
  Optimum optimum{};
  std::vector<Cell> ends{};  // at any cost
};

std::vector<Cell> targets_of(const Scene& scene, const Goal& goal) {
  std::vector<Cell> targets(goal.cells().begin(), goal.cells().end());
  const Map map = scene.map();
  for (const Cell cell : scene.ground().cells()) {
    if (goal.terrain() == map.terrain(cell) || (goal.area() && goal.area()->contains(cell)))
      targets.push_back(cell);
  }
  return targets;
}

bool is_goal(const Scene& scene, const Unit& unit, const Goal& goal, std::span<const Cell> targets,
             Cell cell) {
  if (!goal.area()) {
    return std::ranges::any_of(targets, [&](Cell target) {
      return scene.distance(cell, target) >= goal.least_distance() &&
             scene.distance(cell, target) <= goal.most_distance();
    });
  }
  const auto is_on = [&](Cell at) {
    return std::ranges::any_of(targets, [&](Cell target) { return unit.covers(at, target); });
  };
  bool touches = false;
  for (int move = 0; move < 8; ++move) {
    const auto next = unit.after(cell, static_cast<Direction>(move));
    touches |= next && is_on(*next) && unit.could_step(cell, *next, is_on);
  }
  return touches && !is_on(cell);
}

Answer solve(const Scene& scene, const Query& query, const Unit& unit) {
  const std::vector<Cell> targets = targets_of(scene, query.goal);
  const std::vector<Optimum> flooded = unit.flood(query.start, query.facing);
  Answer best{Status::goal_blocked};
  const auto consider = [&](Status status, double shortfall, Cell cell, Optimum way) {
    if (std::pair(status, shortfall) < std::pair(best.status, best.shortfall)) best = {status, shortfall};
    if (std::pair(status, shortfall) != std::pair(best.status, best.shortfall)) return;
    best.ends.push_back(cell);
    const bool ties = std::abs(way.cost - best.optimum.cost) < 1e-9;
    if (ties ? way.turns < best.optimum.turns : way.cost < best.optimum.cost) best.optimum = way;
  };
  for (const Cell cell : scene.ground().cells()) {
    if (!unit.can_stop(cell)) continue;
    const Optimum way = flooded[(cell.y * scene.ground().width) + cell.x];
    const bool goal = is_goal(scene, unit, query.goal, targets, cell);
    if (goal && best.status == Status::goal_blocked) best.status = Status::unreachable;
    if (way.cost == wall || way.cost > query.cost_limit + 1e-9) continue;
    if (goal) consider(Status::found, 0, cell, way);
    if (!query.nearest || targets.empty()) continue;
    double shortfall = wall;
    for (const Cell target : targets) shortfall = std::min(shortfall, scene.distance(cell, target));
    consider(Status::partial, shortfall, cell, way);
  }
  return best;
}

std::string fault_in(const Scene& scene, const Mover& mover, const Query& query, const Path& path,
                     const Unit& unit) {
  const Answer answer = solve(scene, query, unit);
  if (path.status != answer.status) return "the status should be " + std::string(name(answer.status));
  if (answer.ends.empty()) return path.cells.empty() ? "" : "it has cells";
  if (path.cells.front() != query.start) return "it starts elsewhere";
  if (std::ranges::count(answer.ends, path.cells.back()) == 0) return "it ends in the wrong place";
  const Optimum walked = unit.walk(path.cells, query.facing);
  if (std::abs(walked.cost - path.cost) > 1e-9) return "its steps cost " + std::to_string(walked.cost);
  if (walked.cost > answer.optimum.cost * (1 + 2e-7) + 1e-9)
    return "the optimum is " + std::to_string(answer.optimum.cost);
  if (mover.turns.fewest && walked.turns != answer.optimum.turns) return "it has needless turns";
  return "";
}

/// The way out must lead to a nearest open cell, and the rest must be right from there.
std::string fault_in_escape(const Scene& scene, const Mover& mover, const Query& query, const Path& path,
                            const Unit& unit) {
  double nearest = wall;
  for (const Cell cell : scene.ground().cells()) {
    if (unit.cost(cell) != wall) nearest = std::min(nearest, scene.distance(query.start, cell));
  }
  if (!query.escape || nearest == wall)
    return path.status == Status::start_blocked ? "" : "the start is blocked";
  if (query.cost_limit == wall && mover.turns.cost == 0 && mover.turns.straight_factor == 1 &&
      scene.layout() == Layout::square) {
    for (const Cell exit : scene.ground().cells()) {
      if (unit.cost(exit) == wall || scene.distance(query.start, exit) != nearest) continue;
      Query onward = query;
      onward.start = exit;
      const Answer answer = solve(scene, onward, unit);
      if (answer.status == Status::found &&
          !(path.found() && path.cost <= answer.optimum.cost + (2 * unit.cost(exit)) + 1e-6)) {
        return "another way out is better";
      }
    }
  }
  if (path.cells.empty()) return "";
  const auto exit = std::ranges::find_if(path.cells, [&](Cell cell) { return unit.cost(cell) != wall; });
  if (path.cells.front() != query.start || scene.distance(query.start, *exit) != nearest)
    return "its way out is not the nearest";
  const double way_out = unit.length(exit[-1], *exit) * unit.cost(*exit);
  Query onward = query;
  onward.start = *exit;
  onward.facing = path.moves()[exit - path.cells.begin() - 1];
  onward.cost_limit -= way_out;
  Path rest = path;
  rest.cells.assign(exit, path.cells.end());
  rest.cost -= way_out;
  return fault_in(scene, mover, onward, rest, unit);
}

}  // namespace

testing::AssertionResult is_right(const Scene& scene, const Mover& mover, const Query& query,
                                  const Path& path) {
  const bool blocked = Unit(scene, mover).cost(query.start) == wall;
  const std::string fault = (blocked ? fault_in_escape : fault_in)(
      scene, mover, query, path, Unit(scene, mover, query.start, query.occupied));
  if (fault.empty()) return testing::AssertionSuccess();
  std::ostringstream cells;
  for (const Cell cell : path.cells) cells << cell.x << ',' << cell.y << ' ';
  return testing::AssertionFailure() << fault << "\n"
                                     << name(path.status) << ' ' << path.cost << ": " << cells.str()
                                     << "\nfrom " << query.start.x << ',' << query.start.y << ", size "
                                     << mover.size << ", radius " << mover.radius << ", moves "
                                     << static_cast<int>(mover.moves) << ", corners "
                                     << static_cast<int>(mover.corners) << '\n'
                                     << scene.picture();
}

}  // namespace tileway::test
