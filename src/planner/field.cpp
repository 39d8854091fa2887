#include "tileway/field.hpp"

namespace tileway {

double Field::value(Cell cell) const {
  const auto at = index(cell);
  if (!at || *at >= values_.size()) return wall;
  return values_[*at];
}

std::optional<Direction> Field::direction(Cell cell) const {
  const auto at = index(cell);
  if (!at || *at >= directions_.size() || directions_[*at] == no_direction) return std::nullopt;
  return static_cast<Direction>(directions_[*at]);
}

Cell Field::next(Cell cell) const {
  const auto step = direction(cell);
  return step ? neighbour(cell, *step, layout_).value_or(cell) : cell;
}

}  // namespace tileway
