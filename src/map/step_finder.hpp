// Which steps are legal from each position.
#pragma once

#include <cstdint>

#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"
#include "map/barriers.hpp"
#include "map/grid_rules.hpp"

namespace tileway::detail {

/// A four-way mover's moves include the corner steps that Corners::never would allow, which tell a jump
/// search and a line of sight where the corners are.
class StepFinder {
 public:
  /// All arguments must outlive it. `open` has 0 or 1 for each position.
  StepFinder(const Lattice& lattice, const GridRules& rules, const Barriers& barriers,
             const std::uint8_t* open);

  [[nodiscard]] const std::uint8_t* moves() const { return moves_.data(); }
  /// The moves if one-way cells were two-way, which makes them symmetric.
  [[nodiscard]] const std::uint8_t* links() const { return hindrances_.empty() ? moves() : links_.data(); }
  /// The moves that barriers take away; null if there has never been room for any.
  [[nodiscard]] const std::uint8_t* hindered() const { return hindered_.data(); }

  /// The side steps that a thin wall stops, anywhere under the unit.
  [[nodiscard]] DirSet thin_walls(CellId id) const {
    return hindrances_.empty() ? 0 : hindrances_[id].thin_walls;
  }

  void make_room_for_barriers();
  // Neither of these allocates.
  void read_barriers(Rect positions);
  void find_moves(CellId first, CellId count);

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  /// The side steps that barriers stop, anywhere under the unit.
  struct Hindrance {
    std::uint8_t thin_walls;
    std::uint8_t all;
  };

  void find_square_moves(CellId first, CellId count);
  template <class Stopped>
  [[nodiscard]] DirSet moves_from(CellId id, Stopped stopped) const;

  const Lattice& lattice_;
  const GridRules& rules_;
  const Barriers& barriers_;
  const std::uint8_t* open_;
  ZeroedArray<std::uint8_t> moves_;
  ZeroedArray<Hindrance> hindrances_;
  ZeroedArray<std::uint8_t> links_;
  ZeroedArray<std::uint8_t> hindered_;
};

}  // namespace tileway::detail
