#include "search/metric.hpp"

#include <cmath>

namespace tileway::detail {
namespace {

double to_24_bits(double length) {
  return std::floor((length * 0x1p24) + 0.5) * 0x1p-24;
}

}  // namespace

Lengths Lengths::exact(const Mover& mover) {
  if (mover.moves == Moves::four) return {};
  const double thousandths = std::floor((mover.diagonal * 1000) + 0.5);
  const double rounded = to_24_bits(mover.diagonal);
  if (rounded != mover.diagonal && thousandths / 1000 == mover.diagonal)
    return {1000.0 / 1024, thousandths / 1024};
  return {1, rounded};
}

Lengths Lengths::for_jumps(const Mover& mover) {
  if (mover.moves == Moves::four) return {};
  return {1, std::min(to_24_bits(mover.diagonal), 2 - 0x1p-23)};
}

}  // namespace tileway::detail
