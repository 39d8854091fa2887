// Which kind of search suits a task.
#pragma once

#include <cstdint>

#include "map/nav_grid.hpp"
#include "search/metric.hpp"
#include "search/task.hpp"

namespace tileway::detail {

struct Method {
  enum class Space : std::uint8_t { uniform_jumps, weighted_jumps, fill, cells, headings };
  Space space = Space::cells;
  Lengths lengths;
  double least_cost = 0;  ///< Of a step of length 1.
  double bucket_width = 1;
  double unit = 1;  ///< What the search's costs are multiplied by to give the caller's.
  bool plain_grid = true;
  double longest_detour = wall;  ///< Past it, the search starts again without stepping.

  friend bool operator==(const Method&, const Method&) = default;
};

/// Jumps past marks, and fills, look far beyond a near goal. So for goals within this many rows and columns,
/// single steps try first.
inline constexpr unsigned longest_stepping = 16;

/// Rows or columns to the nearest of a path's first few goals.
unsigned steps_apart(const Lattice& lattice, const Task& task);

class Methods {
 public:
  /// Both arguments must outlive it.
  Methods(const NavGrid& grid, const Mover& mover)
      : grid_(grid), mover_(mover), exact_(Lengths::exact(mover)), for_jumps_(Lengths::for_jumps(mover)) {}

  /// For the grid as it is now.
  [[nodiscard]] Method choose(const Task& task, bool has_blockers, bool may_step) const;

 private:
  const NavGrid& grid_;
  const Mover& mover_;
  Lengths exact_;
  Lengths for_jumps_;
};

}  // namespace tileway::detail
