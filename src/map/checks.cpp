#include "map/checks.hpp"

#include <limits>

#include "core/errors.hpp"
#include "tileway/limits.hpp"

namespace tileway::detail {
namespace {

std::string size_text(int width, int height) {
  return std::to_string(width) + "x" + std::to_string(height);
}

std::string extent_text(const Lattice& lattice) {
  return "the " + size_text(lattice.width(), lattice.height()) + " map: x is the column, from 0 to " +
         std::to_string(lattice.width() - 1) + ", and y the row, from 0 to " +
         std::to_string(lattice.height() - 1);
}

constexpr double largest = std::numeric_limits<double>::max();

bool within(double value, double low, double high) {
  return value >= low && value <= high;
}

Result<> check_body(const Mover& mover, Layout layout) {
  const auto [distance, cost] = mover.clearance;
  if (mover.size < 1) return invalid("a unit's size must be at least 1, not " + std::to_string(mover.size));
  if (!within(mover.radius, 0, largest) || !within(distance, 0, largest) || !within(cost, 0, largest)) {
    return invalid(
        "a unit's radius, and the distance and cost of its clearance, must be finite numbers from 0 up");
  }
  if (mover.size > limits::unit_extent || mover.radius + distance > limits::unit_extent) {
    return Error{ErrorCode::too_large,
                 "a unit's size, and its radius with its clearance distance, can be at most " +
                     std::to_string(limits::unit_extent) + " cells"};
  }
  if (cost > 0 && distance == 0) return invalid("a clearance cost needs a clearance distance above 0");
  const bool round = mover.radius > 0 || cost > 0;
  if (round && mover.size > 1)
    return invalid("a unit has either a size, or a radius and clearance, but not both");
  if ((round || mover.size > 1) && layout != Layout::square) {
    return invalid("a unit's size, radius and clearance need a map of squares");
  }
  return {};
}

}  // namespace

Error bad_cost(double cost, const std::string& what) {
  return invalid(what + " has cost " + to_text(cost) +
                 "; a cost is a number from 0 up, or wall (infinity) to block");
}

std::string terrain_name(Terrain terrain) {
  const bool printable = terrain > ' ' && terrain <= '~';
  return "terrain " + std::to_string(terrain) +
         (printable ? std::string(" ('") + static_cast<char>(terrain) + "')" : "");
}

Result<> check_size(int width, int height) {
  if (width < 1 || height < 1) return invalid("a map of " + size_text(width, height) + " has no cells");
  if (width > limits::map_side || height > limits::map_side ||
      std::int64_t{width} * height > limits::map_cells) {
    return Error{ErrorCode::too_large, "a map of " + size_text(width, height) +
                                           " is too large: the limits are " +
                                           std::to_string(limits::map_side) + " a side and " +
                                           std::to_string(limits::map_cells) + " cells"};
  }
  return {};
}

Result<> check_length(std::size_t length, int width, int height, std::string_view what) {
  TILEWAY_TRY(check_size(width, height));
  const auto needed = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  if (length == needed) return {};
  return invalid("a " + size_text(width, height) + " map needs " + std::to_string(needed) + " " +
                 std::string(what) + ", not " + std::to_string(length));
}

Result<> check_terrain_cost(Terrain terrain, double cost) {
  if (terrain == no_terrain) return invalid("terrain codes go up to " + std::to_string(no_terrain - 1));
  if (!is_cost(cost)) return bad_cost(cost, terrain_name(terrain));
  return {};
}

Result<> check_not_meant_as_digit(Terrain terrain, const CostTable& map_costs) {
  const auto digit = static_cast<Terrain>('0' + terrain);
  // A map with a code below 10 was not made from text, and its 53 is a number.
  if (terrain > 9 || !map_costs.contains(digit) || map_costs.begin()->first <= 9) return {};
  return invalid("the map has no " + terrain_name(terrain) + ", but has " + terrain_name(digit) +
                 "; name that one, or give the map a cost for both");
}

Error off_map(const Lattice& lattice, Cell cell, std::string_view what) {
  return {ErrorCode::off_map, std::string(what) + " " + to_text(cell) + " is off " + extent_text(lattice)};
}

Result<> check_area(const Lattice& lattice, Rect area) {
  if (area.width == 1 && area.height == 1) return check_cell(lattice, {area.x, area.y}, "cell");
  const auto described = [area] {
    return "the " + size_text(area.width, area.height) + " rectangle at " + to_text(Cell{area.x, area.y});
  };
  if (area.width < 0 || area.height < 0) return invalid(described() + " has a negative size");
  if (area.x < 0 || area.y < 0 || area.width > lattice.width() - area.x ||
      area.height > lattice.height() - area.y) {
    return Error{ErrorCode::off_map, described() + " reaches off " + extent_text(lattice)};
  }
  return {};
}

Result<> check_threads(int threads) {
  if (threads >= 0 && threads <= limits::threads) return {};
  return Error{threads < 0 ? ErrorCode::invalid_argument : ErrorCode::too_large,
               "the number of threads must be from 1 to " + std::to_string(limits::threads) +
                   ", or 0 for one on each core, not " + std::to_string(threads)};
}

Result<> check_layout(Layout layout) {
  if (layout > Layout::staggered_even_columns) return invalid("there is no such layout");
  return {};
}

Result<> check_mover(const Mover& mover, Layout layout) {
  for (const auto& [terrain, cost] : mover.costs) TILEWAY_TRY(check_terrain_cost(terrain, cost));
  TILEWAY_TRY(check_body(mover, layout));
  if (mover.moves != Moves::four && mover.moves != Moves::eight) return invalid("moves must be 4 or 8");
  if (mover.corners > Corners::always) return invalid("corners must be never, one or always");
  if (!within(mover.diagonal, 1, 2)) {
    return invalid("the length of a diagonal must be from 1 to 2, not " + to_text(mover.diagonal));
  }
  if (!within(mover.turns.cost, 0, largest)) {
    return invalid("the turn cost must be a finite number from 0 up, not " + to_text(mover.turns.cost));
  }
  if (!within(mover.turns.straight_factor, 0, 1) || mover.turns.straight_factor == 0) {
    return invalid("the straight factor must be above 0 and at most 1, not " +
                   to_text(mover.turns.straight_factor));
  }
  return {};
}

}  // namespace tileway::detail
