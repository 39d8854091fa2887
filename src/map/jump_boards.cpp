#include "map/jump_boards.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/wide_loops.hpp"

namespace tileway::detail {
namespace {

/// The two sweeps that cast rays in a direction.
std::array<Dir, 2> sweeps_casting(Dir ray, const JumpRules& rules) {
  if (rules.sweeps != diagonals) return {down, up};
  return {between(ray, next_straight(ray)), between(ray, opposite(next_straight(ray)))};
}

constexpr CellId rough_chunk = 32;

void look_up_forced(const JumpRules& rules, const std::uint8_t* moves, std::uint8_t* forced,
                    std::size_t count) {
  const std::uint8_t* const table = rules.forced.data();
  std::size_t x = 0;
  for (; x + 8 <= count; x += 8) {
    const Lanes eight = load_lanes(moves + x);
    Lanes found = 0;
    if (eight != 0 && eight != in_each_lane(all_directions)) {  // nothing is forced in a wall or in the open
      for (std::size_t lane = 0; lane < 8; ++lane) found |= Lanes{table[moves[x + lane]]} << (8 * lane);
    }
    store_lanes(forced + x, found);
  }
  for (; x < count; ++x) forced[x] = table[moves[x]];
}

/// Whether a jump can start anywhere.
TILEWAY_WIDE_LOOPS bool any_smooth(const std::uint8_t* moves, const std::uint8_t* live, std::size_t count) {
  std::uint8_t smooth = 0;
  for (std::size_t id = 0; id < count; ++id)
    smooth |= live[id] < JumpBoards::rough_flag ? moves[id] : std::uint8_t{0};
  return smooth != 0;
}

/// Lanes hold 0 or 1. An open lane is set if it is a source or the lane before it is set, as the carries of
/// an addition are. `carry` is the lane before the first, and becomes the last.
Lanes pass_along(Lanes sources, Lanes open, Lanes& carry) {
  const Lanes run = open * 0xFF;
  const Lanes seeds = (sources | carry) & open;
  const Lanes set = (((run + seeds) ^ run) | seeds) & open;
  carry = set >> 56U;
  return set;
}

/// Follows one of each cell's two bits on a sweep's board, along a straight line across the sweep.
class PairWalk {
 public:
  PairWalk(Bits& bits, const LineLayout& layout, Cell from, Dir step, unsigned side)
      : bytes_(bits.bytes()),
        period_(2 * layout.period()),
        position_((2 * std::size_t{layout.sweep_position(from)}) + side),
        stride_((2 * std::size_t{layout.sweep_position({from.x + step_x[step], from.y + step_y[step]})}) +
                side - position_) {
    stride_ = std::min(stride_, stride_ + period_);  // modulo the period
  }

  void flip() { bytes_[position_ / 8] ^= static_cast<std::uint8_t>(1U << (position_ % 8)); }
  void step() { position_ = std::min(position_ + stride_, position_ + stride_ - period_); }  // wraps round

 private:
  std::uint8_t* bytes_;
  std::size_t period_;
  std::size_t position_;
  std::size_t stride_;
};

}  // namespace

JumpBoards::JumpBoards(const Lattice& lattice, const JumpRules& rules)
    : lattice_(lattice), rules_(&rules), jump_points_(lattice.padded_size()), live_(lattice.padded_size()) {
  for (DirSet rest = rules.sweeps | rules.rays; rest != 0; rest &= rest - 1) {
    const Dir dir = first_of(rest);
    Line& line = lines_[dir];
    line.layout = LineLayout(lattice, dir);
    line.stops = Bits(line.layout.size());
    line.dir = dir;
    line.offset = lattice.offset(dir);
  }
  for (DirSet rest = rules.sweeps; rest != 0; rest &= rest - 1) {
    Line& sweep = lines_[first_of(rest)];
    sweep.live_rays = Bits(2 * sweep.layout.size());
    for (std::size_t side = 0; side < 2; ++side) {
      const Line& ray = lines_[rules.sides[sweep.dir][side]];
      sweep.sides[side] = {&ray, ray.layout.straight_offset(sweep.dir)};
    }
  }
}

std::size_t JumpBoards::memory_bytes() const {
  std::size_t bytes = jump_points_.memory_bytes() + live_.memory_bytes();
  for (const Line& line : lines_) {
    bytes += line.layout.memory_bytes() + line.stops.memory_bytes() + line.live_rays.memory_bytes();
  }
  return bytes;
}

void JumpBoards::find_jump_points(Rect area, const Cells& cells) {
  lattice_.for_each_row(area, [&](CellId first, CellId count) {
    look_up_forced(*rules_, cells.moves + first, &jump_points_[first], count);
    std::uint8_t* const live = &live_[first];
    for (std::size_t x = 0; x < count; ++x) live[x] &= straights;
    if (cells.costs == nullptr) return;
    for (CellId done = 0; done < count; done += rough_chunk) {
      mark_rough(first + done, std::min(rough_chunk, count - done), cells);
    }
  });
}

TILEWAY_WIDE_LOOPS void JumpBoards::mark_rough(CellId first, CellId count, const Cells& cells) {
  const Lattice::Offsets offsets = lattice_.offsets(0);
  const double* const costs = cells.costs + first;
  const std::uint8_t* const moves = cells.moves + first;
  if (std::accumulate(moves, moves + count, 0, std::bit_or()) == 0) return;
  // The directions are summed as doubles, since such a loop vectorises.
  std::array<std::int32_t, rough_chunk> other_cost;
  for (std::size_t x = 0; x < count; ++x) {
    double sum = 0;
    for (Dir dir = 0; dir < 8; ++dir)
      sum += (costs + offsets[dir])[x] != costs[x] ? static_cast<double>(bit(dir)) : 0.0;
    other_cost[x] = static_cast<std::int32_t>(sum);
  }
  if (cells.hindered != nullptr) {
    for (std::size_t x = 0; x < count; ++x) {
      const std::uint8_t* const here = cells.hindered + first + x;
      if (*here != 0 || std::ranges::any_of(offsets, [here](std::ptrdiff_t to) { return here[to] != 0; }))
        other_cost[x] = all_directions;
    }
  }
  std::uint8_t* const jump_points = &jump_points_[first];
  std::uint8_t* const live = &live_[first];
  for (std::size_t x = 0; x < count; ++x) {
    const std::uint8_t rough = static_cast<std::uint8_t>(other_cost[x] & moves[x]) != 0 ? all_directions : 0;
    jump_points[x] |= rough;
    live[x] |= rough & rough_flag;
  }
}

TILEWAY_WIDE_LOOPS void JumpBoards::find_live_rays(const std::uint8_t* moves) {
  const std::uint8_t* const jump_points = jump_points_.data();
  std::uint8_t* const live = live_.data();
  const std::size_t stride = lattice_.stride();
  const std::size_t end = lattice_.size() - stride;

  // Left and right are carried from word to word, so they are found together to overlap in the processor.
  // The border has no moves, which ends each row.
  const auto set_live = [live](std::size_t id, Dir dir, Lanes set) {
    const Lanes kept = in_each_lane(rough_flag | bit(opposite(dir)));
    store_lanes(live + id, (load_lanes(live + id) & kept) | (set << dir));
  };
  Lanes leftward = 0;
  Lanes rightward = 0;
  for (std::size_t id = stride, mirror = stride + ((end - stride - 1) / 8 * 8); id < end;
       id += 8, mirror -= 8) {
    set_live(id, left,
             pass_along(lane_bits(load_lanes(jump_points + id - 1), left),
                        lane_bits(load_lanes(moves + id), left), leftward));
    set_live(mirror, right,
             reversed(pass_along(lane_bits(reversed(load_lanes(jump_points + mirror + 1)), right),
                                 lane_bits(reversed(load_lanes(moves + mirror)), right), rightward)));
  }
  if (!has(rules_->rays, up)) return;
  const auto inherit = [=](std::size_t row, std::size_t from, DirSet dir) {
    for (std::size_t x = 0; x < stride; ++x) {
      live[row + x] |=
          static_cast<std::uint8_t>((live[from + x] | jump_points[from + x]) & moves[row + x] & dir);
    }
  };
  for (std::size_t row = stride; row < end; row += stride) inherit(row, row - stride, bit(up));
  for (std::size_t row = end - stride; row >= stride; row -= stride) inherit(row, row + stride, bit(down));
}

void JumpBoards::rebuild(const Cells& cells, bool will_repair) {
  find_jump_points(lattice_.bounds(), cells);
  if (!will_repair && cells.costs != nullptr && !any_smooth(cells.moves, live_.data(), lattice_.size()))
    return;
  find_live_rays(cells.moves);
  for (DirSet rest = rules_->sweeps | rules_->rays; rest != 0; rest &= rest - 1) {
    const Dir dir = first_of(rest);
    Line& line = lines_[dir];
    line.layout.pack_stops(jump_points_.data(), cells.moves, line.stops);
    if (has(rules_->sweeps, dir)) line.layout.pack_pairs(live_.data(), rules_->sides[dir], line.live_rays);
  }
}

std::array<Rect, 2> JumpBoards::repair(Rect area, const Cells& cells) {
  const std::uint8_t* const moves = cells.moves;
  find_jump_points(area, cells);
  std::array changed = {area, area};
  const Cell first{area.x, area.y};
  const Cell last{area.x + area.width - 1, area.y + area.height - 1};

  for (DirSet rest = rules_->sweeps | rules_->rays; rest != 0; rest &= rest - 1) {
    const Dir dir = first_of(rest);
    Line& line = lines_[dir];
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
      for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
        const CellId id = lattice_.id(cell);
        line.stops.set(
            is_diagonal(dir) ? line.layout.sweep_position(cell) : line.layout.straight_position(cell),
            has(jump_points_[id] | ~DirSet{moves[id]}, dir));
      }
    }
    if (!has(rules_->rays, dir)) continue;
    const bool across = step_y[dir] == 0;
    const Cell far = step_x[dir] + step_y[dir] > 0 ? last : first;
    for (int i = 0; i < (across ? area.height : area.width); ++i) {
      const Cell start = across ? Cell{far.x, first.y + i} : Cell{first.x + i, far.y};
      Rect& band = changed[across ? 0 : 1];
      band = hull(band, repair_ray(start, across ? area.width : area.height, dir, moves));
    }
  }
  return changed;
}

// Walks backward from `last`, through the edited cells and on for as long as liveness changes. Returns where
// it ended.
Cell JumpBoards::repair_ray(Cell last, int cells_to_check, Dir dir, const std::uint8_t* moves) {
  const std::array<Dir, 2> sweeps = sweeps_casting(dir, *rules_);
  const auto walk = [&](Dir sweep) {
    Line& line = lines_[sweep];
    return PairWalk(line.live_rays, line.layout, last, opposite(dir), rules_->sides[sweep][0] == dir ? 0 : 1);
  };
  PairWalk a = walk(sweeps[0]);
  PairWalk b = walk(sweeps[1]);
  const std::ptrdiff_t offset = lattice_.offsets(0)[dir];
  const std::uint8_t* const jump_points_ahead = jump_points_.data() + offset;
  std::uint8_t* const live = live_.data();
  const DirSet ray = bit(dir);

  std::ptrdiff_t id = lattice_.id(last);
  DirSet ahead = live[id + offset];
  int steps = 0;
  for (;; ++steps, id -= offset, a.step(), b.step()) {
    ahead = (ahead | jump_points_ahead[id]) & moves[id] & ray;
    if (ahead != (live[id] & ray)) {
      live[id] ^= static_cast<std::uint8_t>(ray);
      a.flip();
      b.flip();
    } else if (steps >= cells_to_check) {
      return {last.x - (steps * step_x[dir]), last.y - (steps * step_y[dir])};
    }
  }
}

}  // namespace tileway::detail
