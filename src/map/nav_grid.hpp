// A map as one kind of unit sees it. Searches read this and nothing else.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"
#include "map/cost_tree.hpp"
#include "map/grid_rules.hpp"
#include "map/ground.hpp"
#include "map/jump_boards.hpp"
#include "map/regions.hpp"
#include "map/step_finder.hpp"
#include "map/unit_costs.hpp"

namespace tileway::detail {

/// Each position's cost and legal moves, with regions and jump boards. Layers, the unit's size and costs,
/// the corner rule, barriers and the layout are all settled here. What a search can see of it is a function
/// of the cells as they are now, so an edited map gives the same paths as a fresh one.
class NavGrid {
 public:
  /// For one search, labelling regions costs more than it saves. Such a grid counts as a single region, and
  /// is built only when asked to, and never repaired.
  enum class Use : std::uint8_t { many_searches, one_search };

  /// `ground` must outlive the grid.
  NavGrid(const Ground& ground, GridRules rules, Use use = Use::many_searches);

  [[nodiscard]] const GridRules& rules() const { return rules_; }
  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  /// Meaningful for open cells only.
  [[nodiscard]] const double* costs() const { return unit_costs_ ? unit_costs_->costs() : ground_.costs(); }
  [[nodiscard]] bool is_open(CellId id) const { return open_[id] != 0; }
  /// Each cell's moves, to be masked by directions().
  [[nodiscard]] const std::uint8_t* moves() const { return steps_.moves(); }
  [[nodiscard]] DirSet directions() const { return directions_; }
  [[nodiscard]] const CostRange& cost_range() const { return cost_range_; }
  [[nodiscard]] const Regions& regions() const { return regions_; }
  /// Only a map of squares has them.
  [[nodiscard]] const JumpBoards& jump_boards() const { return *jump_boards_; }
  [[nodiscard]] DirSet thin_walls(CellId id) const { return steps_.thin_walls(id); }
  [[nodiscard]] const CostTable& terrain_costs() const { return ground_.terrain_costs(); }
  [[nodiscard]] bool has_barriers() const { return ground_.barriers().any(); }
  /// Whether it is of squares whose moves follow from which are open.
  [[nodiscard]] bool is_plain() const { return lattice_.shape().is_square() && !has_barriers(); }

  void make_room_for_barriers() { steps_.make_room_for_barriers(); }
  /// Catches up with any change to the ground. It cannot fail.
  void rebuild();
  /// The same for a grid whose ground is part of a map with this range of costs, once the caller has written
  /// 1 for each open cell and 0 for the others.
  void rebuild_from_open(const CostRange& range);
  [[nodiscard]] std::uint8_t* open_to_fill() { return open_.data(); }
  /// Catches up with a change to the ground within `area`. It cannot fail.
  void repair(Rect area);
  /// Counts the repairs.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  /// False only if no cost, move or jump bit within `area` can have changed since that revision.
  [[nodiscard]] bool changed_since(std::uint64_t revision, Rect area) const;

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  Rect find_open_cells(Rect changed);
  void repair_moves_and_regions(Rect area);
  [[nodiscard]] Links links() const;
  [[nodiscard]] JumpBoards::Cells cells_to_jump() const;

  const Ground& ground_;
  GridRules rules_;
  Use use_;
  Lattice lattice_;
  DirSet directions_;
  std::optional<UnitCosts> unit_costs_;
  ZeroedArray<std::uint8_t> open_;
  StepFinder steps_;
  CostTree cost_tree_;
  CostRange cost_range_;
  Regions regions_;
  std::optional<JumpBoards> jump_boards_;

  std::uint64_t revision_ = 0;
  std::array<std::array<Rect, 2>, 64> recent_changes_{};
};

}  // namespace tileway::detail
