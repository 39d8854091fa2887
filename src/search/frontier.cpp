#include "search/frontier.hpp"

namespace tileway::detail {

// `ready` and `fresh` are written before they are read, and clearing them would slow a one-off query.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init)
Frontier::Frontier(std::size_t cells, States kind)
    : scores(kind == States::cells ? cells : cells * 8), state_shift(kind == States::cells ? 3 : 0) {}

void Frontier::reset(double least_f, double bucket_width, double limit) {
  const auto forget = [table = scores.data(), shift = state_shift](Place place) {
    table[place >> shift] = 0;
  };
  for (std::uint32_t i = 0; i < expanded; ++i) forget(log[i].place);
  for_each_waiting(forget);
  open.reset(least_f, bucket_width);
  expanded = ready_at = ready_count = fresh_count = 0;
  goal = {wall, 0, no_parent};
  bound = limit;
  overflowed = false;
  next_audit = first_audit;
  dive_length = 1;
}

void Frontier::add_source(Place place, double g, bool holds_score) {
  fresh[fresh_count++] = {g, place, no_parent};
  if (holds_score) scores[place >> state_shift] = score_of(g);
}

// By an eighth at a time: in a flood the log is as long as the map, and doubling would waste as much again.
void Frontier::grow_log() {
  const std::size_t size =
      log.size() < 4096 ? (2 * log.size()) + (2 * std::size_t{batch_size}) : log.size() + (log.size() / 8);
  if (size >= no_parent) raise_out_of_memory();
  log.reserve(size);
  log.resize(size);
}

std::size_t Frontier::memory_bytes() const {
  return sizeof(*this) + scores.memory_bytes() + open.memory_bytes() + capacity_bytes(log);
}

}  // namespace tileway::detail
