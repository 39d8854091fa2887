// All that a search remembers, between slices and after it ends.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/compiler.hpp"
#include "core/zeroed_array.hpp"
#include "search/open_list.hpp"
#include "tileway/costs.hpp"

namespace tileway::detail {

/// A g with its bits inverted. A larger score is a cheaper way, and 0 is a state not yet reached.
using Score = std::uint64_t;
inline Score score_of(double g) {
  return ~std::bit_cast<Score>(g);
}
inline double g_of(Score score) {
  return score == 0 ? wall : std::bit_cast<double>(~score);
}

/// What a search tells apart: cells, or cells with each direction of arrival.
enum class States : std::uint8_t { cells, headings };

/// Takes the successors of one expansion and keeps those that improve on what is known. It has no branches,
/// since whether a successor improves is the least predictable thing in a search.
template <States Kind>
struct Offers {
  Score* scores;
  Node* next;
  std::uint32_t parent;
  bool diving;  ///< No node with an f above the start's has been needed yet.

  static std::uint32_t state_of(Place place) { return Kind == States::cells ? cell_of(place) : place; }

  void offer(CellId id, Dir arrival, double g, bool allowed = true) {
    keep_if_better({g, place_of(id, arrival), parent}, score_of(g) & (0 - Score{allowed}));
  }
  void keep_if_better(const Node& node, Score score) {
    Score& known = scores[state_of(node.place)];
    *next = node;
    // Written as arithmetic because compilers turn a maximum here back into a branch.
    const Score better = score > known ? 1 : 0;
    known += (score - known) & (0 - better);
    next += better;
  }
  /// Leaves the comparison to sift(), by when the score is in the cache.
  void propose(CellId id, Dir arrival, double g) {
    TILEWAY_PREFETCH(scores + id);
    *next++ = {g, place_of(id, arrival), parent};
  }
  /// Offers all that was proposed from `first` on.
  void sift(Node* first) {
    for (const Node node : std::span(first, std::exchange(next, first)))
      keep_if_better(node, score_of(node.g));
  }
  /// For a successor that is known to improve.
  void accept(CellId id, Dir arrival, double g) {
    const Place place = place_of(id, arrival);
    scores[Kind == States::cells ? id : place] = score_of(g);
    *next++ = {g, place, parent};
  }
};

struct Frontier {
  /// The most nodes that are taken from the open list at a time.
  static constexpr unsigned batch_size = 32;
  /// The most that any one expansion offers.
  static constexpr unsigned most_offers = 720;
  /// The expansions after which a search first checks whether it is repeating itself.
  static constexpr std::uint32_t first_audit = 32'768;

  struct Expansion {
    Place place;
    std::uint32_t parent;
  };

  Frontier(std::size_t cells, States kind);

  /// Forgets the last search, in time proportional to its work. Nothing at or above `limit` is searched.
  void reset(double least_f, double bucket_width, double limit = wall);
  /// A source with no arrival holds no score, so that a path may come back through it.
  void add_source(Place place, double g, bool holds_score = true);

  /// Reports the place of every node that has a score and is not in the log, and of some that are.
  template <class Visit>
  void for_each_waiting(Visit visit) const {
    for (unsigned i = ready_at; i < ready_count; ++i) visit(ready[i].place);
    for (unsigned i = 0; i < fresh_count; ++i) visit(fresh[i].place);
    open.for_each_place(visit);
  }

  [[nodiscard]] bool found_goal() const { return goal.g != wall; }
  [[nodiscard]] std::size_t memory_bytes() const;
  void grow_log();

  ZeroedArray<Score> scores;
  unsigned state_shift;
  OpenList open;
  /// Every expansion so far. Following `parent` through it gives a path.
  std::vector<Expansion> log;
  std::uint32_t expanded = 0;

  /// Taken from the open list; those from `ready_at` on are still to be expanded.
  std::array<Node, batch_size + 1> ready;
  unsigned ready_at = 0;
  unsigned ready_count = 0;
  /// Offered, kept, and not yet in the open list.
  std::array<Node, 2 * most_offers> fresh;
  std::array<double, 2 * most_offers> fresh_f;
  unsigned fresh_count = 0;

  Node goal{wall, 0, no_parent};  ///< The cheapest way to a goal so far.
  double bound = wall;            ///< Nodes with this f or more cannot improve on it.
  bool overflowed = false;        ///< Some way cost more than a double can hold.
  std::uint32_t next_audit = 0;
  /// In the first bucket, batches grow by one after this many expansions: about what a dive needs at best.
  std::uint32_t dive_length = 1;
};

}  // namespace tileway::detail
