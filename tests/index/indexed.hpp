// Helpers for the tests of the index.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "engine/model.hpp"
#include "index/index_data.hpp"

namespace tileway::test {

inline Planner planner_with(const Map& map, const Index& index) {
  Planner planner = Planner::create(map, index.mover()).value();
  planner.use_index(index).value();
  return planner;
}

inline std::size_t size_named_by(const Error& refusal) {
  return std::stoul(refusal.message.substr(refusal.message.find_first_of("0123456789")));
}

/// The least budget that works, as the errors of smaller ones state it.
inline std::size_t least_budget(const Map& map, const Mover& mover) {
  for (std::size_t budget = 1;;) {
    const Result<Index> index = Index::build(map, mover, {.memory_budget = budget});
    if (index) return budget;
    budget = std::max(budget + 1, size_named_by(index.error()));
  }
}

/// Costs as far apart as an index takes them.
inline std::vector<double> indexable_palette(Random& random) {
  std::vector<double> palette = random_palette(random);
  for (double& cost : palette) cost = cost == 0 ? 0 : std::max(cost, 1e-200);
  return palette;
}

/// A fifth of the cells are walls.
inline Model scattered_model(int side, const std::vector<double>& palette, std::uint64_t seed = 1) {
  Random random(seed);
  Model model{side, side, std::vector<double>(static_cast<std::size_t>(side) * side)};
  for (double& cost : model.costs) cost = random.percent(20) ? wall : random.pick(palette);
  return model;
}

/// Whether only some of its open cells are nodes, although they are not all alike.
inline bool has_links_on_uneven_ground(const Index& index) {
  const detail::IndexData& data = detail::IndexData::of(index);
  return !data.even && !data.links.sets.empty();
}

/// One cost, with a few small patches of the others and of walls, often side by side.
inline Model plain_with_patches(Random& random, int side, const std::vector<double>& palette) {
  Model model{side, side, std::vector<double>(static_cast<std::size_t>(side) * side, random.pick(palette))};
  for (int patches = 1 + random.below(4); patches > 0; --patches) {
    const Rect patch = model.any_rect(random, side / 4);
    model.paint(patch, random.percent(25) ? wall : random.pick(palette));
    for (int specks = random.below(4); specks > 0; --specks) {
      const Cell cell{patch.x + random.below(patch.width), patch.y + random.below(patch.height)};
      model.paint(cell, random.percent(60) ? wall : random.pick(palette));
    }
  }
  for (int trees = random.below(8); trees > 0; --trees) model.paint(model.any_cell(random), wall);
  return model;
}

}  // namespace tileway::test
