// The cheapest, dearest and typical cost among a grid's open cells, kept exact under edits.
#pragma once

#include <cstdint>
#include <vector>

#include "core/lattice.hpp"
#include "tileway/costs.hpp"

namespace tileway::detail {

/// These decide the heuristic and the kind of search, so they must depend on the cells alone and never on
/// the order of past edits. A tree of blocks lets an edit recompute one branch.
class CostRange {
 public:
  explicit CostRange(std::size_t cells);

  /// Rereads cells `first` to `last`. A cell counts if its byte in `open` is 1.
  void update(CellId first, CellId last, const double* costs, const std::uint8_t* open);

  /// `wall` if no cell is open.
  [[nodiscard]] double cheapest() const { return blocks_.back().cheapest; }
  [[nodiscard]] double dearest() const { return blocks_.back().dearest; }
  [[nodiscard]] bool uniform() const { return cheapest() >= dearest(); }
  /// The power of two nearest the geometric mean of the costs above 0, or 1 if there are none.
  [[nodiscard]] double typical() const;
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  struct Block {
    double cheapest = wall;
    double dearest = 0;
    std::uint64_t log_sum = 0;  // of each cost's exponent and first four bits of mantissa
    std::uint64_t positive = 0;

    void add(const Block& other);
  };
  static Block summarise(const double* costs, const std::uint8_t* open, std::size_t count);

  std::size_t cells_;
  std::vector<Block> blocks_;            // the leaves, then each level above, ending with the root
  std::vector<std::size_t> level_ends_;  // where each level ends in blocks_
};

}  // namespace tileway::detail
