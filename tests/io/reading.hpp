// Shorthand for the tests of the readers.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "tileway/io.hpp"

namespace tileway::test {

template <class T>
std::string message_of(const Result<T>& result) {
  return result ? "no error" : result.error().message;
}

/// The grid in a file called "m" as "a|b/c|d", or the error's message.
inline std::string read_as(std::string_view bytes, io::Separator separator = io::Separator::detect) {
  const auto grid = io::parse_grid(bytes, "m", {separator});
  if (!grid) return grid.error().message;
  std::string text;
  for (int y = 0; y < grid->height; ++y) {
    if (y > 0) text += '/';
    for (int x = 0; x < grid->width; ++x) text.append(x > 0 ? "|" : "").append(grid->symbol({x, y}));
  }
  return text;
}

/// The map's costs as "1#/15", with `#` for a wall, or the error's message.
inline std::string costs_in(const Result<io::Grid>& grid, const io::Legend& legend = {}) {
  const Result<Map> map = grid ? io::make_map(*grid, legend) : grid.error();
  if (!map) return map.error().message;
  std::string text;
  for (int y = 0; y < map->height(); ++y) {
    if (y > 0) text += '/';
    for (int x = 0; x < map->width(); ++x)
      text += map->cost({x, y}) == wall ? "#" : std::to_string(static_cast<int>(map->cost({x, y})));
  }
  return text;
}

inline std::string example_map(std::string_view name) {
  return TILEWAY_SOURCE_DIR "/examples/maps/" + std::string(name);
}

}  // namespace tileway::test
