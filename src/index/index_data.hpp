// What the handles of one index share.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "index/hierarchy.hpp"
#include "index/link_sets.hpp"
#include "index/weights.hpp"
#include "map/nav_grid.hpp"
#include "tileway/index.hpp"

namespace tileway::detail {

struct IndexData {
  Mover mover;
  int width = 0;
  int height = 0;
  /// Of the grid that was indexed.
  std::uint64_t fingerprint = 0;
  Weights weights;
  /// Whether the grid is_even().
  bool even = false;
  Hierarchy hierarchy;
  LinkSets links;
  /// Whether it comes from a file, which may be forged.
  bool was_loaded = false;

  /// Sets all but the hierarchy and the links.
  IndexData(const NavGrid& grid, const Mover& for_mover);

  [[nodiscard]] bool describes(const NavGrid& grid) const;
  [[nodiscard]] std::size_t memory_bytes() const;

  static Index make_index(IndexData data) {
    return Index(std::make_shared<const IndexData>(std::move(data)));
  }
  static const IndexData& of(const Index& index) { return *index.data_; }
};

}  // namespace tileway::detail
