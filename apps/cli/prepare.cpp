#include "prepare.hpp"

#include <fmt/format.h>

namespace tileway::cli {

std::optional<Index> prepare(const Map& map, const Mover& mover, IndexOptions options, Progress& progress) {
  if (mover.turns != Turns{}) return std::nullopt;
  options.progress = [&progress](double done) {
    progress.now(fmt::format("Building the index, {:.0f}%", 100 * done));
    return true;
  };
  return Index::build(map, mover, options).value();
}

}  // namespace tileway::cli
