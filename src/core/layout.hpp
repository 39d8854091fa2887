// The geometry of squares, hexes and diamonds.
//
// Where every other row is shifted, counting columns in halves makes the geometry the same for all cells,
// and likewise for shifted columns. Such a position is a *spot*. On squares a spot is just the cell.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/directions.hpp"
#include "tileway/geometry.hpp"

namespace tileway::detail {

struct Spot {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend bool operator==(Spot, Spot) = default;
};

class Shape {
 public:
  constexpr explicit Shape(Layout layout) : layout_(layout) {}

  [[nodiscard]] constexpr Layout layout() const { return layout_; }
  [[nodiscard]] constexpr bool is_square() const { return layout_ == Layout::square; }
  [[nodiscard]] constexpr bool is_staggered() const { return layout_ >= Layout::staggered_odd_rows; }
  [[nodiscard]] constexpr bool is_hex() const { return !is_square() && !is_staggered(); }

  /// The steps that cross a side.
  [[nodiscard]] constexpr DirSet side_steps() const {
    if (!is_hex()) return is_square() ? straights : diagonals;
    return diagonals | (shifts_rows() ? bit(left) | bit(right) : bit(up) | bit(down));
  }
  /// The steps that pass a corner.
  [[nodiscard]] constexpr DirSet corner_steps() const {
    return is_hex() ? 0 : all_directions & ~side_steps();
  }
  [[nodiscard]] constexpr DirSet steps() const { return side_steps() | corner_steps(); }
  /// The two side steps that together make a corner step.
  [[nodiscard]] static constexpr std::array<Dir, 2> halves(Dir corner_step) {
    if (is_diagonal(corner_step)) return {corner_step - 4, next_straight(corner_step)};
    return {4 + corner_step, 4 + ((corner_step + 3) & 3U)};
  }

  /// 1 in the shifted rows or columns, else 0.
  [[nodiscard]] constexpr int shift(Cell cell) const {
    if (is_square()) return 0;
    return ((shifts_rows() ? cell.y : cell.x) ^ (static_cast<int>(layout_) + 1)) & 1;
  }
  [[nodiscard]] constexpr Spot spot(Cell cell) const {
    const Spot plain{cell.x, cell.y};
    if (is_square()) return plain;
    return plain + (shifts_rows() ? Spot{plain.x + shift(cell), 0} : Spot{0, plain.y + shift(cell)});
  }
  [[nodiscard]] constexpr Spot step(Dir dir) const {
    const std::int64_t scale = is_square() || is_diagonal(dir) ? 1 : 2;
    return {scale * step_x[dir], scale * step_y[dir]};
  }
  [[nodiscard]] constexpr Cell after(Cell cell, Dir dir) const {
    const Spot to = spot(cell) + step(dir);
    const unsigned halved_x = !is_square() && shifts_rows() ? 1 : 0;
    const unsigned halved_y = !is_square() && !shifts_rows() ? 1 : 0;
    return {static_cast<int>(to.x >> halved_x), static_cast<int>(to.y >> halved_y)};
  }
  /// The direction of the step between two neighbours.
  [[nodiscard]] constexpr Dir direction(Cell from, Cell to) const {
    const Spot delta = spot(to) - spot(from);
    return toward(static_cast<int>(delta.x), static_cast<int>(delta.y));
  }

  /// The dot product in the plane, times side_squared().
  [[nodiscard]] constexpr std::int64_t dot(Spot a, Spot b) const {
    if (!is_hex()) return (a.x * b.x) + (a.y * b.y);
    return shifts_rows() ? (a.x * b.x) + (3 * a.y * b.y) : (3 * a.x * b.x) + (a.y * b.y);
  }
  /// dot() of a side step with itself.
  [[nodiscard]] constexpr std::int64_t side_squared() const { return is_square() ? 1 : dot({1, 1}, {1, 1}); }

  /// The steps between two spots that are so far apart, from 0 up, on hexes.
  [[nodiscard]] constexpr std::int64_t hex_steps(Spot apart) const {
    return std::max(shifts_rows() ? apart.y : apart.x, (apart.x + apart.y) / 2);
  }
  /// The square of the public distance(), which is a whole number.
  [[nodiscard]] std::int64_t distance_squared(Cell a, Cell b) const {
    const Spot delta = spot(a) - spot(b);
    if (is_square()) return dot(delta, delta);
    if (is_staggered()) return dot(delta, delta) / 2;
    const std::int64_t steps = hex_steps({std::abs(delta.x), std::abs(delta.y)});
    return steps * steps;
  }

 private:
  [[nodiscard]] constexpr bool shifts_rows() const {
    return ((static_cast<unsigned>(layout_) - 1) & 2U) == 0;
  }

  Layout layout_;
};

}  // namespace tileway::detail
