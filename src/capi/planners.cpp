// Planners: their queries, at once and in slices.
#include "capi/handles.hpp"

using namespace tileway;
using namespace tileway::capi;

namespace {

const Query& read_query(tw_planner& planner, const tw_query* query) {
  read(query, planner.query);
  return planner.query;
}

void find_and_deliver(tw_planner& planner, const Query& query, tw_path* path) {
  TILEWAY_GIVEN(path);  // before the latest answer is lost
  check(planner.planner.find(query, planner.last_path));
  deliver_path(planner.last_path, path);
}

CostArray cost_array_from_c(const tw_cost_array& from) {
  if ((from.costs != nullptr) + (from.float_costs != nullptr) + (from.byte_costs != nullptr) > 1)
    fail({ErrorCode::invalid_argument, "set just one of the array's costs, float_costs and byte_costs"});
  CostArray array{from.width,
                  from.height,
                  {},
                  enumerator(from.zero, Zero::is_free, "meaning of zero"),
                  layout_from_c(from.layout)};
  if (from.float_costs != nullptr) {
    array.costs = std::span(from.float_costs, from.count);
  } else if (from.byte_costs != nullptr) {
    array.costs = std::span(from.byte_costs, from.count);
  } else {
    array.costs = given_array(from.costs, from.count, "costs");
  }
  return array;
}

}  // namespace

tw_error tw_find_path(const tw_map* map, const tw_mover* mover, tw_cell start, tw_cell goal, tw_path* path) {
  return call([&] {
    deliver_path(value_of(find_path(TILEWAY_GIVEN(map).map, from_c(start), from_c(goal), from_c(mover))),
                 path);
  });
}

tw_error tw_find_path_in_costs(const tw_cost_array* array, const tw_mover* mover, const tw_query* query,
                               tw_path* path) {
  return call([&] {
    Query asked;
    read(query, asked);
    deliver_path(value_of(find_path(cost_array_from_c(TILEWAY_GIVEN(array)), asked, from_c(mover))), path);
  });
}

tw_error tw_planner_create(const tw_map* map, const tw_mover* mover, tw_planner** planner) {
  return make(planner, [&] { return value_of(Planner::create(TILEWAY_GIVEN(map).map, from_c(mover))); });
}

void tw_planner_destroy(tw_planner* planner) {
  delete planner;
}

size_t tw_planner_memory_bytes(const tw_planner* planner) {
  return planner != nullptr ? planner->planner.memory_bytes() : 0;
}

tw_error tw_planner_find(tw_planner* planner, tw_cell start, tw_cell goal, tw_path* path) {
  return call([&] { find_and_deliver(TILEWAY_GIVEN(planner), {from_c(start), from_c(goal)}, path); });
}

tw_error tw_planner_find_query(tw_planner* planner, const tw_query* query, tw_path* path) {
  return call([&] {
    tw_planner& own = TILEWAY_GIVEN(planner);
    find_and_deliver(own, read_query(own, query), path);
  });
}

tw_error tw_planner_last_path(const tw_planner* planner, tw_path* path) {
  return call([&] { deliver_path(TILEWAY_GIVEN(planner).last_path, path); });
}

tw_error tw_planner_cost(tw_planner* planner, const tw_query* query, double* cost) {
  return answer(cost,
                [&] { return value_of(TILEWAY_GIVEN(planner).planner.cost(read_query(*planner, query))); });
}

tw_error tw_planner_cost_matrix(tw_planner* planner, const tw_cell* starts, size_t start_count,
                                const tw_cell* goals, size_t goal_count, const tw_cell* blockers,
                                size_t blocker_count, double* costs, size_t capacity, size_t* count) {
  return call([&] {
    Planner& own = TILEWAY_GIVEN(planner).planner;
    // Too large a matrix gets the planner's own refusal.
    const bool within_limit = goal_count == 0 || start_count <= limits::matrix_entries / goal_count;
    if (within_limit && !has_room(costs, capacity, count, start_count * goal_count)) return;
    deliver(value_of(own.cost_matrix(TILEWAY_GIVEN_CELLS(starts, start_count),
                                     TILEWAY_GIVEN_CELLS(goals, goal_count),
                                     TILEWAY_GIVEN_CELLS(blockers, blocker_count))),
            costs, capacity, count);
  });
}

tw_error tw_planner_connected(const tw_planner* planner, tw_cell a, tw_cell b, bool* connected) {
  return answer(connected,
                [&] { return value_of(TILEWAY_GIVEN(planner).planner.connected(from_c(a), from_c(b))); });
}

tw_error tw_planner_would_disconnect(tw_planner* planner, tw_rect area, tw_cell a, tw_cell b, bool* would) {
  return answer(would, [&] {
    return value_of(TILEWAY_GIVEN(planner).planner.would_disconnect(from_c(area), from_c(a), from_c(b)));
  });
}

tw_error tw_planner_line_of_sight(const tw_planner* planner, tw_cell from, tw_cell to, bool* clear) {
  return answer(clear, [&] {
    return value_of(TILEWAY_GIVEN(planner).planner.line_of_sight(from_c(from), from_c(to)));
  });
}

double tw_planner_cell_cost(const tw_planner* planner, tw_cell position) {
  return planner != nullptr ? planner->planner.cell_cost(from_c(position)) : wall;
}

tw_error tw_planner_step_cost(tw_planner* planner, tw_cell from, tw_direction direction,
                              const tw_cell* blockers, size_t blocker_count, double* cost) {
  return answer(cost, [&] {
    return value_of(TILEWAY_GIVEN(planner).planner.step_cost(from_c(from), direction_from_c(direction),
                                                             TILEWAY_GIVEN_CELLS(blockers, blocker_count)));
  });
}

tw_error tw_planner_first_obstacle(tw_planner* planner, const tw_cell* cells, size_t cell_count,
                                   const tw_cell* blockers, size_t blocker_count, size_t* first) {
  return answer(first, [&] {
    return value_of(TILEWAY_GIVEN(planner).planner.first_obstacle(
                        TILEWAY_GIVEN_CELLS(cells, cell_count), TILEWAY_GIVEN_CELLS(blockers, blocker_count)))
        .value_or(cell_count);
  });
}

tw_error tw_planner_smooth(tw_planner* planner, const tw_cell* cells, size_t cell_count,
                           const tw_cell* blockers, size_t blocker_count, tw_polyline* polyline) {
  return call([&] {
    const Polyline smoothed = value_of(TILEWAY_GIVEN(planner).planner.smooth(
        TILEWAY_GIVEN_CELLS(cells, cell_count), TILEWAY_GIVEN_CELLS(blockers, blocker_count)));
    TILEWAY_GIVEN(polyline).length = smoothed.length;
    polyline->cost = smoothed.cost;
    deliver_cells(smoothed.waypoints, polyline->waypoints, polyline->capacity, &polyline->count);
  });
}

void tw_watch_defaults(tw_watch* watch, size_t struct_size) {
  write_defaults(watch, struct_size, tw_watch{});
}

tw_error tw_planner_begin(tw_planner* planner, const tw_query* query, const tw_watch* watch) {
  return call([&] {
    tw_planner& own = TILEWAY_GIVEN(planner);
    Watch wanted;
    if (watch != nullptr) {
      check_struct_size(*watch, "tw_watch");
      wanted = {watch->visits ? &own.log : nullptr, watch->plain_a_star};
    }
    check(own.planner.begin(read_query(own, query), wanted));
    own.log.visits.clear();
  });
}

tw_error tw_planner_step(tw_planner* planner, uint64_t budget, bool* over) {
  return answer(over, [&] {
    TILEWAY_GIVEN(planner).log.visits.clear();
    return value_of(planner->planner.step(budget));
  });
}

tw_error tw_planner_visits(const tw_planner* planner, tw_visit* visits, size_t capacity, size_t* count) {
  return call([&] { deliver(TILEWAY_GIVEN(planner).log.visits, visits, capacity, count); });
}

tw_error tw_planner_path(const tw_planner* planner, tw_path* path) {
  return call([&] { deliver_path(value_of(TILEWAY_GIVEN(planner).planner.path()), path); });
}

void tw_planner_cancel(tw_planner* planner) {
  if (planner != nullptr) planner->planner.cancel();
}

bool tw_planner_searching(const tw_planner* planner) {
  return planner != nullptr && planner->planner.searching();
}

uint64_t tw_planner_work_done(const tw_planner* planner) {
  return planner != nullptr ? planner->planner.work_done() : 0;
}
