#include "prepare.hpp"

#include <fmt/format.h>

#include "tileway/baked.hpp"

namespace tileway::cli {

Index build_index(const Map& map, const Mover& mover, IndexOptions options, Progress& progress) {
  options.progress = [&progress](double done) {
    progress.now(fmt::format("Building the index, {:.0f}%", 100 * done));
    return true;
  };
  return Index::build(map, mover, options).value();
}

std::optional<Index> use_baked_index(Planner& planner, const io::Grid& grid) {
  if (!grid.baked) return std::nullopt;
  for (const Index& index : grid.baked->indexes) {
    if (planner.use_index(index) && planner.indexed()) return index;
  }
  return std::nullopt;
}

std::optional<Index> prepare(Planner& planner, const io::Grid& grid, const Map& map, const Mover& mover,
                             int threads, Progress& progress) {
  std::optional<Index> index = use_baked_index(planner, grid);
  if (index || mover.turns != Turns{}) return index;
  index = build_index(map, mover, {.threads = threads}, progress);
  planner.use_index(*index).value();
  return index;
}

}  // namespace tileway::cli
