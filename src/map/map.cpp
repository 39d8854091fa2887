// Reading and editing a Map.
#include "tileway/map.hpp"

#include "core/errors.hpp"
#include "map/checks.hpp"
#include "map/map_state.hpp"
#include "tileway/limits.hpp"

namespace tileway {

using namespace detail;

namespace {

template <class Make>
Result<> change_layer(MapState& state, std::string_view name, Make change) {
  return state.edit([&](Ground& ground) -> Result<Rect> {
    Ground::Layer* const layer = ground.find_layer(name);
    if (layer == nullptr) return invalid("the map has no layer named \"" + std::string(name) + "\"");
    return change(ground, *layer);
  });
}

double cost_under_layers(const Ground& ground, CellId id) {
  return ground.is_covered(id) ? wall : ground.costs()[id];
}

template <class T, class Read>
Result<> read_cells(const MapState& state, std::span<T> values, Read read) {
  return guarded([&]() -> Result<> {
    const Ground& ground = state.ground();
    const Lattice& lattice = ground.lattice();
    TILEWAY_TRY(check_length(values.size(), lattice.width(), lattice.height(), "elements"));
    const auto lock = state.lock_for_reading();
    T* next = values.data();
    lattice.for_each_cell(lattice.bounds(), [&](CellId id) { *next++ = read(ground, id); });
    return {};
  });
}

}  // namespace

int Map::width() const {
  return state_->ground().lattice().width();
}
int Map::height() const {
  return state_->ground().lattice().height();
}
std::size_t Map::cell_count() const {
  return static_cast<std::size_t>(width()) * static_cast<std::size_t>(height());
}
Layout Map::layout() const {
  return state_->ground().lattice().shape().layout();
}
bool Map::contains(Cell cell) const {
  return state_->ground().lattice().bounds().contains(cell);
}

double Map::cost(Cell cell) const {
  if (!contains(cell)) return wall;
  const auto lock = state_->lock_for_reading();
  return cost_under_layers(state_->ground(), state_->ground().lattice().id(cell));
}

Terrain Map::terrain(Cell cell) const {
  if (!contains(cell)) return no_terrain;
  const auto lock = state_->lock_for_reading();
  return state_->ground().terrain(state_->ground().lattice().id(cell));
}

Result<> Map::copy_costs(std::span<double> costs) const {
  return read_cells(*state_, costs,
                    [](const Ground& ground, CellId id) { return cost_under_layers(ground, id); });
}

Result<> Map::copy_terrains(std::span<Terrain> terrains) const {
  return read_cells(*state_, terrains, [](const Ground& ground, CellId id) { return ground.terrain(id); });
}

Result<CostTable> Map::terrain_costs() const {
  const auto lock = state_->lock_for_reading();
  return guarded([&]() -> Result<CostTable> { return state_->ground().terrain_costs(); });
}

std::uint64_t Map::revision() const {
  const auto lock = state_->lock_for_reading();
  return state_->revision();
}

std::size_t Map::memory_bytes() const {
  const auto lock = state_->lock_for_reading();
  return state_->memory_bytes();
}

Result<> Map::set_cost(Rect area, double cost) {
  return state_->edit([&](Ground& ground) -> Result<Change> {
    TILEWAY_TRY(check_area(ground.lattice(), area));
    if (!is_cost(cost)) return bad_cost(cost, "the edit at " + to_text(Cell{area.x, area.y}));
    return ground.paint(area, no_terrain, without_sign(cost));
  });
}

Result<> Map::set_terrain(Rect area, Terrain terrain) {
  return state_->edit([&](Ground& ground) -> Result<Change> {
    TILEWAY_TRY(check_area(ground.lattice(), area));
    const auto entry = ground.terrain_costs().find(terrain);
    if (entry == ground.terrain_costs().end()) {
      return invalid("the map has no cost for " + terrain_name(terrain) + "; set the terrain's cost first");
    }
    return ground.paint(area, terrain, entry->second);
  });
}

Result<> Map::set_terrain_cost(Terrain terrain, double cost) {
  return state_->edit([&](Ground& ground) -> Result<Rect> {
    TILEWAY_TRY(check_terrain_cost(terrain, cost));
    return ground.set_terrain_cost(terrain, without_sign(cost));
  });
}

Result<> Map::set_thin_wall(Cell cell, Direction side, bool present) {
  return state_->edit([&](Ground& ground) -> Result<Rect> {
    TILEWAY_TRY(check_cell(ground.lattice(), cell, "cell"));
    if (!is_among(side, ground.lattice().shape().side_steps())) {
      return invalid("this map's cells have no side toward " + std::string(name(side, layout())));
    }
    state_->make_room_for_barriers();
    return ground.barriers().set_thin_wall(cell, static_cast<Dir>(side), present);
  });
}

bool Map::has_thin_wall(Cell cell, Direction side) const {
  if (!contains(cell)) return false;
  const auto lock = state_->lock_for_reading();
  const Ground& ground = state_->ground();
  return is_among(side, ground.barriers().thin_walls(ground.lattice().id(cell)));
}

Result<> Map::set_one_way(Rect area, std::optional<Direction> flow) {
  return state_->edit([&](Ground& ground) -> Result<Rect> {
    TILEWAY_TRY(check_area(ground.lattice(), area));
    if (flow && !is_among(*flow, all_directions)) return invalid("the flow is not a direction");
    state_->make_room_for_barriers();
    return ground.barriers().set_one_way(area, flow);
  });
}

std::optional<Direction> Map::one_way(Cell cell) const {
  if (!contains(cell)) return std::nullopt;
  const auto lock = state_->lock_for_reading();
  return state_->ground().barriers().one_way(state_->ground().lattice().id(cell));
}

Result<> Map::add_layer(std::string_view name, std::span<const std::uint8_t> open) {
  return state_->edit([&](Ground& ground) -> Result<Rect> {
    if (!open.empty()) TILEWAY_TRY(check_length(open.size(), width(), height(), "cells in a layer"));
    if (ground.find_layer(name) != nullptr) {
      return invalid("the map already has a layer named \"" + std::string(name) + "\"");
    }
    if (std::ssize(ground.layers()) == limits::layers) {
      return Error{ErrorCode::too_large,
                   "a map can have at most " + std::to_string(limits::layers) + " layers"};
    }
    return ground.add_layer(name, open);
  });
}

Result<> Map::edit_layer(std::string_view name, Rect area, bool open) {
  return change_layer(*state_, name, [&](Ground& ground, Ground::Layer& layer) -> Result<Rect> {
    TILEWAY_TRY(check_area(ground.lattice(), area));
    return ground.edit_layer(layer, area, open);
  });
}

Result<> Map::enable_layer(std::string_view name, bool enabled) {
  return change_layer(*state_, name, [&](Ground& ground, Ground::Layer& layer) {
    return ground.enable_layer(layer, enabled);
  });
}

Result<> Map::remove_layer(std::string_view name) {
  return change_layer(*state_, name,
                      [](Ground& ground, Ground::Layer& layer) { return ground.remove_layer(layer); });
}

Result<std::vector<std::string>> Map::layer_names() const {
  const auto lock = state_->lock_for_reading();
  return guarded([&]() -> Result<std::vector<std::string>> {
    std::vector<std::string> names;
    for (const Ground::Layer& layer : state_->ground().layers()) names.push_back(layer.name);
    return names;
  });
}

}  // namespace tileway
