// Searching over (cell, heading), for movers whose turns have a price.
#pragma once

#include <algorithm>

#include "map/nav_grid.hpp"
#include "search/frontier.hpp"
#include "search/legal_moves.hpp"
#include "search/metric.hpp"

namespace tileway::detail {

inline constexpr Dir no_heading = 8;

/// The price of a step, given the step before.
class StepPrices {
 public:
  StepPrices(const NavGrid& grid, Lengths lengths, const Turns& turns)
      : costs_(grid.costs()),
        lengths_(lengths.on(grid.lattice().shape())),
        turn_(turns.cost * lengths.straight),
        factor_(turns.straight_factor) {}

  [[nodiscard]] double first(Dir dir, CellId to) const { return lengths_.of(is_diagonal(dir)) * costs_[to]; }
  [[nodiscard]] double straight_on(Dir dir, CellId to) const { return first(dir, to) * factor_; }
  [[nodiscard]] double turning(Dir dir, CellId to) const { return first(dir, to) + turn_; }
  [[nodiscard]] double after(Dir heading, Dir dir, CellId to) const {
    if (heading == no_heading) return first(dir, to);
    return heading == dir ? straight_on(dir, to) : turning(dir, to);
  }

 private:
  const double* costs_;
  Lengths lengths_;
  double turn_;
  double factor_;
};

class HeadingSpace {
 public:
  static constexpr States states = States::headings;

  HeadingSpace(const NavGrid& grid, LegalMoves legal, StepPrices prices, Dir facing)
      : lattice_(grid.lattice()), legal_(legal), prices_(prices), facing_(facing) {}

  void expand(const Node& node, Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    const DirSet legal = legal_.from(id);
    const Lattice::Offsets& offsets = lattice_.offsets(id);
    const auto next = [&](Dir dir) { return id + static_cast<CellId>(offsets[dir]); };
    if (node.parent == no_parent) [[unlikely]] {
      for (Dir dir = 0; dir < 8; ++dir) {
        offers.offer(next(dir), dir, node.g + prices_.after(facing_, dir, next(dir)), has(legal, dir));
      }
      return;
    }
    const Dir heading = arrival_of(node.place);
    offers.offer(next(heading), heading, node.g + prices_.straight_on(heading, next(heading)),
                 has(legal, heading));

    // A turn costs the same from any heading, so only the cheapest way into the cell need try them.
    const Score* const headings = offers.scores + place_of(id, 0);
    Score best = 0;
    for (Dir dir = 0; dir < 8; ++dir) best = std::max(best, headings[dir]);
    if (score_of(node.g) < best) return;
    for (Dir dir = 0; dir < legal_.direction_count(); ++dir) {
      offers.offer(next(dir), dir, node.g + prices_.turning(dir, next(dir)), has(legal, dir));
    }
  }

 private:
  const Lattice& lattice_;
  LegalMoves legal_;
  StepPrices prices_;
  Dir facing_;
};

}  // namespace tileway::detail
