// The nodes that wait to be expanded.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "core/lattice.hpp"

namespace tileway::detail {

/// A cell and the direction that it was entered by.
using Place = std::uint32_t;
constexpr Place place_of(CellId id, Dir arrival) {
  return (id << 3U) | arrival;
}
constexpr CellId cell_of(Place place) {
  return place >> 3U;
}
constexpr Dir arrival_of(Place place) {
  return place & 7U;
}

inline constexpr std::uint32_t no_parent = std::numeric_limits<std::uint32_t>::max();

struct Node {
  double g;
  Place place;
  std::uint32_t parent;  ///< Which expansion made it.
};

/// A ring of buckets over f, unordered within a bucket, with a heap for what lies beyond the ring. Nodes
/// therefore come out only roughly in order, and the search must allow for that. In strict mode everything
/// goes through the heap, whose order is total so that it is the same on every platform.
class OpenList {
 public:
  /// `origin` is at most the f of any node to come. `width` is a power of two.
  void reset(double origin, double width);
  /// From now on nodes come out one at a time, in order of f.
  void become_strict();

  /// Makes room for that many calls of push() or set_aside().
  void reserve(std::size_t count) {
    if (slots_.size() <= used_ + count) grow(used_ + count);
  }
  void push(const Node& node, double f) {
    const std::uint32_t slot = set_aside(node);
    const double bucket = (f - origin_) * per_width_;
    if (bucket < ring_end_) [[likely]] {
      link(slot, bucket);
    } else {
      push_far({f, node.g, node.place, slot});
    }
  }
  /// Keeps a node only so that for_each_place() reports it.
  std::uint32_t set_aside(const Node& node) {
    const std::uint32_t slot = free_;
    free_ = slots_[slot].next;
    used_ = std::max(used_, slot + 1);
    slots_[slot].node = node;
    return slot;
  }

  /// Hands up to `most` nodes of the lowest bucket to `take`, newest first. Returns false, and takes
  /// nothing, if no node can have an f below `bound`.
  template <class Take>
  bool take(double bound, unsigned most, Take take) {
    const std::uint64_t ahead = std::rotr(occupied_, static_cast<int>(current_ % ring_size));
    if (ahead != 0 && far_.empty()) [[likely]] {
      move_to(current_ + std::countr_zero(ahead));
    } else if (!refill()) {
      return false;
    }
    if (floor() >= bound) return false;

    const auto bucket = static_cast<unsigned>(current_ % ring_size);
    std::uint32_t slot = heads_[bucket];
    do {
      Slot& taken = slots_[slot];
      take(taken.node);
      slot = std::exchange(taken.next, std::exchange(free_, slot));
    } while (slot != none && --most != 0);
    heads_[bucket] = slot;
    occupied_ &= ~(std::uint64_t{slot == none ? 1U : 0U} << bucket);
    return true;
  }

  /// No node that is waiting, or was last taken, has an f below this.
  [[nodiscard]] double floor() const { return origin_ + (static_cast<double>(current_) * width_); }

  /// Reports every node that is waiting or was set aside since reset(), and some that were taken.
  template <class Visit>
  void for_each_place(Visit visit) const {
    for (std::uint32_t slot = 0; slot < used_; ++slot) visit(slots_[slot].node.place);
  }
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  static constexpr std::int64_t ring_size = 64;
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  struct Slot {
    Node node;
    std::uint32_t next;  // in a bucket or among the free slots
  };
  struct Far {
    double f;
    double g;
    Place place;
    std::uint32_t slot;
  };

  void link(std::uint32_t slot, double bucket) {
    // Rounding can put f a little below the current bucket.
    const auto at =
        static_cast<std::uint64_t>(std::max(static_cast<std::int64_t>(bucket), current_)) % ring_size;
    slots_[slot].next = std::exchange(heads_[at], slot);
    occupied_ |= std::uint64_t{1} << at;
  }
  void move_to(std::int64_t bucket) {
    current_ = bucket;
    ring_end_ = static_cast<double>(bucket + ring_size);
  }
  void grow(std::size_t needed);
  void push_far(const Far& entry);
  Far pop_far();
  bool refill();

  std::vector<Slot> slots_;
  std::uint32_t free_ = 0;
  std::uint32_t used_ = 0;

  std::array<std::uint32_t, ring_size> heads_{};
  std::uint64_t occupied_ = ~std::uint64_t{0};
  std::int64_t current_ = 0;
  double origin_ = 0;
  double width_ = 1;
  double per_width_ = 1;
  double ring_end_ = 0;
  bool strict_ = false;
  std::vector<Far> far_;
};

}  // namespace tileway::detail
