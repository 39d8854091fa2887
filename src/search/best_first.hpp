// The one search loop.
//
// It works in rounds: take a batch of nodes from the lowest bucket, expand them all, and put what they
// improved into the open list. Each step of a round is a short loop with few branches, whose loads overlap.
// A state is expanded again whenever a cheaper way to it turns up, and the search ends only when no waiting
// node can beat the best goal, so the rough order of the buckets never costs optimality.
//
// A Space has `states` and `expand(node, offers)`, and may be Proposing. A Goal has `estimate(id)`, which
// never overestimates, and `contains(id)`.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "core/compiler.hpp"
#include "search/frontier.hpp"

namespace tileway::detail {

/// One step of a search, for those who watch.
struct Event {
  bool closed;
  CellId id;
  double g;
  double h;
};

struct Slice {
  std::uint64_t budget = 0;  ///< Counts down with each expansion.
  /// Above 1, the search goes on until every way that ties with the best has been seen.
  double bound_factor = 1;
  std::vector<Event>* events = nullptr;
};

/// Makes the open list strict if the search is expanding the same states over and over, as it can when
/// costs in some area are far below the bucket's width.
void audit_repeats(Frontier& frontier);

/// A space that never reads a score, so that its loads of them can wait until it has expanded a whole batch.
template <class Space>
concept Proposing = Space::proposes;

template <class Space>
void expand_ready(Frontier& frontier, const Space& space, Slice& slice) {
  const Node* node = &frontier.ready[frontier.ready_at];
  const Node* const end =
      node + std::min<std::uint64_t>(frontier.ready_count - frontier.ready_at, slice.budget);
  const Node* const nearly_full = &frontier.fresh[frontier.fresh.size() - Frontier::most_offers];
  Frontier::Expansion* const log = frontier.log.data();
  Offers<Space::states> offers{frontier.scores.data(), &frontier.fresh[frontier.fresh_count],
                               frontier.expanded, frontier.open.in_first_bucket()};
  if constexpr (Proposing<Space>) {
    for (const Node& soon : std::span(node, end)) space.prefetch(cell_of(soon.place));
  }
  for (; node != end && offers.next < nearly_full; ++node, ++offers.parent) {
    log[offers.parent] = {node->place, node->parent};
    space.expand(*node, offers);
  }
  if constexpr (Proposing<Space>) offers.sift(&frontier.fresh[frontier.fresh_count]);
  const std::uint32_t done = offers.parent - frontier.expanded;
  slice.budget -= done;
  frontier.expanded += done;
  frontier.ready_at += done;
  frontier.fresh_count = static_cast<unsigned>(offers.next - frontier.fresh.data());
}

template <class Goal>
TILEWAY_ONE_COPY void open_fresh(Frontier& frontier, const Goal& goal, double bound_factor) {
  OpenList::Writer open(frontier.open, frontier.fresh_count);
  const std::span fresh(frontier.fresh.data(), frontier.fresh_count);
  double* next_f = frontier.fresh_f.data();
  // In a loop of its own, the long chains of arithmetic overlap.
  for (const Node& node : fresh) *next_f++ = node.g + goal.estimate(cell_of(node.place));
  next_f = frontier.fresh_f.data();
  for (const Node& node : fresh) {
    const double f = *next_f++;
    if (f >= frontier.bound) [[unlikely]] {
      open.set_aside(node);
      frontier.overflowed |= frontier.bound == wall;
    } else if (goal.contains(cell_of(node.place))) [[unlikely]] {
      open.set_aside(node);
      if (node.g >= frontier.goal.g) continue;
      frontier.goal = node;
      const double tie = bound_factor > 1 ? std::nextafter(node.g * bound_factor, wall) : node.g;
      frontier.bound = std::min(frontier.bound, tie);
    } else {
      open.push(node, f);
    }
  }
  frontier.fresh_count = 0;
}

template <States Kind>
TILEWAY_ONE_COPY bool take_ready(Frontier& frontier) {
  const Score* const scores = frontier.scores.data();
  Node* next = frontier.ready.data();
  // Any path within the first bucket is a cheapest one, so the search dives for one, in batches that start
  // small.
  const unsigned diving = 1 + (frontier.expanded / frontier.dive_length);
  const bool any = frontier.open.take(frontier.bound, Frontier::batch_size, diving, [&](const Node& node) {
    *next = node;
    next += score_of(node.g) >= scores[Offers<Kind>::state_of(node.place)] ? 1 : 0;  // else it was beaten
  });
  frontier.ready_at = 0;
  frontier.ready_count = static_cast<unsigned>(next - frontier.ready.data());
  return any;
}

template <class Goal>
TILEWAY_NOINLINE void record(std::vector<Event>& events, bool closed, std::span<const Node> nodes,
                             const Goal& goal) {
  for (const Node& node : nodes) {
    events.push_back({closed, cell_of(node.place), node.g, goal.estimate(cell_of(node.place))});
  }
}

/// Searches until the budget runs out, and returns whether the search is over. Where it pauses has no effect
/// on what it does.
template <class Space, class Goal>
TILEWAY_FLATTEN bool best_first(Frontier& frontier, const Space& space, const Goal& goal, Slice& slice) {
  for (;;) {
    const unsigned first_ready = frontier.ready_at;
    const unsigned first_fresh = frontier.fresh_count;
    expand_ready(frontier, space, slice);
    if (slice.events != nullptr) [[unlikely]] {
      record(*slice.events, true, {&frontier.ready[first_ready], frontier.ready_at - first_ready}, goal);
      const unsigned first = frontier.expanded == 0 && frontier.ready_count == 0 ? 0 : first_fresh;
      record(*slice.events, false, {&frontier.fresh[first], frontier.fresh_count - first}, goal);
    }
    const bool batch_done = frontier.ready_at == frontier.ready_count;
    if (!batch_done && slice.budget == 0) return false;

    open_fresh(frontier, goal, slice.bound_factor);
    if (!batch_done) continue;
    if (frontier.expanded >= frontier.next_audit) [[unlikely]]
      audit_repeats(frontier);
    if (frontier.log.size() < frontier.expanded + Frontier::batch_size) [[unlikely]]
      frontier.grow_log();
    if (!take_ready<Space::states>(frontier)) return true;
  }
}

}  // namespace tileway::detail
