// The cells that a goal names, and the positions around them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "map/ground.hpp"
#include "map/nav_grid.hpp"
#include "planner/many_targets.hpp"
#include "tileway/query.hpp"

namespace tileway::detail {

class Targets {
 public:
  explicit Targets(const NavGrid& grid)
      : grid_(grid), lattice_(grid.lattice()), shape_(lattice_.shape()), many_(lattice_) {}

  void set(const Goal& goal, const Ground& ground);
  void set(Cell cell) {
    ids_.assign(1, lattice_.id(cell));
    listed_terrain_.reset();
  }
  [[nodiscard]] std::span<const CellId> ids() const { return ids_; }

  /// Appends the positions from which one step puts the unit on the area.
  void list_next_to(Rect area, std::vector<CellId>& positions) const;
  /// Whether a cell is at a distance from `least` to `most` of some target.
  [[nodiscard]] bool are_within(Cell cell, double least, double most) const;
  /// Lists every such position once. With `rim_only` it may leave out those that no path from outside can
  /// reach without passing another.
  void list_within(double least, double most, bool rim_only, std::vector<CellId>& positions);

  /// Lists the accepted positions that are nearest to any target, and returns the square of that distance.
  /// It looks outward from the targets, no further than it must. `known` is an accepted position, if any is.
  template <class Accept>
  std::int64_t list_nearest(std::optional<Cell> known, Accept accept, std::vector<CellId>& positions) {
    std::int64_t least = known ? nearest_to(*known) : std::numeric_limits<std::int64_t>::max();
    const auto consider = [&](CellId position, std::int64_t apart) {
      if (apart < least) positions.clear();
      if (apart <= least) positions.push_back(position);
      least = std::min(least, apart);
    };
    positions.clear();
    sort();
    std::size_t looked = 0;
    for (const CellId id : ids_) {
      if (looked > lattice_.size()) {
        many_.for_each_distance(ids_, [&](CellId position, std::int64_t apart) {
          if (apart <= least && accept(position)) consider(position, apart);
        });
        break;
      }
      const Cell target = lattice_.cell(id);
      const int last_ring = is_surrounded(id) ? 0 : std::max(lattice_.width(), lattice_.height());
      for (int ring = 0; ring <= std::min(last_ring, span_of(least)); ++ring) {
        for_each_in_ring(target, ring, [&](CellId position) {
          ++looked;
          if (accept(position)) consider(position, shape_.distance_squared(target, lattice_.cell(position)));
        });
      }
    }
    keep_one_of_each(positions);
    return least;
  }
  /// A box round the connected set of cells that holds `inside`, if the targets are few and far enough to
  /// make reading all of it worth while.
  template <class Belongs>
  [[nodiscard]] std::optional<Rect> box_if_far(Cell inside, Belongs belongs) const {
    const int furthest = ids_.size() <= 4 ? span_of(nearest_to(inside)) / 4 : 0;
    for (int ring = 4; ring < std::min(furthest, 33); ring *= 2) {
      bool crossed = false;
      for (int more = 0; more < lattice_.border(); ++more)
        for_each_in_ring(inside, ring + more, [&](CellId id) { crossed = crossed || belongs(id); });
      if (!crossed) return lattice_.around(inside, ring);
    }
    return std::nullopt;
  }
  /// The same as list_nearest() among the positions given, each of which it compares with each target.
  std::int64_t keep_nearest(std::vector<CellId>& positions) const;

  [[nodiscard]] std::size_t memory_bytes() const { return capacity_bytes(ids_) + many_.memory_bytes(); }

 private:
  static void keep_one_of_each(std::vector<CellId>& ids);
  [[nodiscard]] std::int64_t nearest_to(Cell cell) const;
  [[nodiscard]] bool steps_onto(Cell position, Dir dir, Rect area) const;
  void sort() { keep_one_of_each(ids_); }
  /// Whether every neighbour is a target too. It is then the nearest target to no other cell.
  [[nodiscard]] bool is_surrounded(CellId id) const;
  /// The most rows or columns between two cells, given the square of their distance.
  [[nodiscard]] int span_of(std::int64_t distance_squared) const;

  /// The cells exactly `ring` rows or columns from `centre`.
  template <class Visit>
  void for_each_in_ring(Cell centre, int ring, Visit visit) const {
    const auto [x, y] = centre;
    if (ring == 0) return visit(lattice_.id(centre));
    const int side = 2 * ring;
    for (const Rect edge : {Rect{x - ring, y - ring, side, 1}, Rect{x + ring, y - ring, 1, side},
                            Rect{x - ring + 1, y + ring, side, 1}, Rect{x - ring, y - ring + 1, 1, side}}) {
      if (const Rect on_map = overlap(edge, lattice_.bounds()); !is_empty(on_map))
        lattice_.for_each_cell(on_map, visit);
    }
  }

  const NavGrid& grid_;
  const Lattice& lattice_;
  Shape shape_;
  std::vector<CellId> ids_;
  ManyTargets many_;
  /// The terrain that ids_ lists and Ground::paintings() then, which spares reading the whole map again.
  std::optional<std::pair<Terrain, std::uint64_t>> listed_terrain_;
};

}  // namespace tileway::detail
