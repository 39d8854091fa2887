// The range of costs among a grid's open cells, kept exact under edits.
#pragma once

#include <cstdint>
#include <vector>

#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"
#include "map/cost_range.hpp"

namespace tileway::detail {

/// A tree of blocks of cells, so that an edit recomputes one branch.
class CostTree {
 public:
  explicit CostTree(std::size_t cells);

  /// Rereads cells `first` to `last`, which the first time must be all of them, and returns the range of the
  /// whole grid. A cell counts if its byte in `open` is 1.
  CostRange update(CellId first, CellId last, const double* costs, const std::uint8_t* open);

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  std::size_t cells_;
  ZeroedArray<CostRange> blocks_;        // the leaves, then each level above, ending with the root
  std::vector<std::size_t> level_ends_;  // where each level ends in blocks_
};

}  // namespace tileway::detail
