#include "engine/model.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <set>
#include <sstream>
#include <tuple>

namespace tileway::test {
namespace {

Cell after(Cell cell, Direction move) {
  for (const char letter : name(move)) {
    cell.x += (letter == 'R' ? 1 : 0) - (letter == 'L' ? 1 : 0);
    cell.y += (letter == 'D' ? 1 : 0) - (letter == 'U' ? 1 : 0);
  }
  return cell;
}

bool near(double a, double b, double tolerance) {
  return a == b || std::abs(a - b) <= tolerance * std::min(a, b);
}

bool better(Optimum a, Optimum b) {
  return near(a.cost, b.cost, 1e-13) ? a.turns < b.turns : a.cost < b.cost;
}

std::string describe(const Mover& mover, const Query& query) {
  std::ostringstream text;
  text << "moves " << static_cast<int>(mover.moves) << ", corners " << static_cast<int>(mover.corners)
       << ", diagonal " << mover.diagonal << ", turns " << mover.turns.cost << '/'
       << mover.turns.straight_factor << '/' << mover.turns.fewest << ", from " << query.start.x << ','
       << query.start.y << " to";
  for (const Cell goal : query.goal.cells()) text << ' ' << goal.x << ',' << goal.y;
  if (query.facing) text << ", facing " << name(*query.facing);
  return text.str();
}

}  // namespace

double Model::cost(Cell cell) const {
  return Rect{0, 0, width, height}.contains(cell) ? costs[(cell.y * width) + cell.x] : wall;
}

void Model::paint(Rect area, double cost) {
  for (int y = area.y; y < area.y + area.height; ++y)
    std::fill_n(&costs[(y * width) + area.x], area.width, cost);
}

Map Model::map() const {
  return Map::from_costs(width, height, costs, Zero::is_free).value();
}

std::vector<Cell> Model::cells() const {
  std::vector<Cell> all(costs.size());
  for (int i = 0; i < width * height; ++i) all[i] = {i % width, i / width};
  return all;
}

Rect Model::any_rect(Random& random, int longest) const {
  const auto [x, y] = any_cell(random);
  const int columns = 1 + random.below(std::min(longest, width - x));
  return {x, y, columns, 1 + random.below(std::min(longest, height - y))};
}

std::string Model::picture() const {
  const std::set<double> distinct(costs.begin(), costs.end());
  std::ostringstream text;
  for (const Cell cell : cells()) {
    const auto rank = std::distance(distinct.begin(), distinct.find(cost(cell)));
    text << (cost(cell) == wall ? '#' : static_cast<char>('a' + (rank % 26)))
         << (cell.x == width - 1 ? "\n" : "");
  }
  for (const double cost : distinct) text << cost << ' ';
  return text.str();
}

double Model::step(const Mover& mover, Cell from, Direction move, std::optional<Direction> heading) const {
  const Cell to = after(from, move);
  double price = cost(to);
  if (to.x != from.x && to.y != from.y) {
    const int open_sides = (cost({to.x, from.y}) != wall ? 1 : 0) + (cost({from.x, to.y}) != wall ? 1 : 0);
    const int needed = std::array{2, 1, 0}[static_cast<int>(mover.corners)];
    if (mover.moves == Moves::four || open_sides < needed) return wall;
    price *= mover.diagonal;
  }
  if (!heading) return price;
  return *heading == move ? price * mover.turns.straight_factor : price + mover.turns.cost;
}

std::vector<Optimum> Model::flood(const Mover& mover, Cell start, std::optional<Direction> facing) const {
  constexpr int no_heading = 8;
  const bool by_heading = mover.turns != Turns{};
  std::vector<Optimum> by_cell(costs.size());
  std::vector<Optimum> by_state(costs.size() * (by_heading ? 9 : 1));
  using Entry = std::tuple<double, int, int, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto state = [&](Cell cell, int heading) -> Optimum& {
    const int index = (cell.y * width) + cell.x;
    return by_state[by_heading ? (index * 9) + heading : index];
  };
  const auto reach = [&](Cell cell, int heading, Optimum way) {
    if (!better(way, state(cell, heading))) return;
    state(cell, heading) = way;
    Optimum& best = by_cell[(cell.y * width) + cell.x];
    if (better(way, best)) best = way;
    queue.emplace(way.cost, way.turns, cell.x, cell.y, heading);
  };
  if (cost(start) != wall) reach(start, facing ? static_cast<int>(*facing) : no_heading, {0, 0});
  while (!queue.empty()) {
    const auto [so_far, turns, x, y, heading] = queue.top();
    queue.pop();
    if (better(state({x, y}, heading), {so_far, turns})) continue;
    const auto last = heading == no_heading ? std::nullopt : std::optional(static_cast<Direction>(heading));
    for (int move = 0; move < 8; ++move) {
      const double price = step(mover, {x, y}, static_cast<Direction>(move), last);
      const int turn = mover.turns.fewest && last && heading != move ? 1 : 0;
      if (price != wall)
        reach(after({x, y}, static_cast<Direction>(move)), move, {so_far + price, turns + turn});
    }
  }
  return by_cell;
}

testing::AssertionResult Model::accepts(const Mover& mover, const Query& query, const Path& path,
                                        const std::vector<Optimum>& flooded) const {
  const auto reject = [&](const std::string& fault) {
    return testing::AssertionFailure() << fault << '\n'
                                       << describe(mover, query) << '\n'
                                       << spell(path) << '\n'
                                       << picture();
  };
  Optimum best;
  bool any_open = false;
  for (const Cell goal : query.goal.cells()) {
    any_open |= cost(goal) != wall;
    if (better(flooded[(goal.y * width) + goal.x], best)) best = flooded[(goal.y * width) + goal.x];
  }
  Status status = any_open ? Status::unreachable : Status::goal_blocked;
  if (best.cost != wall) status = Status::found;
  if (cost(query.start) == wall) status = Status::start_blocked;
  if (path.status != status) return reject("the status should be " + std::string(name(status)));
  if (status != Status::found) {
    return path.cells.empty() && path.expanded == 0 ? testing::AssertionSuccess()
                                                    : reject("it searched for nothing");
  }

  if (path.cells.front() != query.start) return reject("it starts elsewhere");
  if (std::ranges::count(query.goal.cells(), path.cells.back()) == 0) return reject("it ends at no goal");
  double walked = 0;
  int turns = 0;
  std::optional<Direction> heading = query.facing;
  std::vector<bool> visited(costs.size());
  const std::vector<Direction> moves = path.moves();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Cell from = path.cells[i];
    if (after(from, moves[i]) != path.cells[i + 1]) return reject("its cells and moves disagree");
    walked += step(mover, from, moves[i], heading);
    if (walked == wall) return reject("step " + std::to_string(i) + " is not legal");
    if (visited[(from.y * width) + from.x] && mover.turns == Turns{}) return reject("it visits a cell twice");
    visited[(from.y * width) + from.x] = true;
    turns += heading && *heading != moves[i] ? 1 : 0;
    heading = moves[i];
  }
  if (!near(path.cost, walked, 1e-12)) return reject("its moves cost " + std::to_string(walked));
  if (!near(walked, best.cost, 2e-7)) return reject("the optimum is " + std::to_string(best.cost));
  if (path.turns() != turns) return reject("it miscounts its turns");
  if (mover.turns.fewest && turns != best.turns)
    return reject("the fewest turns are " + std::to_string(best.turns));
  return testing::AssertionSuccess();
}

Model random_model(Random& random, const std::vector<double>& palette, int longest_side) {
  const auto side = [&] { return random.percent(30) ? 1 + random.below(8) : 1 + random.below(longest_side); };
  Model model;
  model.width = side();
  model.height = side();
  model.costs.assign(static_cast<std::size_t>(model.width) * model.height, palette[0]);
  const int noise = random.pick({0, 0, 1, 100});
  const int walls = random.pick({0, 1, 5, 20, 35});
  for (int patches = random.below(12); patches > 0; --patches) {
    const Rect patch = model.any_rect(random, longest_side / 2);
    model.paint(patch, random.percent(30) ? wall : random.pick(palette));
  }
  for (double& cost : model.costs) {
    if (random.percent(noise)) cost = random.pick(palette);
    if (random.percent(walls)) cost = wall;
  }
  return model;
}

std::vector<double> random_palette(Random& random) {
  return random.pick<std::vector<double>>({{1},
                                           {1},
                                           {1},
                                           {0.3},
                                           {1, 2},
                                           {2, 3, 4, 8},
                                           {0.25, 1, 3.5},
                                           {0.1, 0.2, 0.3},
                                           {1, 1.0001},
                                           {0, 1, 2},
                                           {0},
                                           {0.001, 1, 1e5},
                                           {1e-300, 1, 1e300}});
}

Mover random_mover(Random& random) {
  Mover mover = random.pick(every_move_rule());
  if (random.percent(30)) mover.diagonal = random.pick({1.0, 1.4, 1.5, 1.2345678, 1.999, 2.0});
  return mover;
}

const std::vector<Mover>& every_move_rule() {
  static const std::vector<Mover> movers = {{.moves = Moves::four},
                                            {.corners = Corners::never},
                                            {.corners = Corners::one},
                                            {.corners = Corners::always}};
  return movers;
}

std::string spell(const Path& path) {
  std::string text;
  for (const Direction move : path.moves()) text += (text.empty() ? "" : " ") + std::string(name(move));
  return text;
}

bool same_path(const Path& a, const Path& b) {
  return a.status == b.status && a.cost == b.cost && a.cells == b.cells && a.expanded == b.expanded;
}

}  // namespace tileway::test
