// What lets a jump search cross open ground without looking at its cells.
#pragma once

#include <array>
#include <cstdint>

#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"
#include "map/jump_rules.hpp"
#include "map/line_board.hpp"

namespace tileway::detail {

/// A cell is a *jump point* for a direction if a wall forces a move there, or if it is *rough*: next to a
/// cell of another cost or with a barrier. A ray is *live* if it meets a jump point before it meets a wall.
///
/// A scan reads one word to find where it stops, and a sweep reads one more to find its live rays. No
/// distances are stored, so an edit changes a few bits around it and, where it makes rays live or dead, two
/// bits for each cell of those rays.
class JumpBoards {
 public:
  /// Everything that a scan in one direction reads, side by side.
  struct alignas(128) Line {
    /// One of the two rays that leave each cell of a sweep.
    struct Side {
      const Line* line = nullptr;
      std::uint32_t per_step = 0;  ///< What a step of the sweep adds to the ray's position.
    };

    LineLayout layout;
    Bits stops;      ///< Jump points, and cells with no move in this direction.
    Bits live_rays;  ///< For sweeps: two bits a cell, one for each side.
    std::array<Side, 2> sides;
    Dir dir = 0;
    CellId offset = 0;
  };

  JumpBoards(const Lattice& lattice, const JumpRules& rules);

  JumpBoards(const JumpBoards&) = delete;
  JumpBoards& operator=(const JumpBoards&) = delete;
  ~JumpBoards() = default;

  [[nodiscard]] const JumpRules& rules() const { return *rules_; }
  [[nodiscard]] const Line& line(Dir dir) const { return lines_[dir]; }
  /// For each cell, the directions for which it is a jump point.
  [[nodiscard]] const std::uint8_t* jump_points() const { return jump_points_.data(); }
  /// For each cell, the directions of its live rays, and `rough_flag`.
  [[nodiscard]] const std::uint8_t* live() const { return live_.data(); }
  static constexpr unsigned rough_flag = 0x80;

  /// What the boards are made from.
  struct Cells {
    const std::uint8_t* moves = nullptr;     ///< Of the lattice's padded_size().
    const double* costs = nullptr;           ///< Null if no cell can be rough.
    const std::uint8_t* hindered = nullptr;  ///< The moves that barriers take from each cell; may be null.
  };

  /// Allocates nothing. If every cell is rough, only a repair could need the lines.
  void rebuild(const Cells& cells, bool will_repair);
  /// After a change to the moves within `area`, or to costs or barriers at least one cell inside it. Returns
  /// a band of rows and a band of columns that hold all that changed. Allocates nothing.
  std::array<Rect, 2> repair(Rect area, const Cells& cells);

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  void find_jump_points(Rect area, const Cells& cells);
  void mark_rough(CellId first, CellId count, const Cells& cells);
  void find_live_rays(const std::uint8_t* moves);
  Cell repair_ray(Cell last, int cells_to_check, Dir dir, const std::uint8_t* moves);

  Lattice lattice_;
  const JumpRules* rules_;
  ZeroedArray<std::uint8_t> jump_points_;
  ZeroedArray<std::uint8_t> live_;
  std::array<Line, 8> lines_;
};

}  // namespace tileway::detail
