// A quest's maps for --png and --svg.
#pragma once

#include <vector>

#include "tileway/io/drawing.hpp"
#include "tileway/io/quest_file.hpp"

namespace tileway::cli {

/// The first few maps that the plan visits or, without a plan, that hold the start or an objective.
std::vector<io::Drawing> drawings_of(const io::QuestFile& file, const Plan& plan);

}  // namespace tileway::cli
