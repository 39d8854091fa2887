// What --png and --svg do. A failure throws.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "command.hpp"
#include "tileway/io/drawing.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/mover.hpp"
#include "tileway/query.hpp"

namespace tileway::cli {

class ImageFlags {
 public:
  OptionGroup options();
  /// With --html, for a command that has a replay.
  OptionGroup options(std::optional<std::string>& html);
  [[nodiscard]] bool wanted() const { return png_ || svg_; }
  /// Refuses to draw over the files that a map was read from, or over another picture.
  void spare(const io::Grid& grid, const std::optional<std::string>& html = {}) const;
  void save(std::span<const io::Drawing> drawings) const;
  void save(const io::Drawing& drawing) const { save({&drawing, 1}); }

 private:
  std::optional<std::string> png_;
  std::optional<std::string> svg_;
};

/// The map under its file's name, with its symbols in the key.
io::Drawing drawing_of(const io::Grid& grid, const Map& map);
void add_pins(io::Drawing& drawing, std::span<const Cell> cells, io::Pin::Kind kind);
/// The start and the occupants.
void add_pins(io::Drawing& drawing, Cell start, const Occupied& occupied);
/// Adds the cells that a textbook A* closes, which show more than the few that jump search touches.
void add_explored(io::Drawing& drawing, const Mover& mover, const Query& query);
/// Narrows the view of a large map to the cells that have something on them.
void zoom_in(io::Drawing& drawing);

}  // namespace tileway::cli
