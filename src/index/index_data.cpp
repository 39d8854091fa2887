#include "index/index_data.hpp"

#include <bit>

#include "index/checksum.hpp"
#include "index/corners.hpp"

namespace tileway::detail {
namespace {

std::uint64_t fingerprint_of(const NavGrid& grid) {
  const double* const costs = grid.costs();
  const bool uniform = grid.cost_range().uniform();
  std::uint64_t hash = mixed(1 + static_cast<std::uint64_t>(grid.lattice().shape().layout()),
                             std::bit_cast<std::uint64_t>(grid.cost_range().cheapest()));
  grid.lattice().for_each_row(grid.lattice().bounds(), [&](CellId first, CellId count) {
    constexpr CellId masks_per_word = 7;
    for (CellId group = first; group < first + count; group += masks_per_word) {
      std::uint64_t shape = 0;
      for (CellId id = group; id < std::min(group + masks_per_word, first + count); ++id) {
        shape = (shape << 9U) | (unsigned{grid.moves()[id]} << 1U) | (grid.is_open(id) ? 1U : 0U);
        if (!uniform && grid.is_open(id)) hash = mixed(hash, std::bit_cast<std::uint64_t>(costs[id]));
      }
      hash = mixed(hash, shape);
    }
  });
  return hash;
}

}  // namespace

IndexData::IndexData(const NavGrid& grid, const Mover& for_mover)
    : mover(for_mover),
      width(grid.lattice().width()),
      height(grid.lattice().height()),
      fingerprint(fingerprint_of(grid)),
      weights(grid, for_mover),
      even(is_even(grid)) {}

bool IndexData::describes(const NavGrid& grid) const {
  return grid.lattice().bounds() == Rect(0, 0, width, height) && is_even(grid) == even &&
         fingerprint_of(grid) == fingerprint;
}

std::size_t IndexData::memory_bytes() const {
  return sizeof(*this) + hierarchy.memory_bytes() + links.memory_bytes();
}

}  // namespace tileway::detail
