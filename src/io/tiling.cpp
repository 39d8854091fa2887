#include "io/tiling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace tileway::io::detail {
namespace {

/// A staggered or hexagonal tiling as one whose rows are shifted: shifted columns have x and y swapped.
class ShiftedRows {
 public:
  explicit ShiftedRows(const Tiling& tiling) {
    using enum Layout;
    const Layout layout = tiling.layout;
    swapped_ = layout == hex_odd_columns || layout == hex_even_columns || layout == staggered_odd_columns ||
               layout == staggered_even_columns;
    shifted_parity_ = layout == hex_odd_rows || layout == hex_odd_columns || layout == staggered_odd_rows ||
                              layout == staggered_odd_columns
                          ? 1
                          : 0;
    diamonds_ = layout >= staggered_odd_rows;
    size_ = turned(tiling.cell);
    row_step_ = (size_.y + tiling.hex_side) / 2;
  }

  template <class Pair>
  [[nodiscard]] Pair turned(Pair pair) const {
    return swapped_ ? Pair{pair.y, pair.x} : pair;
  }

  [[nodiscard]] Point centre(Cell cell) const {
    return {size_.x * (cell.x + 0.5 + shift(cell.y)), row_step_ * cell.y + size_.y / 2};
  }

  [[nodiscard]] Cell nearest(Point pixel) const {
    const int middle = whole(pixel.y / row_step_);
    Cell best;
    double least = std::numeric_limits<double>::infinity();
    for (int row = middle - 1; row <= middle + 1; ++row) {
      const Cell cell{whole(pixel.x / size_.x - shift(row)), row};
      const double across = std::abs(pixel.x - centre(cell).x);
      const double down = std::abs(pixel.y - centre(cell).y);
      const double gap = diamonds_ ? across / size_.x + down / size_.y : across * across + down * down;
      if (gap < least) best = cell;
      least = std::min(least, gap);
    }
    return best;
  }

  static int whole(double value) { return static_cast<int>(std::clamp(std::floor(value), -0x1p29, 0x1p29)); }

 private:
  [[nodiscard]] double shift(int row) const { return (row & 1) == shifted_parity_ ? 0.5 : 0; }

  bool swapped_;
  int shifted_parity_;
  bool diamonds_;
  Point size_;
  double row_step_;
};

/// Visits every second cell of a row, from `cell` up to the column `end`, whose centre is within the outline.
/// In any tiling, those centres are level.
void visit_enclosed(const Tiling& tiling, std::span<const Point> outline, Cell cell, int end,
                    const std::function<void(Cell)>& visit) {
  const double y = centre_of(tiling, cell).y;
  std::vector<double> crossings;
  for (Point from = outline.back(); const Point to : outline) {
    if ((from.y > y) != (to.y > y))
      crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
    from = to;
  }
  std::ranges::sort(crossings);
  for (std::size_t passed = 0; cell.x < end; cell.x += 2) {
    const double x = centre_of(tiling, cell).x;
    while (passed < crossings.size() && crossings[passed] <= x) ++passed;
    if (passed % 2 == 1) visit(cell);
  }
}

/// The cells of `area` around the outline.
Rect surroundings(const Tiling& tiling, std::span<const Point> outline, Rect area) {
  Cell least = cell_under(tiling, outline.front());
  Cell most = least;
  for (const Point point : outline) {
    const Cell cell = cell_under(tiling, point);
    least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
    most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
  }
  least = {std::max(least.x - 1, area.x), std::max(least.y - 1, area.y)};
  most = {std::min(most.x + 2, area.x + area.width), std::min(most.y + 2, area.y + area.height)};
  return {least.x, least.y, std::max(most.x - least.x, 0), std::max(most.y - least.y, 0)};
}

/// A shape that only touches a cell's border does not overlap it.
bool is_on_border(const Tiling& tiling, Point point) {
  constexpr double hair = 0.01;
  const Cell cell = cell_under(tiling, point);
  return cell_under(tiling, {point.x - hair, point.y}) != cell ||
         cell_under(tiling, {point.x + hair, point.y}) != cell ||
         cell_under(tiling, {point.x, point.y - hair}) != cell ||
         cell_under(tiling, {point.x, point.y + hair}) != cell;
}

}  // namespace

Point centre_of(const Tiling& tiling, Cell cell) {
  if (tiling.layout == Layout::square)
    return {(cell.x + 0.5) * tiling.cell.x, (cell.y + 0.5) * tiling.cell.y};
  const ShiftedRows rows(tiling);
  return rows.turned(rows.centre(rows.turned(cell)));
}

Cell cell_under(const Tiling& tiling, Point pixel) {
  if (tiling.layout == Layout::square)
    return {ShiftedRows::whole(pixel.x / tiling.cell.x), ShiftedRows::whole(pixel.y / tiling.cell.y)};
  const ShiftedRows rows(tiling);
  return rows.turned(rows.nearest(rows.turned(pixel)));
}

Layout layout_from(Layout layout, Cell origin) {
  if (layout == Layout::square || (ShiftedRows({layout}).turned(origin).y & 1) == 0) return layout;
  const int number = static_cast<int>(layout);  // each odd layout comes just before its even one
  return static_cast<Layout>(number % 2 == 1 ? number + 1 : number - 1);
}

bool for_each_overlapped(const Tiling& tiling, const Object& object, Rect area, std::int64_t& work,
                         const std::function<void(Cell)>& visit) {
  const auto visit_under = [&](Point point) {
    if (const Cell cell = cell_under(tiling, point); area.contains(cell)) visit(cell);
  };
  const std::span<const Point> outline = object.outline;
  if (outline.empty()) {
    visit_under(object.position);
    return true;
  }
  const Rect box = surroundings(tiling, outline, area);
  if (box.width == 0 || box.height == 0) return true;

  // The cells that the outline runs through, and then those that lie within it.
  const double step = std::min(tiling.cell.x, tiling.cell.y) / 8;
  for (Point from = object.filled ? outline.back() : outline.front(); const Point to : outline) {
    const auto steps =
        static_cast<std::int64_t>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) / step) + 1;
    work -= steps;
    if (work < 0) return false;
    for (std::int64_t at = 0; at <= steps; ++at) {
      const double part = static_cast<double>(at) / static_cast<double>(steps);
      const Point point{from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
      if (!object.filled || !is_on_border(tiling, point)) visit_under(point);
    }
    from = to;
  }
  if (!object.filled) return true;
  work -= box.height * (std::int64_t{4} * box.width + std::ssize(outline));
  if (work < 0) return false;
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (const int x : {box.x, box.x + 1}) visit_enclosed(tiling, outline, {x, y}, box.x + box.width, visit);
  }
  return true;
}

}  // namespace tileway::io::detail
