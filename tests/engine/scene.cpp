#include "engine/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

namespace tileway::test {
namespace {

Terrain terrain_of(const std::vector<double>& palette, double cost) {
  return static_cast<Terrain>(std::ranges::find(palette, cost) - palette.begin());
}

std::vector<Cell> some_cells(Random& random, const Model& model, int count) {
  std::vector<Cell> cells(count);
  for (Cell& cell : cells) cell = model.any_cell(random);
  return cells;
}

}  // namespace

Scene Scene::draw(Random& random, int longest_side) {
  Scene scene;
  scene.palette_ = random.pick<std::vector<double>>({{1}, {1}, {3}, {1, 2, 5}, {0.25, 1}, {0, 1, 2}});
  scene.ground_ = random_model(random, scene.palette_, longest_side);
  scene.palette_.push_back(wall);
  if (random.percent(40)) scene.layout_ = static_cast<Layout>(1 + random.below(8));
  Map scratch = scene.map();
  for (int edits = random.pick({0, 0, 5, 60}); edits > 0; --edits) scene.edit(random, scratch);
  return scene;
}

Mover Scene::any_mover(Random& random) const {
  Mover mover = random.pick(every_move_rule());
  if (random.percent(25)) mover.diagonal = random.pick({1.0, 1.4, 2.0});
  if (random.percent(25))
    mover.costs[terrain_of(palette_, random.pick(palette_))] = random.pick({1.0, 4.0, wall});
  if (random.percent(20))
    mover.turns = {random.pick({0.0, 3.0}), random.pick({1.0, 0.5}), random.percent(50)};
  if (layout_ != Layout::square || random.percent(55)) return mover;
  if (random.percent(50)) {
    mover.size = random.pick({2, 2, 3});
  } else {
    mover.radius = random.pick({0.0, 0.5, 0.6, 1.0, 1.5, 1.7});
    if (!mover.turns.fewest && random.percent(50)) mover.clearance = {random.pick({0.3, 2.0}), 3};
  }
  return mover;
}

Query Scene::any_query(Random& random, const Mover& mover) const {
  Query query{ground_.any_cell(random), Goal::any_of(some_cells(random, ground_, random.pick({1, 1, 1, 3})))};
  if (random.percent(10)) query.goal = Goal::on_terrain(terrain_of(palette_, random.pick(palette_)));
  if (random.percent(30)) {
    const double most = random.pick({1.0, 1.5, std::numbers::sqrt2, 3.0, 7.0, 1e9});
    query.goal = query.goal.within(most, random.pick({0.0, 0.0, 1.0, most}));
  } else if (random.percent(20)) {
    query.goal = Goal::next_to(ground_.any_rect(random, 5));
  }
  const auto facing = static_cast<Direction>(random.below(8));
  if (random.percent(40) && Unit(*this, mover).after({0, 0}, facing)) query.facing = facing;
  if (random.percent(35)) query.occupied.blockers = some_cells(random, ground_, random.pick({1, 4, 25}));
  if (random.percent(20)) query.occupied.no_stop = some_cells(random, ground_, random.pick({1, 25}));
  if (random.percent(10) && !query.goal.cells().empty())
    query.occupied.no_stop.push_back(query.goal.cells()[0]);
  if (random.percent(20)) query.cost_limit = random.pick({0.0, 3.0, 12.0});
  query.nearest = random.percent(40);
  query.escape = random.percent(40);
  return query;
}

Map Scene::map() const {
  CostTable costs;
  for (const double cost : palette_) costs[terrain_of(palette_, cost)] = cost;
  std::vector<Terrain> terrain;
  terrain.reserve(ground_.costs.size());
  for (const double cost : ground_.costs) terrain.push_back(terrain_of(palette_, cost));
  Map map = Map::from_terrain(ground_.width, ground_.height, terrain, costs, layout_).value();
  for (const auto& [a, b] : thin_walls_) {
    const Cell from{a.first, a.second};
    if (map.contains(from))
      map.set_thin_wall(from, *direction_between(from, {b.first, b.second}, layout_)).value();
  }
  for (const auto& [cell, flow] : flows_) map.set_one_way({cell.first, cell.second}, flow).value();
  return map;
}

void Scene::edit(Random& random, Map& map) {
  const Rect area = ground_.any_rect(random, random.pick({1, 1, 4}));
  const auto direction = static_cast<Direction>(random.below(8));
  if (random.percent(35)) {
    const double cost = random.pick(palette_);
    ground_.paint(area, cost);
    map.set_terrain(area, terrain_of(palette_, cost)).value();
  } else if (random.percent(30)) {
    const bool clear = random.percent(30);
    map.set_one_way(area, clear ? std::nullopt : std::optional(direction)).value();
    for (const Cell cell : ground_.cells()) {
      if (area.contains(cell)) flows_[key(cell)] = direction;
      if (area.contains(cell) && clear) flows_.erase(key(cell));
    }
  } else if (const auto to = Unit(*this, {.moves = Moves::four}).after({area.x, area.y}, direction)) {
    const Cell from{area.x, area.y};
    const bool present = !has_thin_wall(from, *to);
    map.set_thin_wall(from, direction, present).value();
    for (const auto& side : {std::pair(key(from), key(*to)), std::pair(key(*to), key(from))}) {
      thin_walls_.insert(side);
      if (!present) thin_walls_.erase(side);
    }
  }
}

bool Scene::is_hex() const {
  return layout_ >= Layout::hex_odd_rows && layout_ <= Layout::hex_even_columns;
}

bool Scene::has_thin_wall(Cell a, Cell b) const {
  return thin_walls_.contains({key(a), key(b)});
}

Point Scene::centre(Cell cell) const {
  if (layout_ == Layout::square) return {1.0 * cell.x, 1.0 * cell.y};
  const int kind = (static_cast<int>(layout_) - 1) % 4;  // odd rows, even rows, odd columns, even columns
  const int line = kind < 2 ? cell.y : cell.x;
  const bool shifted = (std::abs(line) % 2 == 1) == (kind % 2 == 0);
  const double along =
      ((kind < 2 ? cell.x : cell.y) + (shifted ? 0.5 : 0)) * (is_hex() ? 1 : std::numbers::sqrt2);
  const double across = line * (is_hex() ? std::numbers::sqrt3 / 2 : std::sqrt(0.5));
  return kind < 2 ? Point{along, across} : Point{across, along};
}

double Scene::distance(Cell a, Cell b) const {
  double x = std::abs(centre(a).x - centre(b).x);
  double y = std::abs(centre(a).y - centre(b).y);
  if (!is_hex()) return std::sqrt(std::round((x * x) + (y * y)));
  if (layout_ >= Layout::hex_odd_columns) std::swap(x, y);
  const double lines = y / (std::numbers::sqrt3 / 2);
  return std::round(lines + std::max(0.0, x - (lines / 2)));
}

std::string Scene::picture() const {
  std::ostringstream text;
  text << "layout " << static_cast<int>(layout_) << '\n' << ground_.picture() << '\n';
  for (const auto& [a, b] : thin_walls_) {
    if (a < b) text << a.first << ',' << a.second << '|' << b.first << ',' << b.second << ' ';
  }
  for (const auto& [cell, flow] : flows_) text << cell.first << ',' << cell.second << name(flow) << ' ';
  return text.str();
}

}  // namespace tileway::test
