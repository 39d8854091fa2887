// A map as one kind of unit sees it. Searches read this and nothing else.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"
#include "map/cost_range.hpp"
#include "map/jump_boards.hpp"
#include "map/regions.hpp"
#include "tileway/mover.hpp"

namespace tileway::detail {

class Ground;

/// The part of a Mover that shapes its grid. Movers that agree on it share one.
struct GridRules {
  Moves moves;
  Corners corners;

  explicit GridRules(const Mover& mover)
      : moves(mover.moves), corners(mover.moves == Moves::four ? Corners::never : mover.corners) {}
  friend bool operator==(const GridRules&, const GridRules&) = default;
};

/// Each cell's cost and legal moves, with regions and jump boards. All that a search can see of it is a
/// function of the cells as they are now, so an edited map gives the same paths as a fresh one.
class NavGrid {
 public:
  /// `ground` must outlive the grid.
  NavGrid(const Ground& ground, const GridRules& rules);

  [[nodiscard]] const GridRules& rules() const { return rules_; }
  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  /// Meaningful for open cells only.
  [[nodiscard]] const double* costs() const;
  [[nodiscard]] bool is_open(CellId id) const { return open_[id] != 0; }
  /// Each cell's moves, to be masked by directions().
  [[nodiscard]] const std::uint8_t* moves() const { return moves_.data(); }
  [[nodiscard]] DirSet directions() const { return rules_.moves == Moves::four ? straights : all_directions; }
  [[nodiscard]] const CostRange& cost_range() const { return cost_range_; }
  [[nodiscard]] const Regions& regions() const { return regions_; }
  [[nodiscard]] const JumpBoards& jump_boards() const { return jump_boards_; }

  /// Catches up with a change to the ground within `area`. It cannot fail.
  void repair(Rect area);
  /// Counts the repairs.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  /// False only if no cost, move or jump bit within `area` can have changed since that revision.
  [[nodiscard]] bool changed_since(std::uint64_t revision, Rect area) const;

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  void rebuild();
  void repair_moves_and_regions(Rect area);
  void find_open_cells(Rect area);
  void find_moves(CellId first, CellId count, std::uint8_t* moves) const;
  [[nodiscard]] Links links() const;
  [[nodiscard]] const double* costs_if_mixed() const { return cost_range_.uniform() ? nullptr : costs(); }

  const Ground* ground_;
  GridRules rules_;
  Lattice lattice_;
  ZeroedArray<std::uint8_t> open_;
  ZeroedArray<std::uint8_t> moves_;
  CostRange cost_range_;
  Regions regions_;
  JumpBoards jump_boards_;

  std::uint64_t revision_ = 0;
  std::array<std::array<Rect, 2>, 64> recent_changes_{};
};

}  // namespace tileway::detail
