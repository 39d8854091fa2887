// How cells are numbered.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/directions.hpp"
#include "core/layout.hpp"
#include "tileway/geometry.hpp"

namespace tileway::detail {

/// A cell's place in the per-cell arrays. The limits keep it below 2^29, which leaves room for a direction.
using CellId = std::uint32_t;

/// The overlap of two rectangles; its width or height is 0 if there is none.
constexpr Rect overlap(Rect a, Rect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::max(0, std::min(a.x + a.width, b.x + b.width) - x),
          std::max(0, std::min(a.y + a.height, b.y + b.height) - y)};
}
constexpr bool is_empty(Rect area) {
  return area.width == 0 || area.height == 0;
}
constexpr Rect grown(Rect area, int margin) {
  return {area.x - margin, area.y - margin, area.width + (2 * margin), area.height + (2 * margin)};
}
/// The smallest rectangle that holds both.
constexpr Rect hull(Rect a, Rect b) {
  if (is_empty(a) || is_empty(b)) return is_empty(a) ? b : a;
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y};
}

/// Numbers the cells row by row inside a border of walls, so that a step is an addition and needs no bounds
/// check.
class Lattice {
 public:
  using Offsets = std::array<std::ptrdiff_t, 8>;

  Lattice(int width, int height, Layout layout = Layout::square)
      : width_(width),
        height_(height),
        shape_(layout),
        border_(shape_.is_staggered() ? 2 : 1),
        stride_(static_cast<CellId>(width + (2 * border_))),
        shift_(29 + static_cast<unsigned>(std::bit_width(stride_))),
        reciprocal_(((std::uint64_t{1} << shift_) / stride_) + 1) {
    for (const Cell from : {Cell{0, 0}, Cell{1, 1}}) {
      for (DirSet rest = shape_.steps(); rest != 0; rest &= rest - 1) {
        const Cell to = shape_.after(from, first_of(rest));
        offsets_[shape_.shift(from)][first_of(rest)] =
            (std::ptrdiff_t{to.y - from.y} * static_cast<int>(stride_)) + (to.x - from.x);
      }
    }
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
  [[nodiscard]] Shape shape() const { return shape_; }
  /// The most rows or columns that one step crosses.
  [[nodiscard]] int border() const { return border_; }
  [[nodiscard]] CellId stride() const { return stride_; }
  /// The length of a per-cell array, border included.
  [[nodiscard]] std::size_t size() const {
    return std::size_t{stride_} * static_cast<CellId>(height_ + (2 * border_));
  }
  /// The same with room to read past the end: eight diagonal steps and `spare_cells`.
  [[nodiscard]] std::size_t padded_size() const {
    return size() + (std::size_t{8} * (stride_ + 1)) + spare_cells;
  }
  static constexpr std::size_t spare_cells = 64;
  /// An area with a margin, as far as that is on the map.
  [[nodiscard]] Rect around(Rect area, int margin) const { return overlap(grown(area, margin), bounds()); }

  /// Also takes the cells of the border.
  [[nodiscard]] CellId id(Cell cell) const {
    return (static_cast<CellId>(cell.y + border_) * stride_) + static_cast<CellId>(cell.x + border_);
  }
  [[nodiscard]] Cell cell(CellId id) const {
    const auto row = static_cast<CellId>((id * reciprocal_) >> shift_);  // id / stride_, exactly
    return {static_cast<int>(id - (row * stride_)) - border_, static_cast<int>(row) - border_};
  }
  /// What each step from a cell adds to its id; 0 for a step that the layout lacks.
  [[nodiscard]] const Offsets& offsets(CellId id) const {
    return offsets_[shape_.is_square() ? 0 : shape_.shift(cell(id))];
  }
  [[nodiscard]] CellId neighbour(CellId id, Dir dir) const {
    return id + static_cast<CellId>(offsets(id)[dir]);
  }
  /// On squares, what a step from any cell adds to its id, modulo 2^32.
  [[nodiscard]] CellId offset(Dir dir) const { return static_cast<CellId>(offsets_[0][dir]); }

  /// Calls `visit(first, count)` for each row of an area.
  template <class Visit>
  void for_each_row(Rect area, Visit visit) const {
    for (int y = area.y; y < area.y + area.height; ++y)
      visit(id({area.x, y}), static_cast<CellId>(area.width));
  }
  template <class Visit>
  void for_each_cell(Rect area, Visit visit) const {
    for_each_row(area, [&](CellId first, CellId count) {
      for (std::size_t id = first; id < std::size_t{first} + count; ++id) visit(static_cast<CellId>(id));
    });
  }

 private:
  int width_;
  int height_;
  Shape shape_;
  int border_;
  CellId stride_;
  unsigned shift_;
  std::uint64_t reciprocal_;
  std::array<Offsets, 2> offsets_{};
};

}  // namespace tileway::detail
