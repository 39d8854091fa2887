// The cells that matter to one query and that the shared grid knows nothing of.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"
#include "map/line_board.hpp"

namespace tileway::detail {

/// A jump stops at every marked cell. To find them without looking at each cell, the marks of each row and
/// column are summed up by their first and last.
class Marks {
 public:
  static constexpr unsigned goal = 1;
  static constexpr unsigned no_stop = 2;
  static constexpr unsigned blocked = 4;
  /// Next to a blocked cell, where jumps give way to single steps.
  static constexpr unsigned detour = 8;

  explicit Marks(const Lattice& lattice);

  void add(CellId id, unsigned kinds) {
    if (kinds_[id] == 0) marked_.push_back(id);
    kinds_[id] |= static_cast<std::uint8_t>(kinds);
  }
  /// Takes moves from a cell, and marks it as a detour.
  void forbid(CellId id, DirSet moves) {
    if (forbidden_.empty()) forbidden_ = ZeroedArray<std::uint8_t>(lattice_.size());
    add(id, detour);
    forbidden_[id] |= static_cast<std::uint8_t>(moves);
    any_forbidden_ = true;
  }
  /// In time proportional to the marks.
  void clear();

  [[nodiscard]] bool empty() const { return marked_.empty(); }
  [[nodiscard]] unsigned at(CellId id) const { return kinds_[id]; }
  /// For each cell, or null if no cell has lost a move.
  [[nodiscard]] const std::uint8_t* forbidden() const { return any_forbidden_ ? forbidden_.data() : nullptr; }

  /// Call it after the last add(), and before the three below. A search that takes single steps needs none.
  void sum_up_lines();
  /// The straight directions in which some mark lies ahead.
  [[nodiscard]] DirSet directions_ahead(Cell from) const {
    const Span row = rows_[static_cast<std::size_t>(from.y)];
    const Span column = columns_[static_cast<std::size_t>(from.x)];
    return (row.last > from.x ? bit(right) : 0) | (row.first < from.x ? bit(left) : 0) |
           (column.last > from.y ? bit(down) : 0) | (column.first < from.y ? bit(up) : 0);
  }
  /// The steps to the next mark in one of directions_ahead(), or more than `most` if it is further.
  [[nodiscard]] int steps_to_next(Cell from, Dir ray, int most) const;
  /// For each of the next 28 cells of a sweep, two bits: whether the lines of its two rays hold any mark.
  [[nodiscard]] std::uint64_t lines_crossed(Cell from, Dir sweep, std::array<std::uint8_t, 2> sides) const {
    const auto crossed = [&](Dir ray) {
      if (step_y[ray] == 0)
        return lines_[step_y[sweep] > 0 ? down : up].window(position(from, step_y[sweep] > 0 ? down : up) +
                                                            2);
      return lines_[step_x[sweep] > 0 ? right : left].window(
          position(from, step_x[sweep] > 0 ? right : left) + 2);
    };
    return crossed(sides[0]) | (crossed(sides[1]) << 1U);
  }

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  struct Span {
    int first = std::numeric_limits<int>::max();
    int last = -1;
  };

  /// Of the row or column that a walk in that direction crosses at this cell.
  [[nodiscard]] std::uint32_t position(Cell cell, Dir walk) const {
    const std::array<int, 4> along = {cell.x, cell.y, lattice_.width() - cell.x, lattice_.height() - cell.y};
    return 2 * static_cast<std::uint32_t>(along[walk]);
  }

  Lattice lattice_;
  ZeroedArray<std::uint8_t> kinds_;
  ZeroedArray<std::uint8_t> forbidden_;
  bool any_forbidden_ = false;
  std::vector<CellId> marked_;
  std::size_t summed_up_ = 0;  // of marked_
  std::vector<Span> rows_;
  std::vector<Span> columns_;
  std::array<Bits, 4> lines_;  // which rows or columns hold a mark, in the order of each straight walk
};

}  // namespace tileway::detail
