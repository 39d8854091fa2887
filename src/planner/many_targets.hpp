// Distances from many targets at once on a map of squares, in time that follows the map and not
// targets x area.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/lattice.hpp"

namespace tileway::detail {

class ManyTargets {
 public:
  explicit ManyTargets(const Lattice& lattice) : lattice_(lattice) {}

  /// Appends, in order, the cells whose squared distance from some target is from `first` to `last`.
  void list_in_rings(std::span<const CellId> targets, std::int64_t first, std::int64_t last,
                     std::vector<CellId>& cells);

  /// Calls `visit(id, squared distance to the nearest target)` for every cell.
  template <class Visit>
  void for_each_distance(std::span<const CellId> targets, Visit visit) {
    find_column_distances(targets);
    for (int y = 0; y < lattice_.height(); ++y) {
      find_row_distances(y);
      for (int x = 0; x < lattice_.width(); ++x)
        visit(lattice_.id({x, y}), row_[static_cast<std::size_t>(x)]);
    }
  }

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  /// A column, and the first x for which its target is the nearest.
  struct Owner {
    int column;
    int from;
  };

  void find_column_distances(std::span<const CellId> targets);
  void find_row_distances(int y);

  const Lattice& lattice_;
  std::vector<std::int32_t> per_cell_;
  std::vector<std::int64_t> row_;
  std::vector<Owner> owners_;
};

}  // namespace tileway::detail
