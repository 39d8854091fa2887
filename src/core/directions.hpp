// Directions as the engine counts them: 0 to 3 are straight and clockwise from right, and diagonal 4 + i
// lies between straights i and i + 1. The numbers are those of the public Direction.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace tileway::detail {

using Dir = unsigned;
/// Bit d stands for direction d.
using DirSet = unsigned;

inline constexpr Dir right = 0;
inline constexpr Dir down = 1;
inline constexpr Dir left = 2;
inline constexpr Dir up = 3;
inline constexpr Dir down_right = 4;
inline constexpr Dir down_left = 5;
inline constexpr Dir up_left = 6;
inline constexpr Dir up_right = 7;

inline constexpr DirSet straights = 0x0F;
inline constexpr DirSet diagonals = 0xF0;
inline constexpr DirSet all_directions = 0xFF;

inline constexpr std::array<int, 8> step_x = {1, 0, -1, 0, 1, -1, -1, 1};
inline constexpr std::array<int, 8> step_y = {0, 1, 0, -1, 1, 1, -1, -1};

constexpr DirSet bit(Dir dir) {
  return 1U << dir;
}
constexpr bool has(DirSet set, Dir dir) {
  return ((set >> dir) & 1U) != 0;
}
constexpr Dir first_of(DirSet set) {
  return static_cast<Dir>(std::countr_zero(set));
}
constexpr bool is_diagonal(Dir dir) {
  return dir >= 4;
}
constexpr Dir opposite(Dir dir) {
  return dir ^ 2U;
}
/// The straight direction a quarter turn clockwise from a straight, or an eighth from a diagonal.
constexpr Dir next_straight(Dir dir) {
  return (dir + 1) & 3U;
}
/// The diagonal between two straights at right angles.
constexpr Dir between(Dir a, Dir b) {
  return 4 + (next_straight(a) == b ? a : b);
}

/// The direction whose steps have the signs of (dx, dy), which are not both 0.
constexpr Dir toward(int dx, int dy) {
  constexpr std::array<std::uint8_t, 9> by_signs = {up_left, up,        up_right, left,      right,
                                                    right,   down_left, down,     down_right};
  const auto rank = [](int delta) { return 1U + (delta > 0 ? 1U : 0U) - (delta < 0 ? 1U : 0U); };
  return by_signs[(3 * rank(dy)) + rank(dx)];
}

}  // namespace tileway::detail
