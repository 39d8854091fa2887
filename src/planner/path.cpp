#include "tileway/path.hpp"

#include "core/layout.hpp"

namespace tileway {
namespace {

/// Of the step into cell `i`.
Direction direction_into(const Path& path, std::size_t i) {
  return static_cast<Direction>(detail::Shape(path.layout).direction(path.cells[i - 1], path.cells[i]));
}

}  // namespace

std::string_view name(Status status) {
  switch (status) {
    case Status::start_blocked:
      return "start_blocked";
    case Status::found:
      return "found";
    case Status::partial:
      return "partial";
    case Status::goal_blocked:
      return "goal_blocked";
    case Status::unreachable:
      break;
  }
  return "unreachable";
}

std::vector<Direction> Path::moves() const {
  std::vector<Direction> moves;
  moves.reserve(cells.size());
  for (std::size_t i = 1; i < cells.size(); ++i) moves.push_back(direction_into(*this, i));
  return moves;
}

int Path::turns() const {
  int turns = 0;
  std::optional<Direction> heading = facing;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Direction move = direction_into(*this, i);
    turns += heading.value_or(move) != move ? 1 : 0;
    heading = move;
  }
  return turns;
}

std::vector<Cell> Path::waypoints() const {
  std::vector<Cell> waypoints;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool is_end = i == 0 || i + 1 == cells.size();
    if (is_end || direction_into(*this, i) != direction_into(*this, i + 1)) waypoints.push_back(cells[i]);
  }
  return waypoints;
}

}  // namespace tileway
