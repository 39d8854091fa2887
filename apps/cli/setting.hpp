// A unit on a map, as path, reach and field take them. A bad value or file throws.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "flags.hpp"
#include "map_flags.hpp"
#include "progress.hpp"
#include "tileway/range.hpp"

namespace tileway::cli {

struct Setting {
  io::Grid grid;
  Map map;
  Mover mover;

  /// The cells with a text map's S or G. In other formats those are kinds of ground.
  [[nodiscard]] std::vector<Cell> cells_marked(std::string_view marker) const;
};

class SettingFlags {
 public:
  /// All of a command's options: the map's file, `own`, and then those of the map and the unit.
  std::vector<OptionGroup> around(std::vector<OptionGroup> own);
  [[nodiscard]] Setting read(Progress& progress) const;

 private:
  void add_barriers(Map& map, const io::Grid& grid) const;
  void give_body(Mover& mover, const io::Grid& grid) const;

  MapFlags map_;
  MoverFlags mover_;
  std::optional<std::string> layout_;
  std::vector<std::string> thin_walls_;
  std::vector<std::string> one_ways_;
  std::optional<std::string> size_;
  std::optional<std::string> radius_;
  std::optional<std::string> clearance_;
};

/// Where the unit sets out, and who else is on the map.
class StartFlags {
 public:
  OptionGroup options();
  [[nodiscard]] Cell cell(const Setting& setting) const;
  [[nodiscard]] std::optional<Direction> facing() const;
  [[nodiscard]] Occupied occupied(const io::Grid& grid) const;

 private:
  std::optional<std::string> from_;
  std::optional<std::string> facing_;
  std::vector<std::string> blockers_;
  std::vector<std::string> no_stop_;
};

/// "X,Y,WIDTH,HEIGHT", or a place of one cell.
Rect parse_area(std::string_view flag, std::string_view value, const io::Grid& grid);

}  // namespace tileway::cli
