// Stretches of path, stored as a byte for each run of up to eight steps in one direction.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/directions.hpp"
#include "search/path_writer.hpp"
#include "tileway/geometry.hpp"

namespace tileway::detail {

using Run = std::uint8_t;
inline constexpr unsigned longest_run = 8;
/// Every run is below this.
inline constexpr unsigned run_kinds = 8 * longest_run;

constexpr Run make_run(Dir dir, unsigned steps) {
  return static_cast<Run>(((steps - 1) << 3U) | dir);
}
constexpr Dir direction_of(Run run) {
  return run & 7U;
}
constexpr unsigned steps_of(Run run) {
  return (unsigned{run} >> 3U) + 1;
}

/// Writes `start` and every cell that the runs enter.
StepCounts write_runs(Shape shape, Cell start, std::span<const Run> runs, std::vector<Cell>& cells);

/// Cuts out whatever lies between two visits to a cell.
void erase_loops(std::vector<Cell>& cells);

}  // namespace tileway::detail
