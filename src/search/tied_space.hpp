// The second stage of a search for the fewest turns.
//
// The first stage finds the cost of every state that a cheapest path can use. This one walks back from the
// goals along the steps that such paths take, and counts turns. Cost and turns are never mixed into one
// number, so both stay exact.
#pragma once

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
        facing_(facing) {}

  [[nodiscard]] static bool contains(CellId id) { return id == before_start; }
  [[nodiscard]] static double estimate(CellId /*id*/) { return 0; }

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
    const double allowed = (by_heading_ ? cost_of_entering(id, arrival) : g_of(scores_[from])) * tie_factor;
    for (Dir before = 0; before < legal_.direction_count(); ++before) {
      const double step = by_heading_ ? prices_.after(before, arrival, id) : 0;
      offers.offer(from, before, node.g + (before == arrival ? 0 : 1),
                   cost_of_entering(from, before) + step <= allowed);
    }
  }

 private:
  const Lattice& lattice_;
  LegalMoves legal_;
  const Score* scores_;
  bool by_heading_;
  StepPrices prices_;
  CellId start_;
  Dir facing_;
};

}  // namespace tileway::detail
