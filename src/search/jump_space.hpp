// Jump point search over the grid's jump boards.
//
// An expansion casts rays and runs sweeps, and a sweep casts its own live rays without going through the
// open list. A scan that has gone far, or cast many rays, makes its last cell a node. So an expansion's work
// is bounded, and ground that leads away from the goal is not scanned to its end.
//
// Where costs vary, or at a barrier or blocker, a rough cell steps to each neighbour as a plain search would,
// and jumps cross the patches of one cost in between.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "map/nav_grid.hpp"
#include "search/cell_space.hpp"
#include "search/frontier.hpp"
#include "search/jump_limits.hpp"

namespace tileway::detail {

static_assert((2 * longest_sweep) + (4 * (enough_successors + (2 * sweep_window) + 1)) + 8 <=
              Frontier::most_offers);

/// With `Uniform`, every cell counts as costing 1.
template <bool Uniform, class Goal>
class JumpSpace {
 public:
  static constexpr States states = States::cells;
  static constexpr bool proposes = Uniform && !Goal::has_marks;

  JumpSpace(const NavGrid& grid, LegalMoves legal, Lengths lengths, const Goal& goal)
      : lattice_(grid.lattice()),
        boards_(grid.jump_boards()),
        rules_(boards_.rules()),
        moves_(grid.moves()),
        live_(boards_.live()),
        costs_(grid.costs()),
        directions_(grid.directions()),
        straight_(lengths.straight),
        sweep_length_(lengths.of(rules_.sweeps == diagonals)),
        cells_(grid, legal, lengths, true),
        goal_(goal) {}

  void expand(const Node& node, Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    const DirSet live = live_[id];
    bool rough = !Uniform && (live & JumpBoards::rough_flag) != 0;
    if constexpr (Goal::has_marks) rough |= (goal_.marks().at(id) & Marks::detour) != 0;
    if (rough) return cells_.expand(node, offers);

    const double cost = Uniform ? 1 : costs_[id];
    const Origin from{id, lattice_.cell(id), node.g, Uniform ? 1 : straight_ * cost};
    DirSet wanted = wanted_moves(node, from.per_straight, offers);
    for (DirSet aimed = goal_.aimed_rays(from.cell) & wanted & rules_.rays; aimed != 0; aimed &= aimed - 1) {
      cast_at_goal(from, boards_.line(first_of(aimed)), offers);
      wanted &= ~bit(first_of(aimed));
    }
    for (DirSet rays = wanted & live & straights; rays != 0; rays &= rays - 1) {
      const Line& ray = boards_.line(first_of(rays));
      jump(from, ray, scan(ray, ray.layout.straight_position(from.cell)), offers);
    }
    DirSet sweeps = wanted & rules_.sweeps;
    if (offers.diving) [[unlikely]] {  // sweeps that lead away may never be needed, so they take one step
      const DirSet aimed = goal_.aimed_sweep(from.cell, rules_.sweeps);
      for (DirSet rest = sweeps & ~aimed; rest != 0; rest &= rest - 1)
        offer(offers, id + lattice_.offset(first_of(rest)), first_of(rest), node.g + (sweep_length_ * cost));
      sweeps &= aimed;
    }
    for (; sweeps != 0; sweeps &= sweeps - 1) {
      run_sweep(from, boards_.line(first_of(sweeps)), sweep_length_ * cost, offers);
    }
  }

  void prefetch(CellId id) const {
    TILEWAY_PREFETCH(moves_ + id);
    TILEWAY_PREFETCH(live_ + id);
  }

 private:
  using Line = JumpBoards::Line;

  struct Origin {
    CellId id;
    Cell cell;
    double g;
    double per_straight;
  };

  static void offer(Offers<states>& offers, CellId id, Dir arrival, double g) {
    if constexpr (proposes) {
      offers.propose(id, arrival, g);
    } else {
      offers.offer(id, arrival, g);
    }
  }

  [[nodiscard]] DirSet wanted_moves(const Node& node, double per_straight,
                                    const Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    const Dir arrival = arrival_of(node.place);
    if (node.parent == no_parent) [[unlikely]]
      return moves_[id] & directions_;
    DirSet wanted = rules_.successors[arrival][moves_[id]];
    // Every cell along the edge of a patch can be entered diagonally, and would sweep the whole patch. Most
    // can be entered as cheaply by a straight step, and then need only carry on straight.
    if (!Uniform && has(rules_.sweeps, arrival)) {
      for (const Dir side : rules_.sides[arrival]) {
        const double by_side = g_of(offers.scores[id - lattice_.offset(side)]) + per_straight;
        wanted &= by_side <= node.g ? rules_.successors[side][moves_[id]] : all_directions;
      }
    }
    return wanted;
  }

  /// A load is quicker than a conversion.
  static double as_double(unsigned steps) {
    static constexpr auto table = [] {
      std::array<double, 256> numbers{};
      for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<double>(i);
      return numbers;
    }();
    return table[steps];
  }
  static std::uint64_t lowest_bits(unsigned count) { return (std::uint64_t{1} << count) - 1; }
  static unsigned first_bit(std::uint64_t word) { return static_cast<unsigned>(std::countr_zero(word)); }

  /// The steps from `position` to the ray's next stop, or to `longest_ray`.
  static unsigned scan(const Line& ray, std::uint32_t position) {
    unsigned steps = 1;
    std::uint64_t stops = ray.stops.window(position + 1);
    while (stops == 0) [[unlikely]] {
      steps += ray_window;
      if (steps > longest_ray) return longest_ray;
      stops = ray.stops.window(position + steps);
    }
    return steps + first_bit(stops);
  }
  static void jump(const Origin& from, const Line& ray, unsigned steps, Offers<states>& offers) {
    offer(offers, from.id + (steps * ray.offset), ray.dir, from.g + (from.per_straight * as_double(steps)));
  }

  /// A ray with a goal on its line matters even if it is dead.
  void cast_at_goal(const Origin& from, const Line& ray, Offers<states>& offers) const {
    const unsigned to_stop = scan(ray, ray.layout.straight_position(from.cell));
    const auto to_goal =
        static_cast<unsigned>(goal_.steps_along_ray(from.cell, ray.dir, static_cast<int>(to_stop)));
    if (to_goal <= to_stop || to_stop == longest_ray || has(live_[from.id], ray.dir)) {
      jump(from, ray, std::min(to_stop, to_goal), offers);
    }
  }

  static Origin along(const Origin& from, const Line& sweep, double per_step, unsigned steps) {
    const auto count = static_cast<int>(steps);
    return {from.id + (steps * sweep.offset),
            {from.cell.x + (count * step_x[sweep.dir]), from.cell.y + (count * step_y[sweep.dir])},
            from.g + (per_step * as_double(steps)),
            from.per_straight};
  }

  void run_sweep(Origin from, const Line& sweep, double per_step, Offers<states>& offers) const {
    const Node* const enough = offers.next + enough_successors;
    std::uint32_t position = sweep.layout.sweep_position(from.cell) + 1;

    for (unsigned gone = sweep_window;; gone += sweep_window, position += sweep_window) {
      const unsigned clear = first_bit(sweep.stops.window(position) | (std::uint64_t{1} << sweep_window));
      unsigned length = std::min(clear + 1, sweep_window);
      std::uint64_t live = sweep.live_rays.window(2 * position);
      bool ends_in_node = stops_for_goal(from, sweep, per_step, length, live, offers);
      if (!Uniform || rules_.cuts_corners) {
        ends_in_node |= has(boards_.jump_points()[from.id + (length * sweep.offset)], sweep.dir);
      }
      const bool goes_on = clear == sweep_window && !ends_in_node;
      if (goes_on) {
        ends_in_node =
            !Uniform || gone >= longest_sweep ||
            (offers.next >= enough && goal_.aimed_sweep(from.cell, rules_.sweeps) != bit(sweep.dir));
      }

      cast_live_rays(from, sweep, per_step, live & lowest_bits(2 * (length - (ends_in_node ? 1 : 0))),
                     offers);
      if (!goes_on && !ends_in_node) [[likely]]
        return;
      from = along(from, sweep, per_step, length);
      if (ends_in_node) return offer(offers, from.id, sweep.dir, from.g);
    }
  }

  static void cast_live_rays(const Origin& from, const Line& sweep, double per_step, std::uint64_t live,
                             Offers<states>& offers) {
    const std::array<std::uint32_t, 2> positions = {sweep.sides[0].line->layout.straight_position(from.cell),
                                                    sweep.sides[1].line->layout.straight_position(from.cell)};
    for (; live != 0; live &= live - 1) {
      const unsigned steps = (first_bit(live) / 2) + 1;
      const unsigned side = first_bit(live) % 2;
      const Line& ray = *sweep.sides[side].line;
      jump(along(from, sweep, per_step, steps), ray,
           scan(ray, positions[side] + (steps * sweep.sides[side].per_step)), offers);
    }
  }

  /// Shortens a stretch of a sweep to end where the goal needs a node, if it does.
  bool stops_for_goal(const Origin& from, const Line& sweep, double per_step, unsigned& length,
                      std::uint64_t& live, Offers<states>& offers) const {
    if constexpr (!Goal::has_marks) {
      const unsigned before_level = goal_.steps_before_level(from.cell, sweep.dir);
      const bool comes_level = before_level < length;
      length = std::min(length - 1, before_level) + 1;
      return comes_level;
    } else {
      std::uint64_t crossed = goal_.marks().lines_crossed(from.cell, sweep.dir, rules_.sides[sweep.dir]);
      for (crossed &= lowest_bits(2 * length); crossed != 0; crossed &= crossed - 1) {
        const unsigned index = first_bit(crossed);
        const Origin at = along(from, sweep, per_step, (index / 2) + 1);
        if (goal_.marks().at(at.id) != 0) {
          length = (index / 2) + 1;
          return true;
        }
        const Line& ray = *sweep.sides[index % 2].line;
        if (!has(goal_.aimed_rays(at.cell) & moves_[at.id], ray.dir) ||
            has(boards_.jump_points()[at.id], sweep.dir))
          continue;
        cast_at_goal(at, ray, offers);
        live &= ~(std::uint64_t{1} << index);
      }
      return false;
    }
  }

  const Lattice lattice_;
  const JumpBoards& boards_;
  const JumpRules& rules_;
  const std::uint8_t* moves_;
  const std::uint8_t* live_;
  const double* costs_;
  DirSet directions_;
  double straight_;
  double sweep_length_;
  CellSpace<Uniform ? Pays::one : Pays::for_entering> cells_;
  const Goal goal_;
};

}  // namespace tileway::detail
