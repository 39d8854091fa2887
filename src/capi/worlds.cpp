// Worlds and their routes.
#include "capi/handles.hpp"
#include "capi/travel_values.hpp"

using namespace tileway;
using namespace tileway::capi;

struct tw_route {  // NOLINT(readability-identifier-naming): the C header names it
  Route route;
};

tw_error tw_world_create(const tw_mover* mover, tw_world** world) {
  return make(world, [&] { return value_of(World::create(from_c(mover))); });
}

void tw_world_destroy(tw_world* world) {
  delete world;
}

tw_error tw_world_add_map(tw_world* world, const char* name, const tw_map* map, int32_t* number) {
  int32_t unwanted = 0;
  return answer(number != nullptr ? number : &unwanted, [&] {
    return value_of(TILEWAY_GIVEN(world).world.add_map(TILEWAY_GIVEN_TEXT(name), TILEWAY_GIVEN(map).map));
  });
}

tw_error tw_world_add_portal(tw_world* world, const tw_portal* portal, int32_t* number) {
  int32_t unwanted = 0;
  return answer(number != nullptr ? number : &unwanted, [&] {
    const auto [from, to, cost, one_way] = TILEWAY_GIVEN(portal);
    return value_of(TILEWAY_GIVEN(world).world.add_portal({from_c(from), from_c(to), cost, one_way}));
  });
}

tw_error tw_world_use_index(tw_world* world, int32_t map, const tw_index* index) {
  return call([&] { check(TILEWAY_GIVEN(world).world.use_index(map, TILEWAY_GIVEN(index).index)); });
}

int32_t tw_world_map_count(const tw_world* world) {
  return world != nullptr ? world->world.map_count() : 0;
}

int32_t tw_world_map_named(const tw_world* world, const char* name) {
  return answer_or<int32_t>(TW_NONE, [&] {
    return TILEWAY_GIVEN(world).world.map_named(TILEWAY_GIVEN_TEXT(name)).value_or(TW_NONE);
  });
}

tw_error tw_world_map_name(const tw_world* world, int32_t number, char* name, size_t capacity,
                           size_t* count) {
  return call(
      [&] { deliver(value_of(TILEWAY_GIVEN(world).world.map_name(number)) + '\0', name, capacity, count); });
}

tw_error tw_world_map(const tw_world* world, int32_t number, tw_map** map) {
  return make(map, [&] { return value_of(TILEWAY_GIVEN(world).world.map(number)); });
}

tw_error tw_world_portals(const tw_world* world, tw_portal* portals, size_t capacity, size_t* count) {
  return call([&] {
    deliver(value_of(TILEWAY_GIVEN(world).world.portals()), portals, capacity, count,
            [](const Portal& portal) {
              return tw_portal{to_c(portal.from), to_c(portal.to), portal.cost, portal.one_way};
            });
  });
}

uint64_t tw_world_revision(const tw_world* world) {
  return world != nullptr ? world->world.revision() : 0;
}

tw_error tw_world_route(const tw_world* world, tw_place from, tw_place to, tw_route** route) {
  return make(route, [&] { return value_of(TILEWAY_GIVEN(world).world.route(from_c(from), from_c(to))); });
}

void tw_route_destroy(tw_route* route) {
  delete route;
}

tw_status tw_route_status(const tw_route* route) {
  return route != nullptr ? static_cast<tw_status>(route->route.status) : TW_UNREACHABLE;
}

double tw_route_cost(const tw_route* route) {
  return route != nullptr ? route->route.cost : wall;
}

tw_error tw_route_moves(const tw_route* route, tw_move* moves, size_t capacity, size_t* count) {
  return call([&] { deliver(TILEWAY_GIVEN(route).route.moves, moves, capacity, count, move_to_c); });
}
