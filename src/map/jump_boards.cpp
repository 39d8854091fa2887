#include "map/jump_boards.hpp"

#include <algorithm>

namespace tileway::detail {
namespace {

/// The two sweeps that cast rays in a direction.
std::array<Dir, 2> sweeps_casting(Dir ray, const JumpRules& rules) {
  if (rules.sweeps != diagonals) return {down, up};
  return {between(ray, next_straight(ray)), between(ray, opposite(next_straight(ray)))};
}

/// Follows one of each cell's two bits on a sweep's board, along a straight line across the sweep.
class PairWalk {
 public:
  PairWalk(Bits& bits, const LineLayout& layout, Cell from, Dir step, unsigned side)
      : bytes_(bits.bytes()),
        size_(2 * layout.size()),
        position_((2 * std::size_t{layout.sweep_position(from)}) + side),
        stride_((2 * std::size_t{layout.sweep_position({from.x + step_x[step], from.y + step_y[step]})}) +
                side - position_) {
    stride_ = std::min(stride_, stride_ + size_);  // modulo the size
  }

  void flip() { bytes_[position_ / 8] ^= static_cast<std::uint8_t>(1U << (position_ % 8)); }
  void step() { position_ = std::min(position_ + stride_, position_ + stride_ - size_); }  // wraps round

 private:
  std::uint8_t* bytes_;
  std::size_t size_;
  std::size_t position_;
  std::size_t stride_;
};

}  // namespace

JumpBoards::JumpBoards(const Lattice& lattice, const JumpRules& rules)
    : lattice_(lattice),
      rules_(&rules),
      jump_points_(lattice.size() + packing_margin),
      live_(lattice.size() + packing_margin) {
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
  const std::uint8_t* const moves = cells.moves;
  const double* const costs = cells.costs;
  std::uint8_t* const jump_points = jump_points_.data();
  std::uint8_t* const live = live_.data();
  const std::uint8_t* const forced = rules_->forced.data();
  if (costs == nullptr) {
    lattice_.for_each_cell(area, [=](CellId id) {
      jump_points[id] = forced[moves[id]];
      live[id] &= straights;
    });
    return;
  }
  const Lattice::Offsets offsets = lattice_.offsets(0);
  lattice_.for_each_cell(area, [&](CellId id) {
    DirSet other_cost = 0;
    for (Dir dir = 8; dir-- > 0;)
      other_cost += other_cost + ((costs + id)[offsets[dir]] != costs[id] ? 1U : 0U);
    bool rough = (other_cost & moves[id]) != 0;
    if (cells.hindered != nullptr && moves[id] != 0) {
      const std::uint8_t* const here = cells.hindered + id;
      rough |=
          *here != 0 || std::ranges::any_of(offsets, [here](std::ptrdiff_t to) { return here[to] != 0; });
    }
    jump_points[id] = rough ? all_directions : forced[moves[id]];
    live[id] = static_cast<std::uint8_t>((live[id] & straights) | (rough ? rough_flag : 0));
  });
}

void JumpBoards::find_live_rays(const std::uint8_t* moves) {
  const std::uint8_t* const jump_points = jump_points_.data();
  std::uint8_t* const live = live_.data();
  const std::size_t stride = lattice_.stride();
  const std::size_t first = stride;
  const std::size_t last = lattice_.size() - stride - 1;

  // Left and right are carried from cell to cell, so they are found together to overlap in the processor.
  // The border has no moves, which ends each row.
  for (std::size_t id = first; id <= last; ++id) live[id] &= rough_flag;
  unsigned leftward = 0;
  unsigned rightward = 0;
  for (std::size_t id = first, mirror = last; id <= last; ++id, --mirror) {
    leftward = (leftward | jump_points[id - 1]) & (moves[id] & bit(left));
    rightward = (rightward | jump_points[mirror + 1]) & (moves[mirror] & bit(right));
    live[id] |= static_cast<std::uint8_t>(leftward);
    live[mirror] |= static_cast<std::uint8_t>(rightward);
  }
  if (!has(rules_->rays, up)) return;
  const auto inherit = [=](std::size_t row, std::size_t from, DirSet dir) {
    for (std::size_t x = 0; x < stride; ++x) {
      live[row + x] |=
          static_cast<std::uint8_t>((live[from + x] | jump_points[from + x]) & moves[row + x] & dir);
    }
  };
  for (std::size_t row = first; row < last; row += stride) inherit(row, row - stride, bit(up));
  for (std::size_t row = last + 1 - stride; row >= first; row -= stride)
    inherit(row, row + stride, bit(down));
}

void JumpBoards::rebuild(const Cells& cells) {
  const std::uint8_t* const moves = cells.moves;
  find_jump_points(lattice_.bounds(), cells);
  find_live_rays(moves);

  // To need no memory, the stops are packed out of jump_points_, which is then restored.
  std::uint8_t* const stops = jump_points_.data();
  const std::size_t size = lattice_.size();
  for (std::size_t id = 0; id < size; ++id) stops[id] |= static_cast<std::uint8_t>(~moves[id]);
  for (DirSet rest = rules_->sweeps | rules_->rays; rest != 0; rest &= rest - 1) {
    const Dir dir = first_of(rest);
    Line& line = lines_[dir];
    line.layout.pack(lattice_, stops, dir, line.stops);
    if (has(rules_->sweeps, dir))
      line.layout.pack_pairs(lattice_, live_.data(), rules_->sides[dir], line.live_rays);
  }
  const std::uint8_t* const live = live_.data();
  const std::uint8_t* const forced = rules_->forced.data();
  for (std::size_t id = 0; id < size; ++id) {
    stops[id] = forced[moves[id]] | ((live[id] & rough_flag) != 0 ? all_directions : 0);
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
