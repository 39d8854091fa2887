#include "search/open_list.hpp"

#include <tuple>

#include "core/zeroed_array.hpp"

namespace tileway::detail {
namespace {

/// On equal f, the node that has come further goes first.
constexpr auto comes_later = [](const auto& a, const auto& b) {
  return std::tie(a.f, b.g, a.place) > std::tie(b.f, a.g, b.place);
};

}  // namespace

void OpenList::reset(double least_f, double width) {
  for (; occupied_ != 0; occupied_ &= occupied_ - 1)
    heads_[static_cast<unsigned>(std::countr_zero(occupied_))] = none;
  for (std::uint32_t slot = 0; slot < used_; ++slot) slots_[slot].next = slot + 1;
  free_ = used_ = 0;
  far_.clear();
  strict_ = false;
  least_f_ = least_f;
  shift_ = (width * (0.5 - 0x1p-20)) - least_f;
  rounder_ = width * 0x1p52;
  move_to(std::bit_cast<Bucket>(rounder_));
  if (least_f > rounder_ / 2) become_strict();  // costs near the largest double outrun the buckets
}

void OpenList::become_strict() {
  strict_ = true;
  ring_end_ = 0;
  // The f of these nodes was not kept. Their g is a lower bound, which only brings them out early.
  for (; occupied_ != 0; occupied_ &= occupied_ - 1) {
    std::uint32_t slot = std::exchange(heads_[static_cast<unsigned>(std::countr_zero(occupied_))], none);
    for (; slot != none; slot = slots_[slot].next)
      push_far({slots_[slot].node.g, slots_[slot].node.g, slots_[slot].node.place, slot});
  }
}

std::size_t OpenList::memory_bytes() const {
  return capacity_bytes(slots_, far_);
}

void OpenList::grow(std::size_t needed) {
  const std::size_t old_size = slots_.size();
  const std::size_t size = needed + std::max<std::size_t>(64, needed / 4);
  slots_.reserve(size);
  slots_.resize(size);
  for (std::size_t slot = old_size; slot < slots_.size(); ++slot)
    slots_[slot].next = static_cast<std::uint32_t>(slot + 1);
}

void OpenList::push_far(const Far& entry) {
  far_.push_back(entry);
  std::ranges::push_heap(far_, comes_later);
}

OpenList::Far OpenList::pop_far() {
  std::ranges::pop_heap(far_, comes_later);
  const Far entry = far_.back();
  far_.pop_back();
  return entry;
}

// Moves to the lowest bucket that holds a node, and brings in from the heap what the ring then covers.
bool OpenList::refill() {
  if (occupied_ != 0) {
    move_to(first_occupied());
  } else if (far_.empty()) {
    return false;
  } else {
    const Far first = pop_far();
    least_f_ = first.f;
    move_to(bucket_of(first.f));
    occupied_ |= link(slots_[first.slot], first.slot, current_);
  }
  while (!far_.empty() && bucket_of(far_.front().f) < ring_end_) {
    const Far entry = pop_far();
    occupied_ |= link(slots_[entry.slot], entry.slot, bucket_of(entry.f));
  }
  return true;
}

}  // namespace tileway::detail
