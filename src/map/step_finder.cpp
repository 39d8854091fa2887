#include "map/step_finder.hpp"

#include <algorithm>

#include "core/wide_loops.hpp"
#include "map/windows.hpp"

namespace tileway::detail {

StepFinder::StepFinder(const Lattice& lattice, const GridRules& rules, const Barriers& barriers,
                       const std::uint8_t* open)
    : lattice_(lattice), rules_(rules), barriers_(barriers), open_(open), moves_(lattice.padded_size()) {
  if (barriers.has_room()) make_room_for_barriers();
}

std::size_t StepFinder::memory_bytes() const {
  return moves_.memory_bytes() + hindrances_.memory_bytes() + links_.memory_bytes() +
         hindered_.memory_bytes();
}

void StepFinder::make_room_for_barriers() {
  if (!hindrances_.empty()) return;
  links_ = ZeroedArray<std::uint8_t>(moves_.size());
  std::copy_n(moves_.data(), moves_.size(), links_.data());
  hindered_ = ZeroedArray<std::uint8_t>(moves_.size());
  hindrances_ = ZeroedArray<Hindrance>(moves_.size());  // last, as it tells that there is room
}

void StepFinder::read_barriers(Rect positions) {
  if (hindrances_.empty()) return;
  const auto of_cell = [this](CellId id) {
    const DirSet thin = barriers_.thin_walls(id);
    return Hindrance{static_cast<std::uint8_t>(thin),
                     static_cast<std::uint8_t>(thin | barriers_.against_flow(id))};
  };
  if (rules_.size == 1) {
    // Among diamonds, the way round a corner can lead just off the map.
    return lattice_.for_each_cell(grown(positions, lattice_.border() - 1),
                                  [&](CellId id) { hindrances_[id] = of_cell(id); });
  }
  combine_windows(
      lattice_, positions, rules_.size, rules_.size, of_cell,
      [](Hindrance a, Hindrance b) {
        return Hindrance{static_cast<std::uint8_t>(a.thin_walls | b.thin_walls),
                         static_cast<std::uint8_t>(a.all | b.all)};
      },
      [this](CellId id, Hindrance hindrance) { hindrances_[id] = hindrance; });
}

TILEWAY_WIDE_LOOPS void StepFinder::find_square_moves(CellId first, CellId count) {
  // Bytes of 0 or 1 and plain arithmetic, so that the loop vectorises.
  std::uint8_t* const moves = &moves_[first];
  const std::uint8_t* const here = &open_[first - 1];
  const std::uint8_t* const above = here - lattice_.stride();
  const std::uint8_t* const below = here + lattice_.stride();
  const std::uint8_t one_side_will_do = rules_.corners == Corners::never ? 0 : 1;
  const std::uint8_t no_side_needed = rules_.corners == Corners::always ? 1 : 0;
  const auto passes = [=](std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>((a & b) | ((a | b) & one_side_will_do) | no_side_needed);
  };
  for (std::size_t x = 0; x < count; ++x) {
    const std::uint8_t r = here[x + 2];
    const std::uint8_t d = below[x + 1];
    const std::uint8_t l = here[x];
    const std::uint8_t u = above[x + 1];
    const auto all = static_cast<std::uint8_t>(
        (r * bit(right)) + (d * bit(down)) + (l * bit(left)) + (u * bit(up)) +
        ((below[x + 2] & passes(d, r)) * bit(down_right)) + ((below[x] & passes(d, l)) * bit(down_left)) +
        ((above[x] & passes(u, l)) * bit(up_left)) + ((above[x + 2] & passes(u, r)) * bit(up_right)));
    moves[x] = all & static_cast<std::uint8_t>(0 - here[x + 1]);
  }
}

// The rules in full. `stopped(id)` gives the side steps that barriers stop there.
template <class Stopped>
DirSet StepFinder::moves_from(CellId id, Stopped stopped) const {
  if (open_[id] == 0) return 0;
  const Lattice::Offsets& offsets = lattice_.offsets(id);
  const auto next = [&](Dir dir) { return id + static_cast<CellId>(offsets[dir]); };
  DirSet moves = 0;
  for (Dir dir = 0; dir < 8; ++dir) moves |= DirSet{open_[next(dir)]} << dir;
  moves &= lattice_.shape().steps() & ~stopped(id);

  for (DirSet rest = moves & lattice_.shape().corner_steps(); rest != 0; rest &= rest - 1) {
    const auto [a, b] = Shape::halves(first_of(rest));
    const auto free_way = [&](Dir out, Dir on) {
      const bool passable = open_[next(out)] != 0 || rules_.corners == Corners::always;
      return passable && !has(stopped(id), out) && !has(stopped(next(out)), on);
    };
    const bool legal = rules_.corners == Corners::never ? free_way(a, b) && free_way(b, a)
                                                        : free_way(a, b) || free_way(b, a);
    if (!legal) moves &= ~bit(first_of(rest));
  }
  return moves;
}

void StepFinder::find_moves(CellId first, CellId count) {
  const auto byte = [](DirSet set) { return static_cast<std::uint8_t>(set); };
  if (lattice_.shape().is_square()) {
    find_square_moves(first, count);
  } else {
    for (CellId id = first; id < first + count; ++id)
      moves_[id] = byte(moves_from(id, [](CellId) { return 0U; }));
  }
  if (hindrances_.empty()) return;

  for (CellId id = first; id < first + count; ++id) {
    const Hindrance* const here = &hindrances_[id];
    const bool near = here->all != 0 || std::ranges::any_of(lattice_.offsets(id), [here](std::ptrdiff_t to) {
                        return here[to].all != 0;
                      });
    const DirSet free = moves_[id];
    if (near) moves_[id] = byte(moves_from(id, [this](CellId at) { return DirSet{hindrances_[at].all}; }));
    links_[id] =
        byte(near ? moves_from(id, [this](CellId at) { return DirSet{hindrances_[at].thin_walls}; }) : free);
    hindered_[id] = byte(free & ~DirSet{moves_[id]});
  }
}

}  // namespace tileway::detail
