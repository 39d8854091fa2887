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
  struct Slot {
    Node node;
    std::uint32_t next;  // in a bucket or among the free slots
  };

 public:
  /// No goal costs less than `least_f`, and the first bucket holds every f up to it. `width` is a power of
  /// two.
  void reset(double least_f, double width);
  /// From now on nodes come out one at a time, in order of f.
  void become_strict();

  /// Adds nodes. While it lives it holds the list's counters, so that they stay in registers.
  class Writer {
   public:
    Writer(OpenList& list, std::size_t most)
        : list_(list),
          slots_(list.reserve(most)),
          free_(list.free_),
          used_(list.used_),
          occupied_(list.occupied_) {}
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer() {
      list_.free_ = free_;
      list_.used_ = used_;
      list_.occupied_ = occupied_;
    }

    void push(const Node& node, double f) {
      const std::uint32_t slot = set_aside(node);
      const Bucket bucket = list_.bucket_of(f);
      if (bucket < list_.ring_end_) [[likely]] {
        occupied_ |= list_.link(slots_[slot], slot, bucket);
      } else {
        list_.push_far({f, node.g, node.place, slot});
      }
    }
    /// Keeps a node only so that for_each_place() reports it.
    std::uint32_t set_aside(const Node& node) {
      const std::uint32_t slot = std::exchange(free_, slots_[free_].next);
      used_ = std::max(used_, slot + 1);
      slots_[slot].node = node;
      return slot;
    }

   private:
    OpenList& list_;
    Slot* slots_;
    std::uint32_t free_;
    std::uint32_t used_;
    std::uint64_t occupied_;
  };

  /// Hands up to `most` nodes of the lowest bucket to `take`, newest first, or up to `most_of_first` if that
  /// is the first bucket. Returns false, and takes nothing, if no node can have an f below `bound`.
  template <class Take>
  bool take(double bound, unsigned most, unsigned most_of_first, Take take) {
    if (occupied_ != 0 && far_.empty()) [[likely]] {
      move_to(first_occupied());
    } else if (!refill()) {
      return false;
    }
    if (all_beyond(bound)) return false;
    if (in_first_bucket()) most = std::min(most, most_of_first);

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

  /// True only if every node that is waiting, or was last taken, has an f of at least `f`.
  [[nodiscard]] bool all_beyond(double f) const {
    return least_f_ >= f || (!strict_ && current_ > bucket_of(f));
  }
  [[nodiscard]] bool in_first_bucket() const { return current_ == std::bit_cast<Bucket>(rounder_); }

  /// Reports every node that is waiting or was set aside since reset(), and some that were taken.
  template <class Visit>
  void for_each_place(Visit visit) const {
    for (std::uint32_t slot = 0; slot < used_; ++slot) visit(slots_[slot].node.place);
  }
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  using Bucket = std::uint64_t;
  static constexpr Bucket ring_size = 64;
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  struct Far {
    double f;
    double g;
    Place place;
    std::uint32_t slot;
  };

  /// Doubles near `rounder_` are one bucket's width apart, so adding it rounds f to a bucket, and the bits of
  /// the sum count the buckets.
  [[nodiscard]] Bucket bucket_of(double f) const { return std::bit_cast<Bucket>((f + shift_) + rounder_); }
  /// Returns the bucket's bit for `occupied_`.
  std::uint64_t link(Slot& entry, std::uint32_t slot, Bucket bucket) {
    // Rounding, and the estimate for a disc of goals, can make f fall along a path.
    const auto at = static_cast<std::size_t>(std::max(bucket, current_) % ring_size);
    entry.next = std::exchange(heads_[at], slot);
    return std::uint64_t{1} << at;
  }
  Slot* reserve(std::size_t count) {
    if (slots_.size() <= used_ + count) [[unlikely]]
      grow(used_ + count);
    return slots_.data();
  }
  void move_to(Bucket bucket) {
    current_ = bucket;
    ring_end_ = strict_ ? 0 : bucket + ring_size;
  }
  [[nodiscard]] Bucket first_occupied() const {
    return current_ + static_cast<Bucket>(
                          std::countr_zero(std::rotr(occupied_, static_cast<int>(current_ % ring_size))));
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
  Bucket current_ = 0;
  Bucket ring_end_ = 0;
  double shift_ = 0;
  double rounder_ = 0;
  double least_f_ = 0;  // as given to reset() or, in strict mode, of the last node taken
  bool strict_ = false;
  std::vector<Far> far_;
};

}  // namespace tileway::detail
