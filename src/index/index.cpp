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

Allowance allowance_for(const IndexData& data, const GraphPlan& plan, std::size_t budget) {
  if (budget != 0) return {budget, budget, Hierarchy::largest_core};
  const auto bytes = [](std::uint64_t count) {
    constexpr std::uint64_t least = 1U << 20U;
    return static_cast<std::size_t>(
        std::clamp<std::uint64_t>(count, least, std::numeric_limits<std::size_t>::max()));
  };
  const auto cells = static_cast<std::uint64_t>(std::int64_t{data.width} * data.height);
  const std::size_t limit = bytes(512 * cells);
  const std::size_t aim = data.even ? bytes(std::max(64 * cells, 1024 * plan.nodes)) : limit;
  return {std::min(aim, limit), limit, Hierarchy::largest_core / 2};
}

/// Makes the links and the hierarchy, which share the allowance.
Result<> fill_index(IndexData& data, const GraphPlan& plan, const NavGrid& grid, Allowance allowance,
                    const Ceiling& ceiling, Effort& effort) {
  effort.begin_stage(0.05);
  Graph graph(data.even, data.weights.open_ground());
  fill_graph(graph, data.links.places, plan, grid, data.weights, effort);
  TILEWAY_TRY(effort.report());

  std::vector<std::uint32_t> uses(graph.size());
  if (plan.of_corners) {
    effort.begin_stage(0.2);
    TILEWAY_TRY(data.links.store(grid, uses, allowance.aim / 4, effort));
    allowance.aim -= capacity_bytes(data.links.sets);
    allowance.limit -= capacity_bytes(data.links.sets);
  }

  std::vector<NodeId> new_numbers;
  Result<Hierarchy> hierarchy =
      build_hierarchy(std::move(graph), uses, allowance, ceiling, effort, new_numbers);
  TILEWAY_TRY(hierarchy);
  data.hierarchy = std::move(*hierarchy);
  data.links.renumber(new_numbers);
  return {};
}

Result<Index> build_index(const NavGrid& grid, const Mover& mover, std::size_t budget, Effort& effort) {
  const GraphPlan plan = plan_graph(grid, effort);
  TILEWAY_TRY(effort.report());
  IndexData data(grid, mover);
  if (!data.weights.hold_every_cost()) {
    return Error{ErrorCode::too_large, "an index cannot hold costs over 10^500 apart; search without one"};
  }
  const Allowance whole = allowance_for(data, plan, budget);
  const std::size_t fixed = sizeof(data) + (grid.lattice().size() * sizeof(NodeId));
  const Ceiling ceiling{whole.limit, fixed + (plan.nodes * sizeof(Hierarchy::Node))};
  TILEWAY_TRY(ceiling.admit_arcs(plan.fewest_arcs * (sizeof(Hierarchy::Arc) + sizeof(Run))));

  // The aim sways the order of contraction, and so the size of the arcs. The last try has none, so the size
  // that a refusal names does not depend on the budget.
  for (const std::size_t aim : {whole.aim - std::min(whole.aim, fixed), std::size_t{0}}) {
    TILEWAY_TRY(
        fill_index(data, plan, grid, {aim, whole.limit - fixed, whole.largest_core}, ceiling, effort));
    if (data.memory_bytes() > whole.limit) data.links.forget_sets(data.hierarchy.size());
    if (data.memory_bytes() <= whole.limit) break;
    if (aim == 0) return ceiling.refusal("", data.memory_bytes());
  }

  effort.begin_stage(1);
  effort.note(1, 1);
  TILEWAY_TRY(effort.report());
  return IndexData::make_index(std::move(data));
}

}  // namespace

Result<Index> Index::build(const Map& map, const Mover& mover, const IndexOptions& options) {
  return guarded([&]() -> Result<Index> {
    TILEWAY_TRY(check_request(map, mover, options));
    const Result<Map> snapshot = map.clone();
    TILEWAY_TRY(snapshot);
    Effort effort(options);
    TILEWAY_TRY(effort.report());
    const Mover settled = settle(mover, map.layout());
    return build_index(*MapState::of(*snapshot).grid(GridRules(settled)), settled, options.memory_budget,
                       effort);
  });
}

const Mover& Index::mover() const {
  return data_->mover;
}

std::size_t Index::memory_bytes() const {
  return data_->memory_bytes();
}

}  // namespace tileway
