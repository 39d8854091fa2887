// Jump point search over the grid's jump boards.
//
// An expansion casts rays and runs sweeps, and a sweep casts its own live rays without going through the
// open list. Each scan reads one word. Where that does not reach a stop, the scan's last cell becomes a node,
// so an expansion's work is bounded and ground that leads away from the goal is never scanned.
//
// Where costs vary, a rough cell steps to each neighbour as a plain search would, and jumps cross the
// patches of one cost in between.
#pragma once

#include <bit>
#include <cstdint>

#include "map/nav_grid.hpp"
#include "search/cell_space.hpp"
#include "search/frontier.hpp"

namespace tileway::detail {

inline constexpr unsigned longest_ray = 56;
inline constexpr unsigned longest_sweep = 28;
static_assert((4 * ((2 * longest_sweep) + 1)) + 8 <= Frontier::most_offers);

/// With `Uniform`, every cell counts as costing 1.
template <bool Uniform, class Goal>
class JumpSpace {
 public:
  static constexpr States states = States::cells;

  JumpSpace(const NavGrid& grid, Lengths lengths, const Goal& goal)
      : lattice_(grid.lattice()),
        boards_(grid.jump_boards()),
        rules_(boards_.rules()),
        moves_(grid.moves()),
        costs_(grid.costs()),
        directions_(grid.directions()),
        straight_(lengths.straight),
        sweep_length_(lengths.of(rules_.sweeps == diagonals)),
        cells_(grid, lengths),
        goal_(goal) {}

  void expand(const Node& node, Offers<states>& offers) const {
    const CellId id = cell_of(node.place);
    const DirSet live = boards_.live()[id];
    if (!Uniform && (live & JumpBoards::rough_flag) != 0)
      return cells_.step_from(id, node.g, moves_[id], offers);

    const double cost = Uniform ? 1 : costs_[id];
    const Origin from{id, lattice_.cell(id), node.g, Uniform ? 1 : straight_ * cost};
    DirSet wanted = node.parent == no_parent ? moves_[id] & directions_
                                             : rules_.successors[arrival_of(node.place)][moves_[id]];
    for (DirSet aimed = goal_.aimed_rays(from.cell) & wanted & rules_.rays; aimed != 0; aimed &= aimed - 1) {
      cast_at_goal(from, first_of(aimed), offers);
      wanted &= ~bit(first_of(aimed));
    }
    for (DirSet rays = wanted & live & straights; rays != 0; rays &= rays - 1) {
      const Dir ray = first_of(rays);
      jump(from, ray, scan(ray, boards_.line(ray).layout.straight_position(from.cell)), offers);
    }
    for (DirSet sweeps = wanted & rules_.sweeps; sweeps != 0; sweeps &= sweeps - 1) {
      run_sweep(from, first_of(sweeps), sweep_length_ * cost, offers);
    }
  }

 private:
  struct Origin {
    CellId id;
    Cell cell;
    double g;
    double per_straight;
  };

  static unsigned steps_to_stop(std::uint64_t window, unsigned most) {
    return static_cast<unsigned>(std::countr_zero(window | (std::uint64_t{1} << (most - 1)))) + 1;
  }
  [[nodiscard]] unsigned scan(Dir ray, std::uint32_t position) const {
    return steps_to_stop(boards_.line(ray).stops.window(position + 1), longest_ray);
  }
  void jump(const Origin& from, Dir ray, unsigned steps, Offers<states>& offers, bool allowed = true) const {
    offers.offer(from.id + (steps * lattice_.offset(ray)), ray, from.g + (from.per_straight * steps),
                 allowed);
  }

  /// A ray with a goal on its line matters even if it is dead.
  void cast_at_goal(const Origin& from, Dir ray, Offers<states>& offers) const {
    const unsigned to_stop = scan(ray, boards_.line(ray).layout.straight_position(from.cell));
    const auto to_goal =
        static_cast<unsigned>(goal_.steps_along_ray(from.cell, ray, static_cast<int>(to_stop)));
    const bool leads_on = to_goal <= to_stop || to_stop == longest_ray || has(boards_.live()[from.id], ray);
    jump(from, ray, std::min(to_stop, to_goal), offers, leads_on);
  }

  void run_sweep(const Origin& from, Dir sweep, double per_step, Offers<states>& offers) const {
    const JumpBoards::Line& line = boards_.line(sweep);
    const std::array<std::uint8_t, 2> sides = rules_.sides[sweep];
    const std::uint32_t position = line.layout.sweep_position(from.cell) + 1;
    const CellId offset = lattice_.offset(sweep);
    const auto after = [&](unsigned steps) {
      const auto count = static_cast<int>(steps);
      return Origin{from.id + (steps * offset),
                    {from.cell.x + (count * step_x[sweep]), from.cell.y + (count * step_y[sweep])},
                    from.g + (per_step * steps),
                    from.per_straight};
    };

    unsigned length = steps_to_stop(line.stops.window(position), longest_sweep);
    std::uint64_t live = line.live_rays.window(2 * position);
    bool ends_in_node = length == longest_sweep;
    if constexpr (Goal::has_marks) {
      std::uint64_t crossed = goal_.marks().lines_crossed(from.cell, sweep, sides) & first_pairs(length);
      for (; crossed != 0; crossed &= crossed - 1) {
        const auto index = static_cast<unsigned>(std::countr_zero(crossed));
        const Origin at = after((index / 2) + 1);
        if (goal_.marks().at(at.id) != 0) {
          length = (index / 2) + 1;
          ends_in_node = true;
          break;
        }
        const Dir ray = sides[index % 2];
        const bool plain = !has(boards_.jump_points()[at.id], sweep);
        if (!plain || !has(goal_.aimed_rays(at.cell) & moves_[at.id], ray)) continue;
        cast_at_goal(at, ray, offers);
        live &= ~(std::uint64_t{1} << index);
      }
    } else {
      const unsigned before_level = goal_.steps_along_sweep(from.cell, sweep);
      ends_in_node |= before_level < length;
      length = std::min(length - 1, before_level) + 1;
    }
    const CellId end = from.id + (length * offset);
    ends_in_node |= has(boards_.jump_points()[end], sweep);
    offers.offer(end, sweep, from.g + (per_step * length), ends_in_node);

    for (live &= first_pairs(length - (ends_in_node ? 1 : 0)); live != 0; live &= live - 1) {
      const auto index = static_cast<unsigned>(std::countr_zero(live));
      const Origin at = after((index / 2) + 1);
      const Dir ray = sides[index % 2];
      jump(at, ray, scan(ray, boards_.line(ray).layout.straight_position(at.cell)), offers);
    }
  }

  static std::uint64_t first_pairs(unsigned count) { return (std::uint64_t{1} << (2 * count)) - 1; }

  const Lattice& lattice_;
  const JumpBoards& boards_;
  const JumpRules& rules_;
  const std::uint8_t* moves_;
  const double* costs_;
  DirSet directions_;
  double straight_;
  double sweep_length_;
  CellSpace cells_;
  const Goal& goal_;
};

}  // namespace tileway::detail
