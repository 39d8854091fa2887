#include "search/marks.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace tileway::detail {

Marks::Marks(const Lattice& lattice)
    : lattice_(lattice),
      kinds_(lattice.size()),
      rows_(static_cast<std::size_t>(lattice.height())),
      columns_(static_cast<std::size_t>(lattice.width())) {
  for (Dir walk = 0; walk < 4; ++walk)
    lines_[walk] = Bits(2 * (2 + (step_y[walk] == 0 ? columns_.size() : rows_.size())));
}

void Marks::sum_up_lines() {
  for (; summed_up_ < marked_.size(); ++summed_up_) {
    const Cell cell = lattice_.cell(marked_[summed_up_]);
    const auto stretch = [&](Span& span, int along, Dir walk) {
      if (span.last < 0) {
        lines_[walk].set(position(cell, walk), true);
        lines_[opposite(walk)].set(position(cell, opposite(walk)), true);
      }
      span = {std::min(span.first, along), std::max(span.last, along)};
    };
    stretch(rows_[static_cast<std::size_t>(cell.y)], cell.x, down);
    stretch(columns_[static_cast<std::size_t>(cell.x)], cell.y, right);
  }
}

void Marks::clear() {
  for (const CellId id : marked_) {
    kinds_[id] = 0;
    if (any_forbidden_) forbidden_[id] = 0;
  }
  for (const CellId id : std::span(marked_).first(std::exchange(summed_up_, 0))) {
    const Cell cell = lattice_.cell(id);
    const auto erase = [&](Span& span, Dir walk) {
      if (span.last < 0) return;
      span = {};
      lines_[walk].set(position(cell, walk), false);
      lines_[opposite(walk)].set(position(cell, opposite(walk)), false);
    };
    erase(rows_[static_cast<std::size_t>(cell.y)], down);
    erase(columns_[static_cast<std::size_t>(cell.x)], right);
  }
  marked_.clear();
  any_forbidden_ = false;
}

int Marks::steps_to_next(Cell from, Dir ray, int most) const {
  const bool across = step_y[ray] == 0;
  const Span span =
      across ? rows_[static_cast<std::size_t>(from.y)] : columns_[static_cast<std::size_t>(from.x)];
  const int along = across ? from.x : from.y;
  int steps = std::max(1, ray == right || ray == down ? span.first - along : along - span.last);
  const CellId id = lattice_.id(from);
  while (steps <= most && kinds_[id + (static_cast<CellId>(steps) * lattice_.offset(ray))] == 0) ++steps;
  return steps;
}

std::size_t Marks::memory_bytes() const {
  std::size_t bytes = sizeof(*this) + kinds_.memory_bytes() + forbidden_.memory_bytes() +
                      capacity_bytes(marked_, rows_, columns_);
  for (const Bits& line : lines_) bytes += line.memory_bytes();
  return bytes;
}

}  // namespace tileway::detail
