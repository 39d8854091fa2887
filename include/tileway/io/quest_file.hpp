// Quests written in YAML or JSON. docs/quests.md describes the format.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "tileway/io/grid.hpp"
#include "tileway/quest.hpp"
#include "tileway/result.hpp"
#include "tileway/world.hpp"

namespace tileway::io {

struct QuestFile {
  World world;  ///< With maps and portals numbered in the file's order.
  Quest quest{};
  std::vector<Grid> grids{};  ///< The symbols of each map, by its number.
};

/// Reads a quest and the maps that it names.
Result<QuestFile> read_quest(const std::filesystem::path& file);
/// The same for a file's bytes. `file` names them in messages, and the maps' paths are relative to it.
Result<QuestFile> parse_quest(std::string_view bytes, const std::filesystem::path& file);

}  // namespace tileway::io
