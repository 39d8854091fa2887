#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <tuple>

#include "engine/scene.hpp"

namespace tileway::test {
namespace {

constexpr std::array<Point, 8> on_screen = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

double sign_of(double value) {
  return std::abs(value) < 1e-9 ? 0 : std::copysign(1, value);
}

bool is_cheaper(Optimum a, Optimum b) {
  return std::abs(a.cost - b.cost) < 1e-9 ? a.turns < b.turns : a.cost < b.cost;
}

/// The nearest cell that lies in that direction on the screen, if it touches this one.
std::optional<Cell> touching(const Scene& scene, Cell from, Direction move) {
  std::optional<Cell> found;
  double least = scene.is_hex() ? 1.1 : 1.5;
  for (int i = 0; i < 25; ++i) {
    const Cell to{from.x + (i % 5) - 2, from.y + (i / 5) - 2};
    const double x = scene.centre(to).x - scene.centre(from).x;
    const double y = scene.centre(to).y - scene.centre(from).y;
    const Point wanted = on_screen[static_cast<int>(move)];
    if (sign_of(x) != wanted.x || sign_of(y) != wanted.y || std::hypot(x, y) >= least) continue;
    least = std::hypot(x, y);
    found = to;
  }
  return found;
}

/// touching(), remembered for each layout and parity.
std::optional<Cell> touching_quickly(const Scene& scene, Cell from, Direction move) {
  static std::map<std::tuple<Layout, int, int, Direction>, std::optional<Cell>> known;
  const Cell like{from.x & 1, from.y & 1};
  const auto [entry, added] = known.try_emplace({scene.layout(), like.x, like.y, move});
  if (added) entry->second = touching(scene, like, move);
  if (!entry->second) return std::nullopt;
  return Cell{from.x + entry->second->x - like.x, from.y + entry->second->y - like.y};
}

double to_box(Cell from, Point centre, double half_width, double half_height) {
  return std::hypot(std::max(0.0, std::abs(centre.x - from.x) - half_width),
                    std::max(0.0, std::abs(centre.y - from.y) - half_height));
}

}  // namespace

Unit::Unit(const Scene& scene, Mover mover, Cell start, Occupied occupied)
    : scene_(scene),
      mover_(std::move(mover)),
      start_(start),
      occupied_(std::move(occupied)),
      positions_(scene.ground()) {
  for (const Cell cell : positions_.cells()) positions_.paint(cell, price_position(cell));
}

bool Unit::covers(Cell position, Cell cell) const {
  return Rect(position.x, position.y, mover_.size, mover_.size).contains(cell) ||
         to_box(position, {1.0 * cell.x, 1.0 * cell.y}, 0.5, 0.5) < mover_.radius;
}

double Unit::own_cost(Cell cell) const {
  const Model& ground = scene_.ground();
  if (!Rect(0, 0, ground.width, ground.height).contains(cell)) return wall;
  const auto terrain = std::ranges::find(scene_.palette_, ground.cost(cell)) - scene_.palette_.begin();
  const auto own = mover_.costs.find(static_cast<Terrain>(terrain));
  return own == mover_.costs.end() ? ground.cost(cell) : own->second;
}

double Unit::room_at(Cell position) const {
  double room = wall;
  for (int y = position.y - 5; y <= position.y + 5; ++y) {
    for (int x = position.x - 5; x <= position.x + 5; ++x) {
      if (own_cost({x, y}) == wall) room = std::min(room, to_box(position, {1.0 * x, 1.0 * y}, 0.5, 0.5));
      if (scene_.has_thin_wall({x, y}, {x + 1, y}))
        room = std::min(room, to_box(position, {x + 0.5, 1.0 * y}, 0, 0.5));
      if (scene_.has_thin_wall({x, y}, {x, y + 1}))
        room = std::min(room, to_box(position, {1.0 * x, y + 0.5}, 0.5, 0));
    }
  }
  return room - mover_.radius;
}

double Unit::price_position(Cell position) const {
  for (const Cell blocker : occupied_.blockers) {
    if (covers(position, blocker) && !covers(start_, blocker)) return wall;
  }
  double price = 0;
  for (int j = 0; j < mover_.size; ++j) {
    for (int i = 0; i < mover_.size; ++i) {
      const Cell cell{position.x + i, position.y + j};
      if (i > 0 && scene_.has_thin_wall(cell, {cell.x - 1, cell.y})) return wall;
      if (j > 0 && scene_.has_thin_wall(cell, {cell.x, cell.y - 1})) return wall;
      price = std::max(price, own_cost(cell));
    }
  }
  if (mover_.radius == 0 && mover_.clearance.cost == 0) return price;
  const double room = room_at(position);
  if (room < 0) return wall;
  return room < mover_.clearance.distance
             ? price + (mover_.clearance.cost * (1 - (room / mover_.clearance.distance)))
             : price;
}

bool Unit::can_stop(Cell position) const {
  return cost(position) != wall && std::ranges::none_of(occupied_.no_stop, [&](Cell cell) {
           return covers(position, cell) && !covers(start_, cell);
         });
}

double Unit::length(Cell from, Cell to) const {
  return scene_.distance(from, to) == 1 ? 1 : mover_.diagonal;
}

std::optional<Cell> Unit::after(Cell from, Direction move) const {
  const std::optional<Cell> to = touching_quickly(scene_, from, move);
  return to && (mover_.moves == Moves::eight || scene_.distance(from, *to) == 1) ? to : std::nullopt;
}

// Of a step across a side.
bool Unit::is_barred(Cell from, Cell to, bool heeds_flow) const {
  const Point step{scene_.centre(to).x - scene_.centre(from).x, scene_.centre(to).y - scene_.centre(from).y};
  const auto goes_against = [&](Cell cell) {
    const auto flow = scene_.flows_.find(Scene::key(cell));
    if (flow == scene_.flows_.end() || !heeds_flow) return false;
    Point way = on_screen[static_cast<int>(flow->second)];
    if (const auto next = touching_quickly(scene_, cell, flow->second)) {
      way = {scene_.centre(*next).x - scene_.centre(cell).x, scene_.centre(*next).y - scene_.centre(cell).y};
    }
    return sign_of((way.x * step.x) + (way.y * step.y)) < 0;
  };
  for (int i = 0; i < mover_.size * mover_.size; ++i) {
    const Cell a{from.x + (i % mover_.size), from.y + (i / mover_.size)};
    const Cell b{to.x + (i % mover_.size), to.y + (i / mover_.size)};
    if (scene_.has_thin_wall(a, b) || goes_against(a) || goes_against(b)) return true;
  }
  return false;
}

bool Unit::gets_across(Cell from, Cell to, bool heeds_flow, const std::function<bool(Cell)>& is_open) const {
  if (scene_.distance(from, to) == 1) return !is_barred(from, to, heeds_flow);
  int ways_round = 0;
  for (int side = 0; side < 8; ++side) {
    const Cell via = *touching_quickly(scene_, from, static_cast<Direction>(side));
    if (scene_.distance(from, via) != 1 || scene_.distance(via, to) != 1) continue;
    const bool open = mover_.corners == Corners::always || is_open(via);
    ways_round += open && !is_barred(from, via, heeds_flow) && !is_barred(via, to, heeds_flow) ? 1 : 0;
  }
  return ways_round >= (mover_.corners == Corners::never ? 2 : 1);
}

bool Unit::could_step(Cell from, Cell to, const std::function<bool(Cell)>& also_open) const {
  const Unit alone(scene_, mover_);
  return gets_across(from, to, false, [&](Cell via) { return alone.cost(via) != wall || also_open(via); });
}

double Unit::step(Cell from, Direction move, std::optional<Direction> heading) const {
  const std::optional<Cell> to = after(from, move);
  if (!to || cost(from) == wall || cost(*to) == wall) return wall;
  if (!gets_across(from, *to, true, [this](Cell via) { return cost(via) != wall; })) return wall;
  const double price = length(from, *to) * cost(*to);
  if (!heading) return price;
  return *heading == move ? price * mover_.turns.straight_factor : price + mover_.turns.cost;
}

std::vector<Optimum> Unit::flood(Cell start, std::optional<Direction> facing) const {
  const int width = positions_.width;
  std::vector<Optimum> by_cell(positions_.costs.size());
  std::vector<Optimum> by_state(9 * by_cell.size());
  using Entry = std::tuple<double, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto reach = [&](Cell cell, std::optional<Direction> heading, Optimum way) {
    const int index = (cell.y * width) + cell.x;
    const int state = (9 * index) + (heading && mover_.turns != Turns{} ? static_cast<int>(*heading) : 8);
    if (!is_cheaper(way, by_state[state])) return;
    by_state[state] = way;
    if (is_cheaper(way, by_cell[index])) by_cell[index] = way;
    queue.emplace(way.cost, way.turns, state);
  };
  if (cost(start) != wall) reach(start, facing, {0, 0});
  while (!queue.empty()) {
    const auto [so_far, turns, state] = queue.top();
    queue.pop();
    if (is_cheaper(by_state[state], {so_far, turns})) continue;
    const Cell cell{state / 9 % width, state / 9 / width};
    const auto heading = state % 9 == 8 ? std::nullopt : std::optional(static_cast<Direction>(state % 9));
    for (int number = 0; number < 8; ++number) {
      const auto move = static_cast<Direction>(number);
      const double price = step(cell, move, heading);
      const int turn = mover_.turns.fewest && heading.value_or(move) != move ? 1 : 0;
      if (price != wall) reach(*after(cell, move), move, {so_far + price, turns + turn});
    }
  }
  return by_cell;
}

Optimum Unit::walk(std::span<const Cell> cells, std::optional<Direction> facing) const {
  Optimum total{0, 0};
  for (std::size_t i = 1; i < cells.size(); ++i) {
    int number = 0;
    while (number < 8 && after(cells[i - 1], static_cast<Direction>(number)) != cells[i]) ++number;
    if (number == 8) return {};
    const auto move = static_cast<Direction>(number);
    total.cost += step(cells[i - 1], move, facing);
    total.turns += facing.value_or(move) != move ? 1 : 0;
    facing = move;
  }
  return total;
}

}  // namespace tileway::test
