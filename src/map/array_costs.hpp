// Reading a caller's bare array of costs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>

#include "map/cost_range.hpp"
#include "map/ground.hpp"
#include "tileway/costs.hpp"
#include "tileway/result.hpp"

namespace tileway::detail {

/// The array has a number for each of its cells.
class ArrayCosts {
 public:
  using Numbers =
      std::variant<std::span<const double>, std::span<const float>, std::span<const std::uint8_t>>;

  ArrayCosts(int width, int height, Numbers numbers, Zero zero);

  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }

  /// Copies the cells from `origin` on into a ground with no terrain. After an error the ground must be
  /// filled again before it is used.
  Result<> fill(Ground& ground, Cell origin = {}) const;
  /// Checks every number.
  [[nodiscard]] Result<CostRange> range() const;

  // These trust that the numbers are costs.

  [[nodiscard]] double at(Cell cell) const {
    const double number = number_at(index(cell));
    return number == 0 ? for_zero_ : number;
  }
  /// Writes 0 for each wall and 1 for each other cell, along a row.
  void read_open(Cell first, std::size_t count, std::uint8_t* open) const;

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return (static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_)) +
           static_cast<std::size_t>(cell.x);
  }
  [[nodiscard]] double number_at(std::size_t index) const {
    return std::visit([index](auto numbers) -> double { return numbers[index]; }, numbers_);
  }
  Result<> copy(std::size_t first, std::size_t count, double* to) const;

  int width_;
  int height_;
  Numbers numbers_;
  double for_zero_;
};

}  // namespace tileway::detail
