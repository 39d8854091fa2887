// Paths on the caller's own array of bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "tileway/mover.hpp"
#include "tileway/path.hpp"
#include "tileway/result.hpp"

namespace tileway {

/// Every code but `wall` is floor of cost 1.
struct ByteCodes {
  std::uint8_t wall = 0;
  std::uint8_t goal = 0;
  /// If given, it is written into the cells of the path between the start and the goal.
  std::optional<std::uint8_t> path{};
};

/// The cheapest path from `start` to any cell that holds the goal code. `bytes` is row by row from the top
/// and needs no border of walls. It is left untouched unless a path is found.
Result<Path> find_path_in_bytes(std::span<std::uint8_t> bytes, int width, int height, Cell start,
                                const ByteCodes& codes, const Mover& mover = {});

}  // namespace tileway
