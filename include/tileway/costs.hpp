// Terrain codes and what they cost.
#pragma once

#include <cstdint>
#include <limits>
#include <map>

namespace tileway {

/// The cost that blocks. Any other cost is a finite number from 0 up.
inline constexpr double wall = std::numeric_limits<double>::infinity();

/// A kind of ground: a tile id, a character, any number of the caller's below `no_terrain`.
using Terrain = std::uint16_t;
/// What a cell holds when it was given a cost of its own.
inline constexpr Terrain no_terrain = 0xFFFF;

/// The cost of entering each terrain, such as `{{'.', 1}, {'~', 4}, {'#', wall}}`.
using CostTable = std::map<Terrain, double>;

/// What a 0 means in a bare array of costs. Many arrays use it for a wall, so it is never guessed.
enum class Zero : std::uint8_t { refuse, blocks, is_free };

}  // namespace tileway
