// Ranges and fields.
#include "capi/handles.hpp"

using namespace tileway;
using namespace tileway::capi;

namespace {

static_assert(TW_NO_DIRECTION == Field::no_direction);
static_assert(TW_USUAL_BOLDNESS == Planner::usual_boldness);

std::vector<Seed> seeds_from_c(const tw_seed* seeds, size_t count) {
  std::vector<Seed> list;
  for (const tw_seed seed : TILEWAY_GIVEN_ARRAY(seeds, count))
    list.push_back({from_c(seed.cell), seed.value});
  return list;
}

}  // namespace

tw_error tw_planner_range(tw_planner* planner, tw_cell start, double budget, tw_direction facing,
                          const tw_occupied* occupied, tw_range** range) {
  return make(range, [&] {
    RangeQuery query{from_c(start), budget, any_direction_from_c(facing)};
    if (occupied != nullptr) read(*occupied, query.occupied);
    return value_of(TILEWAY_GIVEN(planner).planner.range(query));
  });
}

void tw_range_destroy(tw_range* range) {
  delete range;
}

tw_error tw_range_cells(const tw_range* range, tw_reach* cells, size_t capacity, size_t* count) {
  return call([&] {
    deliver(TILEWAY_GIVEN(range).range.cells(), cells, capacity, count,
            [](const Reach& reach) { return tw_reach{to_c(reach.cell), reach.cost}; });
  });
}

double tw_range_cost(const tw_range* range, tw_cell cell) {
  return range != nullptr ? range->range.cost(from_c(cell)) : wall;
}

tw_error tw_range_path_to(const tw_range* range, tw_cell cell, tw_path* path) {
  return call([&] { deliver_path(TILEWAY_GIVEN(range).range.path_to(from_c(cell)), path); });
}

tw_error tw_planner_field_toward(tw_planner* planner, const tw_seed* seeds, size_t count, tw_field** field) {
  return make(field, [&] {
    return value_of(TILEWAY_GIVEN(planner).planner.field_toward(seeds_from_c(seeds, count)));
  });
}

tw_error tw_planner_field_from(tw_planner* planner, const tw_seed* seeds, size_t count, tw_field** field) {
  return make(
      field, [&] { return value_of(TILEWAY_GIVEN(planner).planner.field_from(seeds_from_c(seeds, count))); });
}

tw_error tw_planner_field_fleeing(tw_planner* planner, const tw_seed* threats, size_t count, double boldness,
                                  tw_field** field) {
  return make(field, [&] {
    return value_of(TILEWAY_GIVEN(planner).planner.field_fleeing(seeds_from_c(threats, count), boldness));
  });
}

void tw_field_destroy(tw_field* field) {
  delete field;
}

int32_t tw_field_width(const tw_field* field) {
  return field != nullptr ? field->field.width() : 0;
}

int32_t tw_field_height(const tw_field* field) {
  return field != nullptr ? field->field.height() : 0;
}

double tw_field_value(const tw_field* field, tw_cell cell) {
  return field != nullptr ? field->field.value(from_c(cell)) : wall;
}

tw_direction tw_field_direction(const tw_field* field, tw_cell cell) {
  return field != nullptr ? to_c(field->field.direction(from_c(cell))) : TW_NO_DIRECTION;
}

tw_cell tw_field_next(const tw_field* field, tw_cell cell) {
  return field != nullptr ? to_c(field->field.next(from_c(cell))) : cell;
}

tw_error tw_field_values(const tw_field* field, double* values, size_t capacity, size_t* count) {
  return call([&] { deliver(TILEWAY_GIVEN(field).field.values(), values, capacity, count); });
}

tw_error tw_field_directions(const tw_field* field, uint8_t* directions, size_t capacity, size_t* count) {
  return call([&] { deliver(TILEWAY_GIVEN(field).field.directions(), directions, capacity, count); });
}
