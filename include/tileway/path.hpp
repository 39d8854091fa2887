// The answer to a query.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "tileway/geometry.hpp"

namespace tileway {

/// The first that applies.
enum class Status : std::uint8_t {
  start_blocked,  ///< The unit cannot stand on the start.
  found,
  partial,       ///< No goal can be reached, and the query asked for the nearest cell instead.
  goal_blocked,  ///< The unit can stand on no goal.
  unreachable,   ///< No path leads to a goal, or none within the query's cost limit.
};

/// The enumerator's own spelling, such as "goal_blocked".
[[nodiscard]] std::string_view name(Status status);

enum class AnsweredBy : std::uint8_t { search, index };

struct Path {
  Status status = Status::unreachable;
  double cost = 0;
  std::vector<Cell> cells;          ///< From the start to the end, both included; empty without a path.
  std::uint64_t expanded = 0;       ///< The work done, in search nodes.
  std::optional<Direction> facing;  ///< The query's.
  AnsweredBy answered_by = AnsweredBy::search;
  Layout layout = Layout::square;  ///< The map's.

  [[nodiscard]] bool found() const { return status == Status::found; }
  /// One direction for each step.
  [[nodiscard]] std::vector<Direction> moves() const;
  [[nodiscard]] int turns() const;
  /// The start, each cell at which the path turns, and the end.
  [[nodiscard]] std::vector<Cell> waypoints() const;
};

/// A path at any angle: straight lines between the centres of cells.
struct Polyline {
  std::vector<Cell> waypoints;
  double length = 0;
  /// Each line pays for its length within each cell, so this is not quite the measure of Path::cost.
  double cost = 0;
};

}  // namespace tileway
