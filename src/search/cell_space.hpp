// Searching one step at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "map/nav_grid.hpp"
#include "search/frontier.hpp"
#include "search/metric.hpp"

namespace tileway::detail {

class CellSpace {
 public:
  static constexpr States states = States::cells;

  /// With `prunes`, a diagonal step is left out if a straight one from either side will do as well.
  CellSpace(const NavGrid& grid, Lengths lengths, bool prunes)
      : lattice_(grid.lattice()),
        moves_(grid.moves()),
        costs_(grid.costs()),

        directions_(grid.directions()),
        lengths_(lengths),
        pruning_(prunes ? ~Score{0} : 0) {}

  void expand(const Node& node, Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    step_from(id, node.g, moves_[id], offers);
  }

  /// Looks at every neighbour, legal or not, and only then loops over the one or two that improve.
  void step_from(CellId id, double g, DirSet legal, Offers<states>& offers) const {
    const double* const costs = costs_ + id;
    const Score* const scores = offers.scores + id;
    const auto [straight, diagonal] = lengths_;
    const std::ptrdiff_t stride = lattice_.stride();
    std::array<double, 8> reached;
    DirSet better = 0;
    const auto look_straight = [&](Dir dir, std::ptrdiff_t to) {
      reached[dir] = g + (straight * costs[to]);
      better += better + (score_of(reached[dir]) > scores[to] ? 1 : 0);
    };
    const auto look_diagonal = [&](Dir dir, std::ptrdiff_t across, std::ptrdiff_t along) {
      const double cost = costs[across + along];
      const Score side =
          std::max(scores[across], scores[along]);  // if 0, it reads as a NaN that beats nothing
      const Score from_side = score_of(std::bit_cast<double>(~side) + (straight * cost)) & pruning_;
      reached[dir] = g + (diagonal * cost);
      better += better + (score_of(reached[dir]) > std::max(scores[across + along], from_side) ? 1 : 0);
    };
    if (directions_ != straights) {
      look_diagonal(up_right, 1, -stride);
      look_diagonal(up_left, -1, -stride);
      look_diagonal(down_left, -1, stride);
      look_diagonal(down_right, 1, stride);
    }
    look_straight(up, -stride);
    look_straight(left, -1);
    look_straight(down, stride);
    look_straight(right, 1);
    for (better &= legal; better != 0; better &= better - 1) {
      const Dir dir = first_of(better);
      offers.accept(id + lattice_.offset(dir), dir, reached[dir]);
    }
  }

 private:
  const Lattice& lattice_;
  const std::uint8_t* moves_;
  const double* costs_;

  DirSet directions_;
  Lengths lengths_;
  Score pruning_;
};

}  // namespace tileway::detail
