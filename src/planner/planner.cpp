#include "tileway/planner.hpp"

#include "core/errors.hpp"
#include "map/checks.hpp"
#include "planner/planner_state.hpp"
#include "planner/query_checks.hpp"
#include "tileway/limits.hpp"

namespace tileway {

using namespace detail;

Planner::Planner(std::unique_ptr<PlannerState> state) : state_(std::move(state)) {}
Planner::Planner(Planner&& other) noexcept = default;
Planner& Planner::operator=(Planner&& other) noexcept = default;
Planner::~Planner() = default;

Result<Planner> Planner::create(const Map& map, const Mover& mover) {
  return guarded([&]() -> Result<Planner> {
    TILEWAY_TRY(check_mover(mover, map.layout()));
    MapState& shared = MapState::of(map);
    const Mover settled = settle(mover, map.layout());
    const auto lock = shared.lock_for_reading();
    for (const auto& [terrain, cost] : mover.costs)
      TILEWAY_TRY(check_not_meant_as_digit(terrain, shared.ground().terrain_costs()));
    return Planner(std::make_unique<PlannerState>(map, settled, shared.grid(GridRules(settled))));
  });
}

Result<Path> Planner::find(Cell start, const Goal& goal) {
  return guarded([&] { return find(Query{start, goal}); });
}

Result<Path> Planner::find(const Query& query) {
  Path path;
  TILEWAY_TRY(find(query, path));
  return path;
}

Result<> Planner::find(const Query& query, Path& path) {
  return with_map_locked(state_, [&]() -> Result<> {
    TILEWAY_TRY(check_query(state_->grid(), query));
    if (Lookup* const lookup = state_->lookup(); lookup != nullptr && lookup->find(query, path)) return {};
    return state_->job().answer(query, path);
  });
}

Result<std::vector<double>> Planner::cost_matrix(std::span<const Cell> starts, std::span<const Cell> goals,
                                                 std::span<const Cell> blockers) {
  return with_map_locked(state_, [&]() -> Result<std::vector<double>> {
    TILEWAY_TRY(check_cells(state_->grid().lattice(), starts, "the start"));
    TILEWAY_TRY(check_cells(state_->grid().lattice(), goals, "the goal"));
    TILEWAY_TRY(check_cells(state_->grid().lattice(), blockers, "the blocker"));
    if (!goals.empty() && starts.size() > limits::matrix_entries / goals.size()) {
      return Error{ErrorCode::too_large,
                   "a cost matrix can have at most " + std::to_string(limits::matrix_entries) + " entries"};
    }
    std::vector<double> costs(starts.size() * goals.size());
    if (Lookup* const lookup = state_->lookup(); lookup != nullptr && blockers.empty()) {
      if (lookup->find_costs(starts, goals, costs)) return costs;
    }
    Job& job = state_->job();
    for (std::size_t row = 0; row < starts.size(); ++row) {
      TILEWAY_TRY(job.find_costs(starts[row], goals, blockers,
                                 std::span(costs).subspan(row * goals.size(), goals.size())));
    }
    return costs;
  });
}

Result<double> Planner::cost(const Query& query) {
  return guarded([&]() -> Result<double> {
    if (!state_) return moved_from();
    TILEWAY_TRY(check_query(state_->grid(), query));
    if (const auto lock = state_->map().lock_for_reading(); Lookup* const lookup = state_->lookup()) {
      if (const double cost = lookup->find_cost(query); cost != wall) return cost;
    }
    Path& path = state_->spare_path();
    TILEWAY_TRY(find(query, path));
    return path.cells.empty() ? wall : path.cost;
  });
}

Result<> Planner::use_index(const Index& index) {
  return with_map_locked(state_, [&]() -> Result<> {
    if (index.mover() != state_->mover()) {
      return invalid("the index was built for another mover; build one with this planner's");
    }
    const NavGrid& grid = state_->grid();
    if (IndexData::of(index).describes(grid)) state_->set_lookup(std::make_unique<Lookup>(index, grid));
    return {};
  });
}

void Planner::drop_index() {
  if (state_) state_->set_lookup(nullptr);
}

bool Planner::indexed() const {
  if (!state_) return false;
  const auto lock = state_->map().lock_for_reading();
  return state_->lookup() != nullptr;
}

Result<> Planner::begin(const Query& query, Watch watch) {
  return guarded([&]() -> Result<> {
    if (!state_) return moved_from();
    TILEWAY_TRY(check_query(state_->grid(), query));
    state_->make_paused().begin(query, watch);
    return {};
  });
}

Result<bool> Planner::step(std::uint64_t budget) {
  return guarded([&]() -> Result<bool> {
    if (!state_) return moved_from();
    return state_->make_paused().step(budget);
  });
}

void Planner::cancel() {
  if (state_ && state_->paused() != nullptr) state_->paused()->cancel();
}

bool Planner::searching() const {
  return state_ && state_->paused() != nullptr && state_->paused()->running();
}

std::uint64_t Planner::work_done() const {
  return state_ && state_->paused() != nullptr ? state_->paused()->work_done() : 0;
}

Result<Path> Planner::path() const {
  return guarded([&]() -> Result<Path> {
    if (!state_) return moved_from();
    const PausedSearch* const search = state_->paused();
    if (search != nullptr && search->finished()) return search->path();
    return invalid("there is no answer yet; begin a search, and step it until it is over");
  });
}

std::size_t Planner::memory_bytes() const {
  return state_ ? state_->memory_bytes() : 0;
}

Result<Path> find_path(const Map& map, Cell start, const Goal& goal, const Mover& mover) {
  return guarded([&] { return find_path(map, Query{start, goal}, mover); });
}

Result<Path> find_path(const Map& map, const Query& query, const Mover& mover) {
  Result<Planner> planner = Planner::create(map, mover);
  TILEWAY_TRY(planner);
  return planner->find(query);
}

}  // namespace tileway
