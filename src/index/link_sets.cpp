#include "index/link_sets.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "core/errors.hpp"
#include "index/checksum.hpp"
#include "index/corners.hpp"
#include "index/effort.hpp"

namespace tileway::detail {

Result<> LinkSets::store(const NavGrid& grid, std::span<std::uint32_t> uses, std::size_t most_bytes,
                         Effort& effort) {
  const auto nodes = static_cast<NodeId>(uses.size());
  if (nodes > std::numeric_limits<std::uint16_t>::max()) return {};
  const Lattice& lattice = grid.lattice();
  const std::size_t most_items = std::min<std::size_t>(most_bytes / sizeof(std::uint16_t), 1U << 30U);
  // Cells with the same links lie side by side, so it is enough to remember the latest set with each hash.
  std::vector<std::uint32_t> latest(std::bit_ceil(16 * static_cast<std::size_t>(lattice.width())), no_node);
  std::vector<CellId> links;
  bool is_full = false;
  for (int y = 0; y < lattice.height() && !is_full; ++y) {
    effort.note(static_cast<std::size_t>(y), static_cast<std::size_t>(lattice.height()));
    TILEWAY_TRY(effort.report());
    lattice.for_each_cell({0, y, lattice.width(), 1}, [&](CellId id) {
      if (!grid.is_open(id) || places[id] != no_node) return;
      links.assign(1, 0);
      scan_links(grid, lattice.cell(id), links);
      std::uint64_t hash = 0;
      for (std::size_t i = 1; i < links.size(); ++i) hash += mixed(0, links[i] = places[links[i]]);
      links[0] = static_cast<std::uint32_t>(links.size() - 1);

      std::uint32_t& begin = latest[(hash >> 32U) & (latest.size() - 1)];
      if (begin == no_node || sets[begin] != links[0] ||
          !std::equal(links.begin(), links.end(), &sets[begin])) {
        is_full |= sets.size() + links.size() > most_items;
        if (is_full) return;
        begin = static_cast<std::uint32_t>(sets.size());
        for (const std::uint32_t item : links) sets.push_back(static_cast<std::uint16_t>(item));
      }
      places[id] = nodes + begin;
      for (const NodeId node : std::span(links).subspan(1)) ++uses[node];
    });
  }
  sets.shrink_to_fit();
  return {};
}

void LinkSets::renumber(std::span<const NodeId> new_numbers) {
  for (std::uint32_t& place : places) {
    if (place < new_numbers.size()) place = new_numbers[place];
  }
  for (std::size_t begin = 0; begin < sets.size(); begin += sets[begin] + 1) {
    for (std::uint16_t& node : std::span(sets).subspan(begin + 1, sets[begin]))
      node = static_cast<std::uint16_t>(new_numbers[node]);
  }
}

void LinkSets::forget_sets(NodeId nodes) {
  std::ranges::replace_if(places, [=](std::uint32_t place) { return place >= nodes; }, no_node);
  sets = std::vector<std::uint16_t>();
}

}  // namespace tileway::detail
