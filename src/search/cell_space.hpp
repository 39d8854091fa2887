// Searching one step at a time, on any layout.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "map/nav_grid.hpp"
#include "search/frontier.hpp"
#include "search/legal_moves.hpp"
#include "search/metric.hpp"

namespace tileway::detail {

enum class Pays : std::uint8_t {
  for_entering,
  one,          ///< Every cell counts as costing 1.
  for_leaving,  ///< The search runs against the steps, from where paths end.
};

template <Pays Price>
class CellSpace {
 public:
  static constexpr States states = States::cells;

  /// With `may_prune`, a diagonal step is left out if a straight one from either side will do as well.
  CellSpace(const NavGrid& grid, LegalMoves legal, Lengths lengths, bool may_prune)
      : lattice_(grid.lattice()),
        legal_(legal),
        costs_(grid.costs()),
        lengths_(lengths.on(lattice_.shape())),
        one_way_(grid.has_barriers()),
        pruning_(may_prune && Price != Pays::for_leaving && grid.is_plain() ? ~Score{0} : 0) {}

  /// Looks at every neighbour, legal or not, and only then loops over the one or two that improve.
  void expand(const Node& node, Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    const double g = node.g;
    const Lattice::Offsets& offsets = lattice_.offsets(id);
    const Score* const scores = offers.scores + id;
    const auto cost = [costs = costs_ + id, &offsets](Dir dir) {
      return Price == Pays::one ? 1 : costs[Price == Pays::for_entering ? offsets[dir] : 0];
    };
    std::array<double, 8> reached;
    DirSet better = 0;
    const auto look_straight = [&](Dir dir) {
      reached[dir] = g + (lengths_.straight * cost(dir));
      better += better + (score_of(reached[dir]) > scores[offsets[dir]] ? 1 : 0);
    };
    const auto look_diagonal = [&](Dir dir, Dir a, Dir b) {
      const Score side =
          std::max(scores[offsets[a]], scores[offsets[b]]);  // 0 reads as a NaN, which beats nothing
      const Score from_side =
          score_of(std::bit_cast<double>(~side) + (lengths_.straight * cost(dir))) & pruning_;
      reached[dir] = g + (lengths_.diagonal * cost(dir));
      better += better + (score_of(reached[dir]) > std::max(scores[offsets[dir]], from_side) ? 1 : 0);
    };
    if (legal_.direction_count() == 8) {
      look_diagonal(up_right, up, right);
      look_diagonal(up_left, up, left);
      look_diagonal(down_left, down, left);
      look_diagonal(down_right, down, right);
    }
    look_straight(up);
    look_straight(left);
    look_straight(down);
    look_straight(right);
    for (better &= moves(id, offsets); better != 0; better &= better - 1) {
      const Dir dir = first_of(better);
      offers.accept(id + static_cast<CellId>(offsets[dir]), dir, reached[dir]);
    }
  }

 private:
  [[nodiscard]] DirSet moves(CellId id, const Lattice::Offsets& offsets) const {
    if (Price != Pays::for_leaving || !one_way_) return legal_.from(id);
    DirSet leading_here = 0;
    for (Dir dir = 0; dir < 8; ++dir) {
      if (has(legal_.from(id + static_cast<CellId>(offsets[dir])), opposite(dir))) leading_here |= bit(dir);
    }
    return leading_here;
  }

  const Lattice& lattice_;
  LegalMoves legal_;
  const double* costs_;
  Lengths lengths_;
  bool one_way_;
  Score pruning_;
};

}  // namespace tileway::detail
