#include "planner/targets.hpp"

namespace tileway::detail {
namespace {

/// The whole numbers whose roots are from `least` to `most`. It is in terms of the root that distance()
/// returns, so that a cell at exactly the distance that the caller computed is in.
struct Band {
  std::int64_t first;
  std::int64_t last;

  Band(double least, double most)
      : first(first_reaching(least)), last(first_reaching(std::nextafter(most, wall)) - 1) {}
  [[nodiscard]] bool contains(std::int64_t squared) const { return squared >= first && squared <= last; }

  static std::int64_t first_reaching(double distance) {
    distance = std::clamp(distance, 0.0, 1e6);  // further than any two cells
    auto squared = std::max<std::int64_t>(0, static_cast<std::int64_t>(distance * distance) - 1);
    while (std::sqrt(static_cast<double>(squared)) < distance) ++squared;
    return squared;
  }
};

}  // namespace

void Targets::set(const Goal& goal, const Ground& ground) {
  if (goal.terrain() && listed_terrain_ == std::pair(*goal.terrain(), ground.paintings())) return;
  listed_terrain_.reset();
  ids_.clear();
  for (const Cell cell : goal.cells()) ids_.push_back(lattice_.id(cell));
  if (goal.terrain()) {
    ground.find_terrain(*goal.terrain(), ids_);
    listed_terrain_.emplace(*goal.terrain(), ground.paintings());
  }
  if (goal.area()) lattice_.for_each_cell(*goal.area(), [this](CellId id) { ids_.push_back(id); });
}

void Targets::keep_one_of_each(std::vector<CellId>& ids) {
  if (!std::ranges::is_sorted(ids)) std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

bool Targets::is_surrounded(CellId id) const {
  return ids_.size() > 6 && std::ranges::all_of(lattice_.offsets(id), [&](std::ptrdiff_t offset) {
           return std::ranges::binary_search(ids_, id + static_cast<CellId>(offset));
         });
}

int Targets::span_of(std::int64_t distance_squared) const {
  const auto squared = static_cast<double>(distance_squared);
  return static_cast<int>(std::min(1e6, std::sqrt(shape_.is_staggered() ? 2 * squared : squared)));
}

bool Targets::steps_onto(Cell position, Dir dir, Rect area) const {
  if (!grid_.rules().covers_any(shape_.after(position, dir), area)) return false;
  const auto crosses = [this](Cell from, Dir side) {
    return !has(grid_.thin_walls(lattice_.id(from)), side);
  };
  if (has(shape_.side_steps(), dir)) return crosses(position, dir);
  const Corners corners = grid_.rules().corners;
  const auto free_way = [&](Dir out, Dir on) {
    const Cell via = shape_.after(position, out);
    return (corners == Corners::always || grid_.is_open(lattice_.id(via)) ||
            grid_.rules().covers_any(via, area)) &&
           crosses(position, out) && crosses(via, on);
  };
  const auto [a, b] = Shape::halves(dir);
  return corners == Corners::never ? free_way(a, b) && free_way(b, a) : free_way(a, b) || free_way(b, a);
}

void Targets::list_next_to(Rect area, std::vector<CellId>& positions) const {
  if (is_empty(area)) return;
  lattice_.for_each_cell(lattice_.around(grid_.rules().positions_near(area), lattice_.border()),
                         [&](CellId id) {
                           const Cell position = lattice_.cell(id);
                           if (grid_.rules().covers_any(position, area)) return;
                           for (DirSet rest = grid_.directions(); rest != 0; rest &= rest - 1) {
                             if (steps_onto(position, first_of(rest), area)) return positions.push_back(id);
                           }
                         });
}

std::int64_t Targets::nearest_to(Cell cell) const {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const CellId id : ids_) least = std::min(least, shape_.distance_squared(cell, lattice_.cell(id)));
  return least;
}

std::int64_t Targets::keep_nearest(std::vector<CellId>& positions) const {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const CellId id : positions) least = std::min(least, nearest_to(lattice_.cell(id)));
  std::erase_if(positions, [&](CellId id) { return nearest_to(lattice_.cell(id)) > least; });
  keep_one_of_each(positions);
  return least;
}

bool Targets::are_within(Cell cell, double least, double most) const {
  const Band band(least, most);
  return std::ranges::any_of(
      ids_, [&](CellId id) { return band.contains(shape_.distance_squared(cell, lattice_.cell(id))); });
}

void Targets::list_within(double least, double most, bool rim_only, std::vector<CellId>& positions) {
  constexpr double longest_step = 1.5;
  const Band band(least, most);
  const Band inside = rim_only ? Band(least > 0 ? least + longest_step : 0, most - longest_step) : Band(1, 0);
  const int span = span_of(band.last);
  std::size_t worth_compacting = lattice_.size();
  sort();
  const Rect each = lattice_.around(Cell{lattice_.width() / 2, lattice_.height() / 2}, span);
  if (std::uint64_t{ids_.size()} * each.width * each.height > lattice_.size()) {
    return many_.list_in_rings(ids_, band.first, band.last, positions);
  }
  for (const CellId id : ids_) {
    const Cell target = lattice_.cell(id);
    const Rect box = lattice_.around(target, least == 0 && is_surrounded(id) ? 0 : span);
    for (Cell cell{box.x, box.y}; cell.y < box.y + box.height; ++cell.y) {
      for (cell.x = box.x; cell.x < box.x + box.width; ++cell.x) {
        const std::int64_t squared = shape_.distance_squared(cell, target);
        if (!inside.contains(squared)) {
          if (band.contains(squared)) positions.push_back(lattice_.id(cell));
        } else if (shape_.is_square() && cell.x < target.x && least == 0) {
          cell.x = (2 * target.x) - cell.x;  // the inside of a disc goes on to its mirror image
        }
      }
    }
    if (positions.size() > worth_compacting) {
      keep_one_of_each(positions);
      worth_compacting = positions.size() + lattice_.size();
    }
  }
  keep_one_of_each(positions);
}

}  // namespace tileway::detail
