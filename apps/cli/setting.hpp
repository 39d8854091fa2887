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
};

/// A Setting before its map is made.
struct Sources {
  MapFiles files;
  Mover mover;
};

class SettingFlags {
 public:
  /// All of a command's options: the map's file, `own`, and then those of the map and the unit.
  std::vector<OptionGroup> around(std::vector<OptionGroup> own);
  [[nodiscard]] Setting read(Progress& progress) const { return set_up(read_sources(), progress); }
  [[nodiscard]] Sources read_sources() const;
  [[nodiscard]] Setting set_up(Sources sources, Progress& progress) const;
  /// Whether the map would hold nothing but the costs of the grid's symbols.
  [[nodiscard]] bool has_only_costs(const Sources& sources) const;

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
  [[nodiscard]] Cell cell(const io::Grid& grid) const;
  [[nodiscard]] std::optional<Direction> facing() const;
  [[nodiscard]] Occupied occupied(const io::Grid& grid) const;

 private:
  std::optional<std::string> from_;
  std::optional<std::string> facing_;
  std::vector<std::string> blockers_;
  std::vector<std::string> no_stop_;
};

/// The cells with a text map's S or G. In other formats those are kinds of ground.
std::vector<Cell> cells_marked(const io::Grid& grid, std::string_view marker);

/// "X,Y,WIDTH,HEIGHT", or a place of one cell.
Rect parse_area(std::string_view flag, std::string_view value, const io::Grid& grid);

}  // namespace tileway::cli
