#include "index/crossing.hpp"

#include <algorithm>

#include "core/compiler.hpp"

namespace tileway::detail {
namespace {

constexpr std::size_t pairs_worth_culling = 200;
constexpr std::size_t pairs_worth_aiming = 10'000;

/// `condition ? a : b`, without a branch to mispredict.
NodeId chosen(bool condition, NodeId a, NodeId b) {
  return b ^ ((a ^ b) & (0 - static_cast<NodeId>(condition)));
}

}  // namespace

TILEWAY_FLATTEN Meeting Crossing::find(std::span<const Reached> entries, std::span<const Reached> exits,
                                       const OpenGround& open_ground, std::array<Cell, 2> ends) {
  Meeting best;
  if (entries.size() * exits.size() > pairs_worth_aiming) {
    std::array ways = {entries, exits};
    drop_detours(ways, open_ground, ends, best);
    entries = ways[forward];
    exits = ways[backward];
  }
  if (entries.size() * exits.size() > pairs_worth_culling) exits = cull<forward>(entries, exits, best);
  if (entries.size() * exits.size() > pairs_worth_culling) entries = cull<backward>(exits, entries, best);
  try_all_pairs(entries, exits, best);
  return best;
}

/// Ends with very many ways into the core are on open ground, where few paths stray far from the direct way.
/// This tries the entry that strays least, and keeps only the ways that could beat it.
void Crossing::drop_detours(std::array<std::span<const Reached>, 2>& ways, const OpenGround& open_ground,
                            std::array<Cell, 2> ends, Meeting& best) {
  for (Side side = 0; side < 2; ++side) {
    const std::span<const Reached> all = ways[side];
    std::vector<Reached>& kept = kept_[other_side(side)];
    kept.resize(std::max(kept.size(), all.size()));
    onward_.resize(std::max(onward_.size(), all.size()));
    std::size_t straightest = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
      onward_[i] =
          all[i].distance + open_ground(hierarchy_.nodes[all[i].node].cell(), ends[other_side(side)]);
      if (onward_[i] < onward_[straightest]) straightest = i;
    }
    ways[side] = all.subspan(straightest, 1);
    try_all_pairs(ways[forward], ways[backward], best);

    // Ties go too, though the table's tags may blur them.
    const double bound = best.distance * (1 - 0x1p-37);
    std::size_t count = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
      kept[count] = all[i];
      count += onward_[i] < bound ? 1 : 0;
    }
    ways[side] = {kept.data(), count};
  }
}

/// Tries the ways by the nearest of `near`. No way by another can be shorter by more than the triangle
/// inequality allows, which rules out most of `far`. Returns the rest.
template <Side Near>
std::span<const Reached> Crossing::cull(std::span<const Reached> near, std::span<const Reached> far,
                                        Meeting& best) {
  const Reached pivot = *std::ranges::min_element(near, {}, &Reached::distance);
  std::vector<Reached>& kept = kept_[Near];
  kept.resize(std::max(kept.size(), far.size()));
  onward_.resize(std::max(onward_.size(), far.size()));
  for (std::size_t i = 0; i < far.size(); ++i) {
    onward_[i] = hierarchy_.across_core(Near, pivot.node, far[i].node) + far[i].distance;
  }
  double head_start = 0;
  for (const auto [distance, node] : near) {
    head_start = std::max(head_start, hierarchy_.across_core(Near, pivot.node, node) - distance);
  }

  const auto cheapest = std::min_element(onward_.begin(), onward_.begin() + std::ssize(far));
  if (pivot.distance + *cheapest < best.distance) {
    best.distance = pivot.distance + *cheapest;
    best.tops[Near] = pivot.node;
    best.tops[other_side(Near)] = far[static_cast<std::size_t>(cheapest - onward_.begin())].node;
  }
  // The margin covers what the table has rounded away.
  const double bound = (best.distance + head_start) * (1 + 0x1p-24);
  std::size_t count = 0;
  for (std::size_t i = 0; i < far.size(); ++i) {
    kept[count] = far[i];
    count += onward_[i] <= bound ? 1 : 0;
  }
  return {kept.data(), count};
}

void Crossing::try_all_pairs(std::span<const Reached> entries, std::span<const Reached> exits,
                             Meeting& best) const {
  const auto onward = [&](NodeId entry, const Reached& exit) {
    return hierarchy_.across_core(forward, entry, exit.node) + exit.distance;
  };
  double least = best.distance;
  NodeId best_entry = no_node;
  for (const auto [so_far, entry] : entries) {
    double rest = no_way;
    for (const Reached& exit : exits) rest = std::min(rest, onward(entry, exit));
    best_entry = chosen(so_far + rest < least, entry, best_entry);
    least = std::min(least, so_far + rest);
  }
  if (best_entry == no_node) return;
  double rest = no_way;
  NodeId best_exit = exits.front().node;
  for (const Reached& exit : exits) {
    const double distance = onward(best_entry, exit);
    best_exit = chosen(distance < rest, exit.node, best_exit);
    rest = std::min(rest, distance);
  }
  best = {least, {best_entry, best_exit}};
}

}  // namespace tileway::detail
