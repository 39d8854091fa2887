// Distance and flow fields: one search that serves any number of units.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tileway/costs.hpp"
#include "tileway/geometry.hpp"

namespace tileway {

namespace detail {
class Floods;
}

/// A goal or source of a field. A lower value, which may be negative, draws from further away.
struct Seed {
  Cell cell;
  double value = 0;
};

/// A snapshot, which later edits and queries leave alone.
class Field {
 public:
  /// In directions(), for a cell at which the flow ends or that has no value.
  static constexpr std::uint8_t no_direction = 8;

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// `wall` where no path links the cell to a seed, and off the map.
  [[nodiscard]] double value(Cell cell) const;
  /// Which way the cell's seed lies: the step to take in a field toward seeds, or the way back in one from
  /// them.
  [[nodiscard]] std::optional<Direction> direction(Cell cell) const;
  /// Where direction() leads, or the cell itself if it has none.
  [[nodiscard]] Cell next(Cell cell) const;

  /// Row by row.
  [[nodiscard]] std::span<const double> values() const { return values_; }
  /// Row by row: the number of a Direction, or `no_direction`.
  [[nodiscard]] std::span<const std::uint8_t> directions() const { return directions_; }

 private:
  friend class detail::Floods;
  [[nodiscard]] std::optional<std::size_t> index(Cell cell) const {
    if (!Rect(0, 0, width_, height_).contains(cell)) return std::nullopt;
    return (static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_)) +
           static_cast<std::size_t>(cell.x);
  }

  int width_ = 0;
  int height_ = 0;
  Layout layout_ = Layout::square;
  std::vector<double> values_;
  std::vector<std::uint8_t> directions_;
};

}  // namespace tileway
