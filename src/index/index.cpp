#include "tileway/index.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "core/errors.hpp"
#include "index/grid_graphs.hpp"
#include "index/hierarchy_build.hpp"
#include "index/index_data.hpp"
#include "map/checks.hpp"
#include "map/map_state.hpp"
#include "tileway/limits.hpp"

namespace tileway {

using namespace detail;

namespace {

Result<> check_request(const Map& map, const Mover& mover, const IndexOptions& options) {
  TILEWAY_TRY(check_mover(mover, map.layout()));
  if (mover.turns != Turns{}) {
    return invalid(
        "an index cannot serve a mover with turn options; search without one, or drop the options");
  }
  TILEWAY_TRY(check_threads(options.threads));
  if (std::int64_t{map.width()} * map.height() > limits::index_cells) {
    return Error{ErrorCode::too_large, "an index covers at most " + std::to_string(limits::index_cells) +
                                           " cells; search without one, or split the map"};
  }
  return {};
}

Allowance default_allowance(const IndexData& data, const Graph& graph) {
  const auto bytes = [](std::uint64_t count) {
    constexpr std::uint64_t least = 1U << 20U;
    return static_cast<std::size_t>(
        std::clamp<std::uint64_t>(count, least, std::numeric_limits<std::size_t>::max()));
  };
  const auto cells = static_cast<std::uint64_t>(std::int64_t{data.width} * data.height);
  const std::size_t limit = bytes(512 * cells);
  const std::size_t aim =
      data.of_corners ? bytes(std::max(64 * cells, std::uint64_t{1024} * graph.size())) : limit;
  return {std::min(aim, limit), limit, Hierarchy::largest_core / 2};
}

Error over_budget(std::size_t budget, const std::string& needed) {
  return {ErrorCode::too_large, "an index of this map needs " + needed + " bytes, but its memory budget is " +
                                    std::to_string(budget) + "; raise the budget"};
}

Result<Index> build_index(const NavGrid& grid, const Mover& mover, const IndexOptions& options) {
  Effort effort(options);
  TILEWAY_TRY(effort.report(0, 1));
  IndexData data(grid, mover);
  if (!data.weights.hold_every_cost()) {
    return Error{ErrorCode::too_large, "an index cannot hold costs over 10^500 apart; search without one"};
  }
  Graph graph = data.of_corners ? corner_graph(grid, data.weights) : cell_graph(grid, data.weights);

  const std::size_t budget = options.memory_budget;
  const Allowance whole =
      budget == 0 ? default_allowance(data, graph) : Allowance{budget, budget, Hierarchy::largest_core};
  data.links.places = graph.nodes_by_cell(grid.lattice());
  const std::size_t fixed = sizeof(data) + data.links.memory_bytes();
  if (fixed > whole.limit) return over_budget(whole.limit, "more than " + std::to_string(fixed));
  Allowance rest{whole.aim - std::min(whole.aim, fixed), whole.limit - fixed, whole.largest_core};
  if (data.of_corners) {
    effort.begin_stage(0.2);
    TILEWAY_TRY(data.links.store(grid, graph.size(), rest.aim / 4, effort));
    rest.aim -= capacity_bytes(data.links.sets);
    rest.limit -= capacity_bytes(data.links.sets);
  }

  const std::vector<std::uint32_t> uses = data.links.count_uses(graph.size());
  std::vector<NodeId> new_numbers;
  Result<Hierarchy> hierarchy = build_hierarchy(std::move(graph), uses, rest, effort, new_numbers);
  TILEWAY_TRY(hierarchy);
  data.hierarchy = std::move(*hierarchy);
  data.links.renumber(new_numbers);
  if (data.memory_bytes() > whole.limit) data.links.forget_sets(data.hierarchy.size());
  if (data.memory_bytes() > whole.limit) return over_budget(whole.limit, std::to_string(data.memory_bytes()));

  effort.begin_stage(1);
  TILEWAY_TRY(effort.report(1, 1));
  return IndexData::make_index(std::move(data));
}

}  // namespace

Result<Index> Index::build(const Map& map, const Mover& mover, const IndexOptions& options) {
  return guarded([&]() -> Result<Index> {
    TILEWAY_TRY(check_request(map, mover, options));
    const Result<Map> snapshot = map.clone();
    TILEWAY_TRY(snapshot);
    const Mover settled = settle(mover, map.layout());
    return build_index(*MapState::of(*snapshot).grid(GridRules(settled)), settled, options);
  });
}

const Mover& Index::mover() const {
  return data_->mover;
}

std::size_t Index::memory_bytes() const {
  return data_->memory_bytes();
}

}  // namespace tileway
