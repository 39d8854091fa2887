#include "capi/values.hpp"

namespace tileway::capi {
namespace {

static_assert(TW_UP_RIGHT == static_cast<int>(Direction::up_right));
static_assert(TW_STAGGERED_EVEN_COLUMNS == static_cast<int>(Layout::staggered_even_columns));
static_assert(TW_UNREACHABLE == static_cast<int>(Status::unreachable));
static_assert(TW_NO_TERRAIN == no_terrain);

Goal goal_from_c(const tw_query& query) {
  switch (query.goal_kind) {
    case TW_GOAL_CELL:
      return from_c(query.goal);
    case TW_GOAL_ANY_OF: {
      const std::span cells = TILEWAY_GIVEN_CELLS(query.goals, query.goal_count);
      return Goal::any_of({cells.begin(), cells.end()});
    }
    case TW_GOAL_ON_TERRAIN:
      return Goal::on_terrain(terrain_from_c(query.goal_terrain));
    case TW_GOAL_NEXT_TO:
      return Goal::next_to(from_c(query.goal_area));
    default:
      fail({ErrorCode::invalid_argument, std::to_string(query.goal_kind) + " is no kind of goal"});
  }
}

}  // namespace

Layout layout_from_c(tw_layout layout) {
  return enumerator(layout, Layout::staggered_even_columns, "layout");
}

Direction direction_from_c(tw_direction direction) {
  return enumerator(direction, Direction::up_right, "direction");
}

std::optional<Direction> any_direction_from_c(tw_direction direction) {
  if (direction == TW_NO_DIRECTION) return std::nullopt;
  return direction_from_c(direction);
}

Terrain terrain_from_c(std::int32_t terrain) {
  return enumerator<Terrain>(terrain, no_terrain - 1, "terrain code; they go from 0 to 65534");
}

CostTable from_c(std::span<const tw_terrain_cost> costs) {
  CostTable table;
  for (const auto [terrain, cost] : costs) table[terrain_from_c(terrain)] = cost;
  return table;
}

std::vector<tw_terrain_cost> to_c(const CostTable& costs) {
  std::vector<tw_terrain_cost> list;
  list.reserve(costs.size());
  for (const auto& [terrain, cost] : costs) list.push_back({terrain, cost});
  return list;
}

Mover from_c(const tw_mover* mover) {
  if (mover == nullptr) return {};
  check_struct_size(*mover, "tw_mover");
  return {.moves = static_cast<Moves>(std::clamp(mover->moves, 0, UINT8_MAX)),
          .corners = enumerator(mover->corners, Corners::always, "corner rule"),
          .diagonal = mover->diagonal,
          .turns = {mover->turn_cost, mover->straight_factor, mover->fewest_turns},
          .costs = from_c(TILEWAY_GIVEN_ARRAY(mover->costs, mover->cost_count)),
          .size = mover->size,
          .radius = mover->radius,
          .clearance = {mover->clearance_distance, mover->clearance_cost}};
}

tw_mover to_c(const Mover& mover, std::span<const tw_terrain_cost> costs) {
  return {.struct_size = sizeof(tw_mover),
          .moves = static_cast<std::int32_t>(mover.moves),
          .corners = static_cast<tw_corners>(mover.corners),
          .size = mover.size,
          .diagonal = mover.diagonal,
          .turn_cost = mover.turns.cost,
          .straight_factor = mover.turns.straight_factor,
          .radius = mover.radius,
          .clearance_distance = mover.clearance.distance,
          .clearance_cost = mover.clearance.cost,
          .costs = costs.data(),
          .cost_count = costs.size(),
          .fewest_turns = mover.turns.fewest};
}

void read(const tw_occupied& from, Occupied& occupied) {
  const std::span blockers = TILEWAY_GIVEN_CELLS(from.blockers, from.blocker_count);
  const std::span no_stop = TILEWAY_GIVEN_CELLS(from.no_stop, from.no_stop_count);
  occupied.blockers.assign(blockers.begin(), blockers.end());
  occupied.no_stop.assign(no_stop.begin(), no_stop.end());
}

void read(const tw_query* from, Query& query) {
  check_struct_size(given(from, "query"), "tw_query");
  query.start = from_c(from->start);
  query.goal = goal_from_c(*from);
  if (from->most_distance != 0 || from->least_distance != 0) {
    query.goal = query.goal.within(from->most_distance, from->least_distance);
  }
  query.facing = any_direction_from_c(from->facing);
  read(from->occupied, query.occupied);
  query.cost_limit = from->cost_limit;
  query.nearest = from->nearest;
  query.escape = from->escape;
}

Path from_c(const tw_path* path) {
  if (TILEWAY_GIVEN(path).count > path->capacity) {
    // Not TW_BUFFER_TOO_SMALL, which would have the caller grow the wrong buffer for ever.
    fail({ErrorCode::invalid_argument,
          "the path does not hold its cells; fetch it again with room for " + std::to_string(path->count)});
  }
  const std::span cells = TILEWAY_GIVEN_CELLS(static_cast<const tw_cell*>(path->cells), path->count);
  return {.cells = {cells.begin(), cells.end()},
          .facing = any_direction_from_c(path->facing),
          .layout = layout_from_c(path->layout)};
}

void deliver_cells(std::span<const Cell> cells, tw_cell* buffer, std::size_t capacity, std::size_t* count) {
  if (has_room(buffer, capacity, count, cells.size()) && !cells.empty()) {
    std::memcpy(buffer, cells.data(), cells.size_bytes());
  }
}

void deliver_path(const Path& from, tw_path* path) {
  TILEWAY_GIVEN(path).status = static_cast<tw_status>(from.status);
  path->facing = to_c(from.facing);
  path->layout = static_cast<tw_layout>(from.layout);
  path->answered_by_index = from.answered_by == AnsweredBy::index;
  path->cost = from.cost;
  path->expanded = from.expanded;
  deliver_cells(from.cells, path->cells, path->capacity, &path->count);
}

}  // namespace tileway::capi
