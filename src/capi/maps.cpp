// Making, reading and editing maps.
#include "capi/handles.hpp"

using namespace tileway;
using namespace tileway::capi;

namespace {

template <class Number>
tw_error make_from_costs(int32_t width, int32_t height, const Number* costs, size_t count, tw_zero zero,
                         tw_layout layout, tw_map** map) {
  return make(map, [&] {
    return value_of(Map::from_costs(width, height, TILEWAY_GIVEN_ARRAY(costs, count),
                                    enumerator(zero, Zero::is_free, "meaning of zero"),
                                    layout_from_c(layout)));
  });
}

}  // namespace

tw_error tw_map_filled(int32_t width, int32_t height, double cost, tw_layout layout, tw_map** map) {
  return make(map, [&] { return value_of(Map::filled(width, height, cost, layout_from_c(layout))); });
}

tw_error tw_map_from_costs(int32_t width, int32_t height, const double* costs, size_t count, tw_zero zero,
                           tw_layout layout, tw_map** map) {
  return make_from_costs(width, height, costs, count, zero, layout, map);
}

tw_error tw_map_from_float_costs(int32_t width, int32_t height, const float* costs, size_t count,
                                 tw_zero zero, tw_layout layout, tw_map** map) {
  return make_from_costs(width, height, costs, count, zero, layout, map);
}

tw_error tw_map_from_byte_costs(int32_t width, int32_t height, const uint8_t* costs, size_t count,
                                tw_zero zero, tw_layout layout, tw_map** map) {
  return make_from_costs(width, height, costs, count, zero, layout, map);
}

tw_error tw_map_from_terrain(int32_t width, int32_t height, const uint16_t* terrain, size_t count,
                             const tw_terrain_cost* costs, size_t cost_count, tw_layout layout,
                             tw_map** map) {
  return make(map, [&] {
    return value_of(Map::from_terrain(width, height, TILEWAY_GIVEN_ARRAY(terrain, count),
                                      from_c(TILEWAY_GIVEN_ARRAY(costs, cost_count)), layout_from_c(layout)));
  });
}

tw_error tw_map_from_rows(const char* const* rows, size_t row_count, const tw_terrain_cost* costs,
                          size_t cost_count, tw_layout layout, tw_map** map) {
  return make(map, [&] {
    std::vector<std::string> lines;
    for (const char* const row : TILEWAY_GIVEN_ARRAY(rows, row_count))
      lines.emplace_back(TILEWAY_GIVEN_TEXT(row));
    const CostTable table = from_c(TILEWAY_GIVEN_ARRAY(costs, cost_count));
    return value_of(
        Map::from_rows(lines, costs == nullptr ? Map::floor_and_walls() : table, layout_from_c(layout)));
  });
}

tw_error tw_map_clone(const tw_map* map, tw_map** clone) {
  return make(clone, [&] { return value_of(TILEWAY_GIVEN(map).map.clone()); });
}

void tw_map_destroy(tw_map* map) {
  delete map;
}

int32_t tw_map_width(const tw_map* map) {
  return map != nullptr ? map->map.width() : 0;
}

int32_t tw_map_height(const tw_map* map) {
  return map != nullptr ? map->map.height() : 0;
}

tw_layout tw_map_layout(const tw_map* map) {
  return map != nullptr ? static_cast<tw_layout>(map->map.layout()) : TW_SQUARE;
}

double tw_map_cost(const tw_map* map, tw_cell cell) {
  return map != nullptr ? map->map.cost(from_c(cell)) : wall;
}

int32_t tw_map_terrain(const tw_map* map, tw_cell cell) {
  return map != nullptr ? map->map.terrain(from_c(cell)) : no_terrain;
}

tw_error tw_map_costs(const tw_map* map, double* costs, size_t capacity, size_t* count) {
  return call([&] {
    const Map& whole = TILEWAY_GIVEN(map).map;
    if (has_room(costs, capacity, count, whole.cell_count())) check(whole.copy_costs({costs, *count}));
  });
}

tw_error tw_map_terrains(const tw_map* map, uint16_t* terrains, size_t capacity, size_t* count) {
  return call([&] {
    const Map& whole = TILEWAY_GIVEN(map).map;
    if (has_room(terrains, capacity, count, whole.cell_count()))
      check(whole.copy_terrains({terrains, *count}));
  });
}

tw_error tw_map_terrain_costs(const tw_map* map, tw_terrain_cost* costs, size_t capacity, size_t* count) {
  return call(
      [&] { deliver(to_c(value_of(TILEWAY_GIVEN(map).map.terrain_costs())), costs, capacity, count); });
}

uint64_t tw_map_revision(const tw_map* map) {
  return map != nullptr ? map->map.revision() : 0;
}

size_t tw_map_memory_bytes(const tw_map* map) {
  return map != nullptr ? map->map.memory_bytes() : 0;
}

tw_error tw_map_set_cost(tw_map* map, tw_rect area, double cost) {
  return call([&] { check(TILEWAY_GIVEN(map).map.set_cost(from_c(area), cost)); });
}

tw_error tw_map_set_terrain(tw_map* map, tw_rect area, int32_t terrain) {
  return call([&] { check(TILEWAY_GIVEN(map).map.set_terrain(from_c(area), terrain_from_c(terrain))); });
}

tw_error tw_map_set_terrain_cost(tw_map* map, int32_t terrain, double cost) {
  return call([&] { check(TILEWAY_GIVEN(map).map.set_terrain_cost(terrain_from_c(terrain), cost)); });
}

tw_error tw_map_set_thin_wall(tw_map* map, tw_cell cell, tw_direction side, bool present) {
  return call(
      [&] { check(TILEWAY_GIVEN(map).map.set_thin_wall(from_c(cell), direction_from_c(side), present)); });
}

bool tw_map_has_thin_wall(const tw_map* map, tw_cell cell, tw_direction side) {
  return answer_or(
      false, [&] { return TILEWAY_GIVEN(map).map.has_thin_wall(from_c(cell), direction_from_c(side)); });
}

tw_error tw_map_set_one_way(tw_map* map, tw_rect area, tw_direction flow) {
  return call([&] { check(TILEWAY_GIVEN(map).map.set_one_way(from_c(area), any_direction_from_c(flow))); });
}

tw_direction tw_map_one_way(const tw_map* map, tw_cell cell) {
  return map != nullptr ? to_c(map->map.one_way(from_c(cell))) : TW_NO_DIRECTION;
}

tw_error tw_map_add_layer(tw_map* map, const char* name, const uint8_t* open, size_t count) {
  return call([&] {
    check(TILEWAY_GIVEN(map).map.add_layer(TILEWAY_GIVEN_TEXT(name), TILEWAY_GIVEN_ARRAY(open, count)));
  });
}

tw_error tw_map_edit_layer(tw_map* map, const char* name, tw_rect area, bool open) {
  return call(
      [&] { check(TILEWAY_GIVEN(map).map.edit_layer(TILEWAY_GIVEN_TEXT(name), from_c(area), open)); });
}

tw_error tw_map_enable_layer(tw_map* map, const char* name, bool enabled) {
  return call([&] { check(TILEWAY_GIVEN(map).map.enable_layer(TILEWAY_GIVEN_TEXT(name), enabled)); });
}

tw_error tw_map_remove_layer(tw_map* map, const char* name) {
  return call([&] { check(TILEWAY_GIVEN(map).map.remove_layer(TILEWAY_GIVEN_TEXT(name))); });
}

tw_error tw_map_layer_names(const tw_map* map, char* names, size_t capacity, size_t* count) {
  return call([&] {
    std::string joined;
    for (const std::string& name : value_of(TILEWAY_GIVEN(map).map.layer_names())) joined += name + '\0';
    deliver(joined, names, capacity, count);
  });
}
