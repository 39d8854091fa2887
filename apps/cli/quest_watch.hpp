// tileway quest --watch.
#pragma once

#include <chrono>

#include "tileway/io/quest_file.hpp"
#include "tileway/walk.hpp"

namespace tileway::cli {

/// Plays a walk that has a plan and has not begun: for each stretch, the search for it and then its steps.
void watch_quest(const io::QuestFile& file, Walk walk, std::chrono::duration<double, std::milli> frame_time);

}  // namespace tileway::cli
