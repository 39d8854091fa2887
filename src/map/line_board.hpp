// Bits for every cell, stored so that a walk in one direction reads consecutive bits.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/byte_lanes.hpp"
#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"

namespace tileway::detail {

class Bits {
 public:
  Bits() = default;
  explicit Bits(std::size_t count) : bytes_((count / 8) + 16) {}

  /// The bits from `position` on, of which the first 57 are good.
  [[nodiscard]] std::uint64_t window(std::uint32_t position) const {
    return load_lanes(&bytes_[position / 8]) >> (position % 8);
  }
  void set(std::uint32_t position, bool value) {
    std::uint8_t& byte = bytes_[position / 8];
    const unsigned mask = 1U << (position % 8);
    byte = static_cast<std::uint8_t>(value ? byte | mask : byte & ~mask);
  }
  [[nodiscard]] std::uint8_t* bytes() { return bytes_.data(); }
  [[nodiscard]] std::size_t memory_bytes() const { return bytes_.memory_bytes(); }

 private:
  ZeroedArray<std::uint8_t> bytes_;
};

/// Gives each cell a position, such that a step in one direction adds 1. Opposite directions have layouts
/// of their own so that every scan counts trailing zeros, which is fast on all processors.
///
/// Unless the direction is left or right, the layout is the transpose of the cells' array, cut into rows as
/// long as the step's offset. A diagonal that leaves the map on one side thus goes on from the other. The
/// border stops every scan before that, and the layout needs few more positions than there are cells.
class LineLayout {
 public:
  LineLayout() = default;
  LineLayout(const Lattice& lattice, Dir dir);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// Modulo this, a step in any direction adds a constant to a sweep position.
  [[nodiscard]] std::size_t period() const { return period_; }
  /// For a straight direction.
  [[nodiscard]] std::uint32_t straight_position(Cell cell) const {
    return origin_ + (static_cast<std::uint32_t>(cell.x) * per_x_) +
           (static_cast<std::uint32_t>(cell.y) * per_y_);
  }
  /// For any direction but left and right.
  [[nodiscard]] std::uint32_t sweep_position(Cell cell) const {
    const std::uint32_t position = row_origins_[static_cast<std::size_t>(cell.y + 1)] +
                                   (static_cast<std::uint32_t>(cell.x + 1) * per_x_);
    return position >= period_ ? position - period_ : position;
  }
  /// What a step adds to a straight position, modulo 2^32.
  [[nodiscard]] std::uint32_t straight_offset(Dir step) const {
    return (static_cast<std::uint32_t>(step_x[step]) * per_x_) +
           (static_cast<std::uint32_t>(step_y[step]) * per_y_);
  }

  // The arrays have the lattice's padded_size().

  /// Sets the bit of each cell that is a jump point for the direction, or has no move in it.
  void pack_stops(const std::uint8_t* jump_points, const std::uint8_t* moves, Bits& bits) const;
  /// Copies two bits of each cell's byte, for any direction but left and right.
  void pack_pairs(const std::uint8_t* cells, std::array<std::uint8_t, 2> which, Bits& bits) const;

  [[nodiscard]] std::size_t memory_bytes() const { return capacity_bytes(row_origins_); }

 private:
  /// `read(id)` gives the bits of eight cells.
  template <unsigned BitsPerCell, class Read>
  void transpose(Read read, Bits& bits) const;

  Dir dir_ = 0;
  std::uint32_t lines_ = 0;
  std::uint32_t length_ = 0;  // of a line, in cells
  std::uint32_t size_ = 0;
  std::uint32_t period_ = 0;
  std::uint32_t origin_ = 0;
  std::uint32_t per_x_ = 0;
  std::uint32_t per_y_ = 0;
  std::vector<std::uint32_t> row_origins_;
};

}  // namespace tileway::detail
