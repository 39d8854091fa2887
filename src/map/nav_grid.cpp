#include "map/nav_grid.hpp"

#include <algorithm>

namespace tileway::detail {

NavGrid::NavGrid(const Ground& ground, GridRules rules, Use use)
    : ground_(ground),
      rules_(std::move(rules)),
      use_(use),
      lattice_(ground.lattice()),
      directions_(rules_.moves == Moves::four ? lattice_.shape().side_steps() : lattice_.shape().steps()),
      open_(lattice_.size()),
      steps_(lattice_, rules_, ground.barriers(), open_.data()),
      cost_tree_(lattice_.size()),
      regions_(lattice_) {
  if (UnitCosts::needed_by(rules_)) unit_costs_.emplace(ground, rules_);
  if (lattice_.shape().is_square()) jump_boards_.emplace(lattice_, jump_rules(rules_.moves, rules_.corners));
  if (use_ == Use::many_searches) rebuild();
}

std::size_t NavGrid::memory_bytes() const {
  return sizeof(*this) + (unit_costs_ ? unit_costs_->memory_bytes() : 0) + open_.memory_bytes() +
         steps_.memory_bytes() + cost_tree_.memory_bytes() + regions_.memory_bytes() +
         (jump_boards_ ? jump_boards_->memory_bytes() : 0);
}

Links NavGrid::links() const {
  // Unless it may pass between two walls, a corner step only joins cells that side steps join too.
  return {open_.data(), steps_.links(),
          rules_.corners == Corners::always ? all_directions : lattice_.shape().side_steps()};
}

JumpBoards::Cells NavGrid::cells_to_jump() const {
  return {moves(), cost_range_.uniform() && !has_barriers() ? nullptr : costs(),
          has_barriers() ? steps_.hindered() : nullptr};
}

// Returns the positions that the change reaches.
Rect NavGrid::find_open_cells(Rect changed) {
  if (unit_costs_) unit_costs_->update(changed);
  const Rect positions = lattice_.around(changed, rules_.reach());
  lattice_.for_each_row(positions, [this](CellId first, CellId count) {
    if (!unit_costs_) return ground_.read_open(first, count, &open_[first]);
    std::transform(costs() + first, costs() + first + count, &open_[first],
                   [](double cost) { return cost != wall; });
  });
  steps_.read_barriers(positions);
  return positions;
}

void NavGrid::rebuild() {
  find_open_cells(lattice_.bounds());
  rebuild_from_open(cost_tree_.update(0, static_cast<CellId>(lattice_.size() - 1), costs(), open_.data()));
}

void NavGrid::rebuild_from_open(const CostRange& range) {
  cost_range_ = range;
  lattice_.for_each_row(lattice_.bounds(),
                        [this](CellId first, CellId count) { steps_.find_moves(first, count); });
  if (use_ == Use::many_searches) regions_.rebuild(links());
  if (jump_boards_) jump_boards_->rebuild(cells_to_jump(), use_ == Use::many_searches);
}

void NavGrid::repair(Rect area) {
  auto& changed = recent_changes_[revision_++ % recent_changes_.size()];
  // Per cell, a repair costs many times what a rebuild does.
  if (std::int64_t{area.width} * area.height > 64 + static_cast<std::int64_t>(lattice_.size() / 16)) {
    changed.fill(lattice_.bounds());
    return rebuild();
  }
  const Rect positions = find_open_cells(area);
  lattice_.for_each_row(positions, [this](CellId first, CellId count) {
    cost_range_ = cost_tree_.update(first, first + count - 1, costs(), open_.data());
  });
  const Rect around = lattice_.around(positions, lattice_.border());
  repair_moves_and_regions(around);
  changed.fill(around);
  if (jump_boards_)
    changed =
        jump_boards_->repair(lattice_.around(around, steps_.hindered() != nullptr ? 1 : 0), cells_to_jump());
}

void NavGrid::repair_moves_and_regions(Rect area) {
  const Links links = this->links();
  const Result<> repaired = guarded([&] {
    lattice_.for_each_cell(area, [&](CellId id) {
      const DirSet before = links.of(id);
      steps_.find_moves(id, 1);
      if (links.of(id) != before || is_open(id) != (regions_.label(id) != 0)) {
        regions_.note_change(id, (before & ~links.of(id)) != 0);
      }
    });
    regions_.repair(links);
    return Result<>();
  });
  if (!repaired) rebuild();  // which needs no memory
}

bool NavGrid::changed_since(std::uint64_t revision, Rect area) const {
  if (revision_ - revision > recent_changes_.size()) return true;
  for (; revision < revision_; ++revision) {
    for (const Rect band : recent_changes_[revision % recent_changes_.size()]) {
      if (!is_empty(overlap(band, area))) return true;
    }
  }
  return false;
}

}  // namespace tileway::detail
