#include "tileway/geometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/layout.hpp"

namespace tileway {
namespace {

using detail::Dir;
using detail::Shape;

constexpr std::array<std::string_view, 8> screen_names = {"R", "D", "L", "U", "DR", "DL", "UL", "UR"};
constexpr std::array<std::string_view, 8> compass_names = {"E", "S", "W", "N", "SE", "SW", "NW", "NE"};

}  // namespace

std::string_view name(Direction direction, Layout layout) {
  const auto dir = static_cast<Dir>(direction);
  if (dir >= 8) return "?";
  return layout == Layout::square ? screen_names[dir] : compass_names[dir];
}

std::optional<Direction> direction_named(std::string_view text) {
  const auto spells = [text](std::string_view upper) {
    return std::ranges::equal(
        text, upper, [](char given, char letter) { return given == letter || given == letter - 'A' + 'a'; });
  };
  for (Dir dir = 0; dir < 8; ++dir) {
    if (spells(screen_names[dir]) || spells(compass_names[dir])) return static_cast<Direction>(dir);
  }
  return std::nullopt;
}

std::optional<Cell> neighbour(Cell cell, Direction direction, Layout layout) {
  const auto dir = static_cast<Dir>(direction);
  if (dir >= 8 || !detail::has(Shape(layout).steps(), dir)) return std::nullopt;
  return Shape(layout).after(cell, dir);
}

std::optional<Direction> direction_between(Cell from, Cell to, Layout layout) {
  const Shape shape(layout);
  const Dir dir = shape.direction(from, to);
  if (!detail::has(shape.steps(), dir) || shape.spot(from) + shape.step(dir) != shape.spot(to))
    return std::nullopt;
  return static_cast<Direction>(dir);
}

double distance(Cell a, Cell b, Layout layout) {
  const Shape shape(layout);
  const detail::Spot delta = shape.spot(a) - shape.spot(b);
  if (shape.is_hex()) return static_cast<double>(shape.hex_steps({std::abs(delta.x), std::abs(delta.y)}));
  const auto x = static_cast<double>(delta.x);  // whose square an integer might not hold
  const auto y = static_cast<double>(delta.y);
  return std::sqrt(((x * x) + (y * y)) / static_cast<double>(shape.side_squared()));
}

}  // namespace tileway
