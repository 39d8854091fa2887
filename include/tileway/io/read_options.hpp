// Which part of a file is the map, and what in it is a wall.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tileway/limits.hpp"

namespace tileway::io {

/// What stands between the cells of a row of text.
enum class Separator : std::uint8_t {
  detect,
  none,  ///< Each character is a cell.
  comma,
  semicolon,
  tab,
  space,  ///< Any run of spaces and tabs.
};

/// What the colours of a picture cost, where a legend does not name them.
enum class Pixels : std::uint8_t {
  detect,  ///< A picture in black and white is a maze. Any other needs a legend.
  maze,    ///< Dark is a wall.
  grey,    ///< 255 divided by the grey: white is 1 and black a wall.
};

/// Each format uses the options that concern it, and ignores the others.
struct ReadOptions {
  Separator separator = Separator::detect;
  /// A name or a number from 0. A file with several levels needs it.
  std::string level{};

  // Tiled and LDtk. A layer goes by its name, by its path through groups, or by a group that holds it.

  /// The layers that give the cells their symbols. By default every tile layer, or the only IntGrid layer.
  std::vector<std::string> tile_layers{};
  /// Whatever is in these layers blocks.
  std::vector<std::string> wall_layers{};
  /// Tiles and objects block if they have such a property: "NAME" for one that is true, or "NAME=VALUE".
  std::vector<std::string> wall_properties{};
  /// Objects with such a name or class block every cell that they overlap.
  std::vector<std::string> wall_objects{};
  /// Tiles with a collision shape block.
  bool wall_shapes = false;
  /// The property that holds the cost of a tile, an object or a layer. A negative one blocks.
  std::string cost_property{};
  /// The LDtk entities whose references are portals. By default, any reference into another level is one.
  std::vector<std::string> portal_entities{};

  Pixels pixels = Pixels::detect;
  /// Follow a ROS map's `free_thresh` even where it makes the map saver's unknown grey free.
  bool trust_thresholds = false;

  /// How many cells the layers of an editor's file or a picture may unpack to. Lower it for strangers' files.
  std::int64_t most_cells = limits::file_cells;
};

}  // namespace tileway::io
