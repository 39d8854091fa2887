// Distances from many targets at once, in time that follows the map and not targets x area.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/lattice.hpp"

namespace tileway::detail {

/// Targets must be in order.
class ManyTargets {
 public:
  explicit ManyTargets(const Lattice& lattice) : lattice_(lattice), shape_(lattice.shape()) {}

  /// Appends, in order, the cells whose squared distance from some target is from `first` to `last`.
  void list_in_rings(std::span<const CellId> targets, std::int64_t first, std::int64_t last,
                     std::vector<CellId>& cells);

  /// Calls `visit(id, squared distance to the nearest target)` for every cell.
  template <class Visit>
  void for_each_distance(std::span<const CellId> targets, Visit visit) {
    find_distances(targets);
    lattice_.for_each_cell(lattice_.bounds(), [&](CellId id) { visit(id, per_cell_[id]); });
  }

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  /// A column, and the first x for which its target is the nearest.
  struct Owner {
    int column;
    int from;
  };

  void find_distances(std::span<const CellId> targets);
  void count_hex_steps(std::span<const CellId> targets);
  void find_column_distances(std::span<const CellId> targets, Spot size);
  void find_owners(std::span<const std::int32_t> heights);

  const Lattice& lattice_;
  Shape shape_;
  std::vector<std::int64_t> per_cell_;
  std::vector<std::int32_t> per_spot_;
  std::vector<CellId> queue_;
  std::vector<Owner> owners_;
};

}  // namespace tileway::detail
