// What --prepare does.
#pragma once

#include <optional>

#include "progress.hpp"
#include "tileway/index.hpp"

namespace tileway::cli {

/// Builds an index and shows how far it has come. There is none for a mover that only a search can serve.
std::optional<Index> prepare(const Map& map, const Mover& mover, IndexOptions options, Progress& progress);

}  // namespace tileway::cli
