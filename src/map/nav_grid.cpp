#include "map/nav_grid.hpp"

#include <algorithm>

#include "map/ground.hpp"

namespace tileway::detail {

NavGrid::NavGrid(const Ground& ground, const GridRules& rules)
    : ground_(&ground),
      rules_(rules),
      lattice_(ground.lattice()),
      open_(lattice_.size()),
      moves_(lattice_.size()),
      cost_range_(lattice_.size()),
      regions_(lattice_),
      jump_boards_(lattice_, jump_rules(rules.moves, rules.corners)) {
  rebuild();
}

const double* NavGrid::costs() const {
  return ground_->costs();
}

std::size_t NavGrid::memory_bytes() const {
  return sizeof(*this) + open_.memory_bytes() + moves_.memory_bytes() + cost_range_.memory_bytes() +
         regions_.memory_bytes() + jump_boards_.memory_bytes();
}

Links NavGrid::links() const {
  // Unless it may pass between two walls, a diagonal step only joins cells that straight steps join too.
  return {open_.data(), moves_.data(), rules_.corners == Corners::always ? all_directions : straights};
}

void NavGrid::find_open_cells(Rect area) {
  lattice_.for_each_row(
      area, [this](CellId first, CellId count) { ground_->read_open(first, count, &open_[first]); });
}

void NavGrid::find_moves(CellId first, CellId count, std::uint8_t* moves) const {
  // Bytes of 0 or 1 and plain arithmetic, so that the loop vectorises.
  const std::uint8_t* const here = &open_[first - 1];
  const std::uint8_t* const above = here - lattice_.stride();
  const std::uint8_t* const below = here + lattice_.stride();
  const std::uint8_t one_side_will_do = rules_.corners == Corners::never ? 0 : 1;
  const std::uint8_t no_side_needed = rules_.corners == Corners::always ? 1 : 0;
  const auto passes = [=](std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>((a & b) | ((a | b) & one_side_will_do) | no_side_needed);
  };
  for (std::size_t x = 0; x < count; ++x) {
    const std::uint8_t r = here[x + 2];
    const std::uint8_t d = below[x + 1];
    const std::uint8_t l = here[x];
    const std::uint8_t u = above[x + 1];
    const auto all = static_cast<std::uint8_t>(
        (r * bit(right)) + (d * bit(down)) + (l * bit(left)) + (u * bit(up)) +
        ((below[x + 2] & passes(d, r)) * bit(down_right)) + ((below[x] & passes(d, l)) * bit(down_left)) +
        ((above[x] & passes(u, l)) * bit(up_left)) + ((above[x + 2] & passes(u, r)) * bit(up_right)));
    moves[x] = all & static_cast<std::uint8_t>(0 - here[x + 1]);
  }
}

void NavGrid::rebuild() {
  find_open_cells(lattice_.bounds());
  lattice_.for_each_row(lattice_.bounds(),
                        [this](CellId first, CellId count) { find_moves(first, count, &moves_[first]); });
  cost_range_.update(0, static_cast<CellId>(lattice_.size() - 1), costs(), open_.data());
  regions_.rebuild(links());
  jump_boards_.rebuild(moves_.data(), costs_if_mixed());
}

void NavGrid::repair(Rect area) {
  auto& changed = recent_changes_[revision_++ % recent_changes_.size()];
  // Per cell, a repair costs many times what a rebuild does.
  if (std::int64_t{area.width} * area.height > 64 + static_cast<std::int64_t>(lattice_.size() / 16)) {
    changed.fill(lattice_.bounds());
    return rebuild();
  }
  find_open_cells(area);
  lattice_.for_each_row(area, [this](CellId first, CellId count) {
    cost_range_.update(first, first + count - 1, costs(), open_.data());
  });
  const Rect around = overlap(grown(area, 1), lattice_.bounds());
  repair_moves_and_regions(around);
  changed = jump_boards_.repair(around, moves_.data(), costs_if_mixed());
}

void NavGrid::repair_moves_and_regions(Rect area) {
  const Links links = this->links();
  const Result<> repaired = guarded([&] {
    lattice_.for_each_cell(area, [&](CellId id) {
      const DirSet before = links.of(id);
      find_moves(id, 1, &moves_[id]);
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
