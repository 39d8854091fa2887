// Which lines of a text file are a map's rows, and how they divide into cells.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "tileway/io/grid.hpp"
#include "tileway/result.hpp"

namespace tileway::io::detail {

struct Rows {
  std::string_view source;
  std::size_t first_line = 0;
  std::span<const std::string_view> lines;
};

struct TextLayout {
  Rows rows;  ///< Without the empty ones at either end.
  Separator separator = Separator::none;
  std::size_t width = 0;  ///< Anything past it in a row is padding.
};

/// An error if the rows make no rectangle, or it is unclear which one they make.
Result<TextLayout> find_layout(const Rows& rows, Separator separator);

}  // namespace tileway::io::detail
