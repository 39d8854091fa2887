// Finding the cost of every cell of a grid, with few nodes where costs are alike.
//
// It follows the rays and sweeps of a jump search but writes each cell that they cross, as the canonical
// Dijkstra of Sturtevant and Rabin (2016) does. A line ends at a cell that has a way as cheap already. A
// rough cell steps to each neighbour, as in a jump search.
#pragma once

#include <cstdint>

#include "map/nav_grid.hpp"
#include "search/cell_space.hpp"
#include "search/frontier.hpp"
#include "search/metric.hpp"

namespace tileway::detail {

/// After so many cells a line ends in a node, so that it does not run far ahead of cheaper ones.
inline constexpr unsigned longest_filled_ray = 32;
inline constexpr unsigned longest_filled_sweep = 16;
/// No expansion writes a cell further away than this.
inline constexpr int fill_reach = longest_filled_ray + longest_filled_sweep;

template <class Goal, Pays Price>
class FillSpace {
 public:
  static constexpr States states = States::cells;

  /// `arrivals` gets the direction of each cell's best way.
  FillSpace(const NavGrid& grid, LegalMoves legal, Lengths lengths, const Goal& goal, std::uint8_t* arrivals)
      : lattice_(grid.lattice()),
        rules_(grid.jump_boards().rules()),
        moves_(grid.moves()),
        jump_points_(grid.jump_boards().jump_points()),
        live_(grid.jump_boards().live()),
        costs_(grid.costs()),
        arrivals_(arrivals),
        directions_(grid.directions()),
        ray_length_(lengths.straight),
        sweep_length_(lengths.of(rules_.sweeps == diagonals)),
        cells_(grid, legal, lengths, true),
        goal_(goal) {}

  void expand(const Node& node, Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    if (node.parent != no_parent && offers.scores[id] == score_of(node.g))
      arrivals_[id] = static_cast<std::uint8_t>(arrival_of(node.place));
    // One-way cells can lead to a cell with no way out, from which a backward flood must go on.
    if ((live_[id] & JumpBoards::rough_flag) != 0 || moves_[id] == 0) return cells_.expand(node, offers);

    const double per_ray_step = ray_length_ * costs_[id];
    const auto fill_ray = [&](CellId from, double g, Dir ray) {
      fill(from, g, ray, per_ray_step, longest_filled_ray, offers, [](CellId, double) {});
    };
    const DirSet wanted = node.parent == no_parent ? moves_[id] & directions_
                                                   : rules_.successors[arrival_of(node.place)][moves_[id]];
    for (DirSet rays = wanted & rules_.rays; rays != 0; rays &= rays - 1)
      fill_ray(id, node.g, first_of(rays));
    for (DirSet sweeps = wanted & rules_.sweeps; sweeps != 0; sweeps &= sweeps - 1) {
      const Dir sweep = first_of(sweeps);
      fill(id, node.g, sweep, sweep_length_ * costs_[id], longest_filled_sweep, offers,
           [&](CellId at, double g) {
             for (const Dir ray : rules_.sides[sweep]) {
               if (has(moves_[at], ray)) fill_ray(at, g, ray);
             }
           });
    }
  }

 private:
  /// The first step is legal. `pass` is called for each cell that is written and does not become a node.
  template <class Pass>
  void fill(CellId id, double g, Dir dir, double per_step, unsigned most, Offers<states>& offers,
            Pass pass) const {
    const CellId offset = lattice_.offset(dir);
    const DirSet onward = bit(dir);
    Score* const scores = offers.scores;
    const std::uint8_t* const moves = moves_;
    const std::uint8_t* const jump_points = jump_points_;
    std::uint8_t* const arrivals = arrivals_;
    do {
      id += offset;
      g += per_step;
      if (score_of(g) <= scores[id]) return;
      if (--most == 0 || (jump_points[id] & onward) != 0 || goal_.contains(id))
        return offers.accept(id, dir, g);
      scores[id] = score_of(g);
      arrivals[id] = static_cast<std::uint8_t>(dir);
      pass(id, g);
    } while ((moves[id] & onward) != 0);
  }

  const Lattice lattice_;
  const JumpRules& rules_;
  const std::uint8_t* moves_;
  const std::uint8_t* jump_points_;
  const std::uint8_t* live_;
  const double* costs_;
  std::uint8_t* arrivals_;
  DirSet directions_;
  double ray_length_;
  double sweep_length_;
  CellSpace<Price> cells_;
  const Goal goal_;
};

}  // namespace tileway::detail
