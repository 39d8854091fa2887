// The second stage of a search for the fewest turns.
//
// The first stage finds the cost of every state that a cheapest path can use. This one walks back from the
// goals along the steps that such paths take, and counts turns. Cost and turns are never mixed into one
// number, so both stay exact.
#pragma once

#include <bit>
#include <cstdlib>

#include "map/nav_grid.hpp"
#include "search/frontier.hpp"
#include "search/heading_space.hpp"

namespace tileway::detail {

/// Costs that differ by less than this factor differ by rounding alone.
inline constexpr double tie_factor = 1 + 0x1p-44;

/// Its own goal too. A node is a cell with the direction that the path enters it by, and g is the number of
/// turns after that. A cell of the border stands for "before the start".
class TiedSpace {
 public:
  static constexpr States states = States::headings;
  static constexpr CellId before_start = 0;

  TiedSpace(const NavGrid& grid, LegalMoves legal, const Frontier& costs, StepPrices prices, CellId start,
            Dir facing)
      : lattice_(grid.lattice()),
        legal_(legal),
        scores_(costs.scores.data()),
        by_heading_(costs.state_shift == 0),
        prices_(prices),
        start_(start),
        start_cell_(lattice_.cell(start)),
        facing_(facing) {}

  [[nodiscard]] static bool contains(CellId id) { return id == before_start; }
  /// A cell that is on no line with the start takes another turn.
  [[nodiscard]] double estimate(CellId id) const {
    if (id == before_start || !lattice_.shape().is_square()) return 0;
    const int dx = std::abs(lattice_.cell(id).x - start_cell_.x);
    const int dy = std::abs(lattice_.cell(id).y - start_cell_.y);
    return dx == 0 || dy == 0 || dx == dy ? 0 : 1;
  }

  /// The least cost of entering a cell in a direction, or `wall`.
  [[nodiscard]] double cost_of_entering(CellId id, Dir arrival) const {
    if (by_heading_) return g_of(scores_[place_of(id, arrival)]);
    const CellId from = lattice_.neighbour(id, opposite(arrival));
    return has(legal_.from(from), arrival) ? g_of(scores_[from]) + prices_.first(arrival, id) : wall;
  }

  void expand(const Node& node, Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    const Dir arrival = arrival_of(node.place);
    const CellId from = lattice_.neighbour(id, opposite(arrival));
    if (from == start_ && prices_.after(facing_, arrival, id) <= cost_of_entering(id, arrival) * tie_factor) {
      offers.offer(before_start, 0, node.g + (facing_ == no_heading || facing_ == arrival ? 0 : 1));
    }
    for (DirSet rest = tight_arrivals(from, id, arrival); rest != 0; rest &= rest - 1) {
      offers.offer(from, first_of(rest), node.g + (first_of(rest) == arrival ? 0 : 1));
    }
  }

 private:
  /// The directions by which a cheapest path can enter `from` and go on to `to`.
  [[nodiscard]] DirSet tight_arrivals(CellId from, CellId to, Dir onward) const {
    DirSet tight = 0;
    if (by_heading_) {
      const double allowed = cost_of_entering(to, onward) * tie_factor;
      for (Dir before = 0; before < 8; ++before) {
        tight |=
            cost_of_entering(from, before) + prices_.after(before, onward, to) <= allowed ? bit(before) : 0;
      }
      return tight;
    }
    // Few neighbours are cheap enough, so only those are asked whether the step is legal.
    const Score* const scores = scores_ + from;
    const Lattice::Offsets& offsets = lattice_.offsets(from);
    const double allowed = g_of(*scores) * tie_factor;
    for (Dir before = 8; before-- > 0;) {
      const auto g = std::bit_cast<double>(~scores[offsets[opposite(before)]]);  // a NaN if not reached
      tight += tight + (g + prices_.first(before, from) <= allowed ? 1 : 0);
    }
    for (DirSet rest = tight; rest != 0; rest &= rest - 1) {
      const Dir before = first_of(rest);
      if (!has(legal_.from(from + static_cast<CellId>(offsets[opposite(before)])), before))
        tight &= ~bit(before);
    }
    return tight;
  }

  const Lattice& lattice_;
  LegalMoves legal_;
  const Score* scores_;
  bool by_heading_;
  StepPrices prices_;
  CellId start_;
  Cell start_cell_;
  Dir facing_;
};

}  // namespace tileway::detail
