// A quest as the data of a replay.
#pragma once

#include <filesystem>
#include <string>

#include "json_output.hpp"
#include "tileway/io/quest_file.hpp"
#include "tileway/walk.hpp"

namespace tileway::cli {

/// The whole walk, on the maps that it visits or that hold an objective or the end.
Json quest_run(const std::filesystem::path& source, const io::QuestFile& file, Walk walk,
               const std::string& summary);

}  // namespace tileway::cli
