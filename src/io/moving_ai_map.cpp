// Moving AI .map files: the lines `type octile`, `height H`, `width W` and `map`, then a character a cell.
#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/errors.hpp"
#include "io/file.hpp"
#include "io/grid_builder.hpp"
#include "io/readers.hpp"
#include "io/text.hpp"

namespace tileway::io::detail {
namespace {

/// Reads up to the line `map`, and gives a grid with its size and no cells.
Result<Grid> read_header(Lines& lines, std::string_view source) {
  std::uint64_t width = 0;
  std::uint64_t height = 0;
  for (;;) {
    const auto line = lines.next_filled();
    if (!line)
      return file_error(source, lines.number(), "the file ends before the line 'map'; it is cut short");
    std::string_view rest = *line;
    const std::string_view key = take_word(rest);
    if (is_word(key, "map")) break;
    if (is_word(key, "type")) continue;
    if (!is_word(key, "width") && !is_word(key, "height")) {
      return file_error(source, lines.number(), "expected 'height', 'width' or 'map', not " + quote(*line));
    }
    const std::uint64_t size = parse_number<std::uint64_t>(trimmed(rest)).value_or(0);
    if (size == 0) {
      return file_error(
          source, lines.number(),
          "the " + std::string(key) + " must be a whole number from 1 up, not " + quote(trimmed(rest)));
    }
    (is_word(key, "width") ? width : height) = size;
    if (width != 0 && height != 0) TILEWAY_TRY(check_size(width, height, source, lines.number()));
  }
  if (width == 0 || height == 0) {
    return file_error(source, lines.number(), "the lines 'height' and 'width' must come before 'map'");
  }
  Grid grid;
  grid.source = source;
  grid.format = Format::moving_ai;
  grid.first_line = lines.number() + 1;
  grid.width = static_cast<int>(width);
  grid.height = static_cast<int>(height);
  return grid;
}

Result<std::vector<std::string_view>> read_rows(Lines& lines, const Grid& grid) {
  const auto fault = [&](const std::string& cause) { return file_error(grid.source, lines.number(), cause); };
  const std::string promised = "the header promises " + counted(grid.height, "row");

  std::vector<std::string_view> rows;
  while (std::cmp_less(rows.size(), grid.height)) {
    const auto line = lines.next();
    if (!line)
      return fault(promised + ", but the file ends after " + std::to_string(rows.size()) +
                   "; it is cut short");
    const std::string_view row = trimmed(*line);
    if (!std::ranges::all_of(row, is_ascii)) return fault("a Moving AI map holds only ASCII characters");
    if (std::cmp_not_equal(row.size(), grid.width)) {
      return fault("this row has " + counted(row.size(), "cell") + ", but the header's width is " +
                   std::to_string(grid.width));
    }
    rows.push_back(row);
  }
  if (lines.next_filled()) return fault(promised + ", but there are more; correct its height");
  return rows;
}

}  // namespace

bool has_moving_ai_header(std::string_view text) {
  std::string_view line = Lines(text).next_filled().value_or("");
  const std::string_view key = take_word(line);
  return is_word(key, "type") || is_word(key, "height") || is_word(key, "width");
}

Result<Grid> parse_moving_ai_map(std::string_view text, std::string_view source) {
  Lines lines(text);
  auto grid = read_header(lines, source);
  TILEWAY_TRY(grid);
  const auto rows = read_rows(lines, *grid);
  TILEWAY_TRY(rows);

  GridBuilder builder(std::move(*grid));
  for (const std::string_view row : *rows) {
    for (const char& cell : row) builder.add({&cell, 1});
  }
  return std::move(builder).finish();
}

}  // namespace tileway::io::detail
