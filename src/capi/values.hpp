// Plain values, between their C and C++ forms.
#pragma once

#include <optional>
#include <span>

#include "capi/boundary.hpp"
#include "tileway/mover.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"

#define TILEWAY_GIVEN_CELLS(pointer, count) ::tileway::capi::from_c(TILEWAY_GIVEN_ARRAY(pointer, count))

namespace tileway::capi {

inline Cell from_c(tw_cell cell) {
  return {cell.x, cell.y};
}
inline tw_cell to_c(Cell cell) {
  return {cell.x, cell.y};
}
inline Rect from_c(tw_rect area) {
  return {area.x, area.y, area.width, area.height};
}
inline std::span<const Cell> from_c(std::span<const tw_cell> cells) {
  static_assert(sizeof(Cell) == sizeof(tw_cell) && offsetof(Cell, y) == offsetof(tw_cell, y));
  return {reinterpret_cast<const Cell*>(cells.data()), cells.size()};
}
inline tw_direction to_c(std::optional<Direction> direction) {
  return direction ? static_cast<tw_direction>(*direction) : TW_NO_DIRECTION;
}

Layout layout_from_c(tw_layout layout);
Direction direction_from_c(tw_direction direction);
std::optional<Direction> any_direction_from_c(tw_direction direction);
Terrain terrain_from_c(std::int32_t terrain);

CostTable from_c(std::span<const tw_terrain_cost> costs);
std::vector<tw_terrain_cost> to_c(const CostTable& costs);

Mover from_c(const tw_mover* mover);
/// It points into `costs`.
tw_mover to_c(const Mover& mover, std::span<const tw_terrain_cost> costs);

// These two reuse the memory of what they fill.
void read(const tw_occupied& from, Occupied& occupied);
void read(const tw_query* from, Query& query);

Path from_c(const tw_path* path);
void deliver_cells(std::span<const Cell> cells, tw_cell* buffer, std::size_t capacity, std::size_t* count);
void deliver_path(const Path& from, tw_path* path);

}  // namespace tileway::capi
