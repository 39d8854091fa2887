#include "search/open_list.hpp"

#include <tuple>

#include "core/zeroed_array.hpp"

namespace tileway::detail {
namespace {

constexpr double below_every_bucket = -std::numeric_limits<double>::infinity();

/// On equal f, the node that has come further goes first.
constexpr auto comes_later = [](const auto& a, const auto& b) {
  return std::tie(a.f, b.g, a.place) > std::tie(b.f, a.g, b.place);
};

}  // namespace

void OpenList::reset(double origin, double width) {
  for (; occupied_ != 0; occupied_ &= occupied_ - 1)
    heads_[static_cast<unsigned>(std::countr_zero(occupied_))] = none;
  for (std::uint32_t slot = 0; slot < used_; ++slot) slots_[slot].next = slot + 1;
  free_ = used_ = 0;
  far_.clear();
  strict_ = false;
  origin_ = origin;
  width_ = width;
  per_width_ = 1 / width;
  move_to(0);
}

void OpenList::become_strict() {
  if (strict_) return;
  strict_ = true;
  for (std::int64_t bucket = current_; bucket < current_ + ring_size; ++bucket) {
    const double least_f = origin_ + (static_cast<double>(bucket) * width_);
    std::uint32_t slot = std::exchange(heads_[static_cast<std::size_t>(bucket % ring_size)], none);
    for (; slot != none; slot = slots_[slot].next)
      push_far({least_f, slots_[slot].node.g, slots_[slot].node.place, slot});
  }
  occupied_ = 0;
  ring_end_ = below_every_bucket;
}

std::size_t OpenList::memory_bytes() const {
  return capacity_bytes(slots_, far_);
}

void OpenList::grow(std::size_t needed) {
  const std::size_t old_size = slots_.size();
  slots_.resize(2 * (needed + 8));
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
    move_to(current_ + std::countr_zero(std::rotr(occupied_, static_cast<int>(current_ % ring_size))));
  } else if (far_.empty()) {
    return false;
  } else {
    const Far first = pop_far();
    origin_ = first.f;
    move_to(0);
    link(first.slot, 0);
    if (strict_) ring_end_ = below_every_bucket;
  }
  while (!far_.empty()) {
    const double bucket = (far_.front().f - origin_) * per_width_;
    if (bucket >= ring_end_) break;
    link(pop_far().slot, bucket);
  }
  return true;
}

}  // namespace tileway::detail
