// Maps, paths, ranges and fields as SVG and PNG pictures.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tileway/field.hpp"
#include "tileway/map.hpp"
#include "tileway/range.hpp"

namespace tileway::io {

struct Pin {
  enum class Kind : std::uint8_t { start, goal, source, objective, portal, door, blocker, no_stop };

  Cell cell{};
  Kind kind = Kind::goal;
  std::string label{};
};

/// One map and what to show on it. Whatever is off the map is left out.
struct Drawing {
  Map map;
  std::string title{};
  std::optional<Rect> view{};                      ///< The whole map by default.
  std::map<Terrain, std::string> terrain_names{};  ///< For the key.

  std::vector<Cell> explored{};
  /// Cells are coloured by their value in the field or, without one, their cost in the range.
  std::optional<Field> field{};
  std::optional<Range> range{};
  std::vector<std::vector<Cell>> paths{};
  std::vector<Cell> smoothed{};  ///< Waypoints.
  std::vector<Pin> pins{};
};

enum class ImageFormat : std::uint8_t { svg, png };

/// A file's bytes: the drawings side by side, above a key. However large the maps, it is at most about 1,200
/// pixels wide. In a PNG, letters outside ASCII are drawn as boxes.
Result<std::string> draw(std::span<const Drawing> drawings, ImageFormat format);
/// A failure leaves any old file as it was.
Result<> save_drawing(const std::filesystem::path& file, std::span<const Drawing> drawings,
                      ImageFormat format);

inline Result<> save_drawing(const std::filesystem::path& file, const Drawing& drawing, ImageFormat format) {
  return save_drawing(file, {&drawing, 1}, format);
}

}  // namespace tileway::io
