// One file that holds a map, its legend and its indexes, and that the engine loads without any other library.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "tileway/index.hpp"
#include "tileway/map.hpp"
#include "tileway/result.hpp"

namespace tileway {

struct Baked {
  /// With its terrain costs, barriers and layers.
  Map map;
  /// Each of the map as it is, for some kind of unit.
  std::vector<Index> indexes{};
  /// What each terrain is called.
  std::map<Terrain, std::string> symbols{};
  /// Any bytes of the caller's.
  std::string note{};
};

/// The same contents give the same bytes on every platform.
Result<std::vector<std::byte>> bake(const Baked& baked);
/// Writes a new file and renames it over any old one, so a reader sees one or the other whole.
Result<> save_baked(const std::filesystem::path& file, const Baked& baked);

/// Whether the bytes begin as a baked file does.
[[nodiscard]] bool is_baked(std::span<const std::byte> bytes);
/// A truncated, damaged or newer file is ErrorCode::bad_file. One forged to pass the checks can make its
/// index give dearer paths or wrong costs, but no illegal step.
Result<Baked> load_baked(std::span<const std::byte> bytes);
Result<Baked> load_baked(const std::filesystem::path& file);

}  // namespace tileway
