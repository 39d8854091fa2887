// One path through the caller's own array of costs.
#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "tileway/mover.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"
#include "tileway/result.hpp"

namespace tileway {

/// The arguments of Map::from_costs().
struct CostArray {
  int width = 0;
  int height = 0;
  std::variant<std::span<const double>, std::span<const float>, std::span<const std::uint8_t>> costs{};
  Zero zero = Zero::refuse;
  Layout layout = Layout::square;
};

/// The path that a planner would find on a Map of these costs, in less time than making that map takes. Each
/// call reads the whole array anew. The process keeps one call's working memory for the next, unless the
/// array has more than limits::reused_cells.
Result<Path> find_path(const CostArray& array, const Query& query, const Mover& mover = {});

}  // namespace tileway
