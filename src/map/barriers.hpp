// Thin walls between cells, and one-way cells.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lattice.hpp"

namespace tileway::detail {

/// Plain storage, which takes no memory until it is first used. Each edit returns a rectangle around the
/// cells whose steps it may have changed.
class Barriers {
 public:
  explicit Barriers(const Lattice& lattice) : lattice_(lattice) {}

  [[nodiscard]] bool any() const { return count_ != 0; }
  [[nodiscard]] bool has_room() const { return !cells_.empty(); }
  [[nodiscard]] DirSet thin_walls(CellId id) const { return has_room() ? cells_[id].thin_walls : 0; }
  [[nodiscard]] std::optional<Direction> one_way(CellId id) const {
    return has_room() ? cells_[id].flow : std::nullopt;
  }
  /// The side steps from a cell that go against the flow there or where they lead.
  [[nodiscard]] DirSet against_flow(CellId id) const;

  /// Before the first edit.
  void make_room() { cells_.resize(lattice_.size()); }
  Rect set_thin_wall(Cell cell, Dir side, bool present);
  Rect set_one_way(Rect area, std::optional<Direction> flow);

  [[nodiscard]] std::size_t memory_bytes() const { return cells_.capacity() * sizeof(Entry); }

 private:
  struct Entry {
    std::uint8_t thin_walls = 0;
    std::optional<Direction> flow;
  };

  Lattice lattice_;
  std::vector<Entry> cells_;
  std::int64_t count_ = 0;
};

}  // namespace tileway::detail
