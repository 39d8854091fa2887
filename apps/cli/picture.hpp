// Part of a map drawn in text, with marks on it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "terminal.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/map.hpp"

namespace tileway::cli {

/// What a mark means, which decides its colour.
enum class Ink : std::uint8_t { opened, closed, path, start, goal, landmark };

/// A copyable frame: draw the ground once, then mark a copy for each frame of an animation.
class Picture {
 public:
  /// Draws as much of the map as fits the terminal, less `spare_rows`. A larger map is cropped around
  /// `focus`, or around as many of its first cells as fit. Walls are `#` whatever their symbol. Ground is
  /// coloured by the rank of its cost, among those shown and `more_costs`.
  Picture(const io::Grid& grid, const Map& map, std::span<const Cell> focus, const Terminal& terminal,
          int spare_rows = 0, std::span<const double> more_costs = {});

  /// The cells that are shown. Marks elsewhere are ignored.
  [[nodiscard]] Rect view() const { return view_; }

  void mark(Cell cell, Ink ink, char glyph);
  void mark(std::span<const Cell> cells, Ink ink, char glyph);

  /// A line for each row. Shifted rows are indented, and shifted columns take two lines a row.
  [[nodiscard]] std::string text() const;

 private:
  struct Tile {
    char glyph = ' ';
    std::uint8_t foreground = 0;  // of the terminal's 256 colours
    std::uint8_t background = 0;  // 0 where there is no cell
  };

  Tile& tile(Cell cell);
  [[nodiscard]] std::string line_text(std::span<const Tile> line) const;

  Layout layout_;
  Rect view_;
  bool colour_;
  bool double_width_;  // two columns a cell look square
  std::vector<Tile> tiles_;
};

/// "Cropped to 0,0 - 79,23 of 512 x 512 cells", or nothing if the view is the whole grid.
std::string crop_text(Rect view, const io::Grid& grid);

}  // namespace tileway::cli
