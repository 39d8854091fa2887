// The shared, editable map.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/costs.hpp"
#include "tileway/geometry.hpp"
#include "tileway/result.hpp"

namespace tileway {

namespace detail {
class MapState;
}

/// A grid of cells, each with a terrain or a cost of its own, under any number of layers.
///
/// A Map is a handle: copies refer to the same cells, which live as long as any handle or planner does.
/// Every member may be called from any thread. An edit waits for the queries in progress, repairs what
/// planners need around the changed cells, and either happens whole or not at all.
///
/// Arrays are row by row from the top: cell (x, y) is element `y * width + x`.
class Map {
 public:
  static Result<Map> filled(int width, int height, double cost = 1, Layout layout = Layout::square);
  static Result<Map> from_costs(int width, int height, std::span<const double> costs,
                                Zero zero = Zero::refuse, Layout layout = Layout::square);
  static Result<Map> from_costs(int width, int height, std::span<const float> costs, Zero zero = Zero::refuse,
                                Layout layout = Layout::square);
  static Result<Map> from_costs(int width, int height, std::span<const std::uint8_t> costs,
                                Zero zero = Zero::refuse, Layout layout = Layout::square);
  /// `costs` must name every code in `terrain`.
  static Result<Map> from_terrain(int width, int height, std::span<const Terrain> terrain,
                                  const CostTable& costs, Layout layout = Layout::square);
  /// Each byte of each row is a terrain code.
  static Result<Map> from_rows(const std::vector<std::string>& rows,
                               const CostTable& costs = floor_and_walls(), Layout layout = Layout::square);
  static CostTable floor_and_walls() { return {{'.', 1}, {'#', wall}}; }

  // There are no moves, so no handle is ever empty.
  Map(const Map&) = default;
  Map& operator=(const Map&) = default;
  ~Map() = default;

  /// A separate map with the same cells, barriers and layers.
  [[nodiscard]] Result<Map> clone() const;

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  [[nodiscard]] std::size_t cell_count() const;
  [[nodiscard]] Layout layout() const;
  [[nodiscard]] bool contains(Cell cell) const;
  /// The cost of entering a cell: `wall` if it is one, is blocked by a layer or is off the map.
  [[nodiscard]] double cost(Cell cell) const;
  /// `no_terrain` for a cell that has a cost of its own or is off the map.
  [[nodiscard]] Terrain terrain(Cell cell) const;
  /// Write cost() or terrain() of every cell, as they are at one moment.
  Result<> copy_costs(std::span<double> costs) const;
  Result<> copy_terrains(std::span<Terrain> terrains) const;
  [[nodiscard]] Result<CostTable> terrain_costs() const;
  /// Grows with every edit that changes a cell, a barrier or what the enabled layers block.
  [[nodiscard]] std::uint64_t revision() const;
  /// The heap memory of the map and of what it keeps for each kind of mover in use.
  [[nodiscard]] std::size_t memory_bytes() const;

  /// Gives the cells a cost of their own, which is the same for every mover.
  Result<> set_cost(Rect area, double cost);
  Result<> set_terrain(Rect area, Terrain terrain);
  /// Adds a terrain to the cost table, or reprices it all over the map.
  Result<> set_terrain_cost(Terrain terrain, double cost);

  // Barriers stop steps across the sides of cells. A diagonal step counts as going round its corner by two
  // such steps, and the corner rule says how many of the two ways round must be free.

  /// Puts up or takes down a wall on one side of a cell. It stops steps in both directions.
  Result<> set_thin_wall(Cell cell, Direction side, bool present = true);
  [[nodiscard]] bool has_thin_wall(Cell cell, Direction side) const;
  /// No step into or out of these cells may go against `flow`. Without a direction they are two-way again.
  Result<> set_one_way(Rect area, std::optional<Direction> flow);
  [[nodiscard]] std::optional<Direction> one_way(Cell cell) const;

  // A layer is a named mask. A cell is open only if it is open on the map and in every enabled layer.

  /// In `open`, 0 blocks. Without it the layer starts all open.
  Result<> add_layer(std::string_view name, std::span<const std::uint8_t> open = {});
  Result<> edit_layer(std::string_view name, Rect area, bool open);
  Result<> enable_layer(std::string_view name, bool enabled);
  Result<> remove_layer(std::string_view name);
  [[nodiscard]] Result<std::vector<std::string>> layer_names() const;

 private:
  friend class detail::MapState;
  explicit Map(std::shared_ptr<detail::MapState> state) : state_(std::move(state)) {}

  std::shared_ptr<detail::MapState> state_;
};

}  // namespace tileway
