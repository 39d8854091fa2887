// Directions, options and paths: the calls that take no handle.
#include "capi/values.hpp"
#include "tileway/quest.hpp"

using namespace tileway;
using namespace tileway::capi;

// Each name is a whole string literal, and so ends with a 0.

const char* tw_direction_name(tw_direction direction, tw_layout layout) {
  return answer_or("", [&] { return name(direction_from_c(direction), layout_from_c(layout)).data(); });
}

const char* tw_status_name(tw_status status) {
  if (status < 0 || status > TW_UNDECIDED) return "";
  return (status == TW_UNDECIDED ? name(QuestStatus::undecided) : name(static_cast<Status>(status))).data();
}

bool tw_neighbour(tw_cell cell, tw_direction direction, tw_layout layout, tw_cell* neighbour) {
  if (direction == TW_NO_DIRECTION) return false;  // fields are full of it, and throwing is slow
  const auto next = answer_or(std::optional<Cell>(), [&] {
    return tileway::neighbour(from_c(cell), direction_from_c(direction), layout_from_c(layout));
  });
  if (next && neighbour != nullptr) *neighbour = to_c(*next);
  return next.has_value();
}

tw_direction tw_direction_between(tw_cell from, tw_cell to, tw_layout layout) {
  return answer_or<tw_direction>(TW_NO_DIRECTION, [&] {
    return to_c(direction_between(from_c(from), from_c(to), layout_from_c(layout)));
  });
}

double tw_distance(tw_cell a, tw_cell b, tw_layout layout) {
  return answer_or(wall, [&] { return distance(from_c(a), from_c(b), layout_from_c(layout)); });
}

void tw_mover_defaults(tw_mover* mover, size_t struct_size) {
  write_defaults(mover, struct_size, to_c(Mover{}, {}));
}

void tw_query_defaults(tw_query* query, size_t struct_size) {
  const Query usual;
  tw_query defaults{};
  defaults.facing = to_c(usual.facing);
  defaults.cost_limit = usual.cost_limit;
  write_defaults(query, struct_size, defaults);
}

tw_error tw_path_moves(const tw_path* path, tw_direction* moves, size_t capacity, size_t* count) {
  return call(
      [&] { deliver(from_c(path).moves(), moves, capacity, count, [](auto move) { return to_c(move); }); });
}

tw_error tw_path_turns(const tw_path* path, int32_t* turns) {
  return answer(turns, [&] { return from_c(path).turns(); });
}

tw_error tw_path_waypoints(const tw_path* path, tw_cell* waypoints, size_t capacity, size_t* count) {
  return call([&] { deliver_cells(from_c(path).waypoints(), waypoints, capacity, count); });
}
