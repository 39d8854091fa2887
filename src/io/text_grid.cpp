// Text and CSV grids: a line a row.
#include <string>
#include <utility>
#include <vector>

#include "core/errors.hpp"
#include "io/file.hpp"
#include "io/grid_builder.hpp"
#include "io/readers.hpp"
#include "io/split_row.hpp"
#include "io/text.hpp"
#include "io/text_layout.hpp"
#include "tileway/limits.hpp"

namespace tileway::io::detail {

Result<Grid> parse_text_grid(std::string_view text, std::string_view source, Separator separator,
                             std::size_t lines_before) {
  std::vector<std::string_view> rows;
  std::size_t first_line = 0;
  Lines lines(text);
  while (const auto line = lines.next()) {
    if (line->empty()) continue;
    if (rows.empty()) first_line = lines_before + lines.number();
    const std::size_t row = lines_before + lines.number() - first_line;
    if (row >= limits::map_side) {
      return file_error(source, lines_before + lines.number(),
                        "the map is too large; the limit is " + counted(limits::map_side, "row"),
                        ErrorCode::too_large);
    }
    rows.resize(row + 1);
    rows.back() = *line;
  }
  if (rows.empty()) return file_error(source, 0, "the file is empty");

  const auto layout = find_layout({source, first_line, rows}, separator);
  TILEWAY_TRY(layout);
  const std::size_t width = layout->width;
  TILEWAY_TRY(check_size(width, layout->rows.lines.size(), source, layout->rows.first_line));

  Grid grid;
  grid.source = source;
  grid.first_line = layout->rows.first_line;
  grid.width = static_cast<int>(width);
  grid.height = static_cast<int>(layout->rows.lines.size());
  GridBuilder builder(std::move(grid));
  const std::optional<char> delimiter = delimiter_of(layout->separator);
  for (std::string_view row : layout->rows.lines) {
    std::size_t column = delimiter ? builder.add_short_fields(row, *delimiter, width) : 0;
    split_row(row, layout->separator, [&](std::string_view symbol) {
      if (column++ < width) builder.add(symbol);
    });
  }
  return std::move(builder).finish();
}

}  // namespace tileway::io::detail
