#include "io/text_layout.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/file.hpp"
#include "io/split_row.hpp"
#include "io/text.hpp"

namespace tileway::io::detail {
namespace {

// An empty field or a space may be a cell of floor or mere padding. Both are called gaps here.
struct RowSize {
  std::size_t cells = 0;
  std::size_t filled = 0;  ///< Up to the last cell that is no gap.
  std::size_t gaps = 0;

  [[nodiscard]] bool has_inner_gap() const { return gaps > cells - filled; }
};

/// The cells of an ASCII row without gaps, blanks or quotes, counted without a branch; otherwise 0.
std::size_t plain_cells(std::string_view line, Separator separator) {
  const bool has_fields = separator == Separator::comma || separator == Separator::semicolon;
  if (line.empty() || (!has_fields && separator != Separator::none)) return 0;
  const char delimiter = delimiter_of(separator).value_or('\0');
  const auto is_odd = [](char c) { return static_cast<unsigned char>(c - '#') > '~' - '#' ? 1U : 0U; };
  unsigned delimiters = 0;
  unsigned odd = is_odd(line.front());
  for (std::size_t at = 1; at < line.size(); ++at) {
    const unsigned here = line[at] == delimiter ? 1U : 0U;
    delimiters += here;
    odd |= is_odd(line[at]) | (here & (line[at - 1] == delimiter ? 1U : 0U));
  }
  if (odd != 0 || line.front() == delimiter || line.back() == delimiter) return 0;
  return has_fields ? delimiters + 1 : line.size();
}

std::vector<RowSize> measure(const Rows& rows, Separator separator) {
  std::vector<RowSize> sizes;
  sizes.reserve(rows.lines.size());
  for (const std::string_view line : rows.lines) {
    if (const std::size_t cells = plain_cells(line, separator); cells != 0) {
      sizes.push_back({cells, cells, 0});
      continue;
    }
    RowSize size;
    split_row(line, separator, [&](std::string_view symbol) {
      ++size.cells;
      if (symbol.empty() || (symbol.size() == 1 && is_blank(symbol.front()))) {
        ++size.gaps;
      } else {
        size.filled = size.cells;
      }
    });
    sizes.push_back(size);
  }
  return sizes;
}

/// Drops from both ends the rows whose size satisfies `is_padding`.
void trim_ends(Rows& rows, std::span<const RowSize>& sizes, auto is_padding) {
  while (!sizes.empty() && is_padding(sizes.back())) sizes = sizes.first(sizes.size() - 1);
  const auto leading = static_cast<std::size_t>(std::ranges::find_if_not(sizes, is_padding) - sizes.begin());
  sizes = sizes.subspan(leading);
  rows = {rows.source, rows.first_line + leading, rows.lines.subspan(leading, sizes.size())};
}

bool all_equal(std::span<const RowSize> sizes, std::size_t RowSize::* count) {
  return std::ranges::adjacent_find(sizes, std::not_equal_to{}, count) == sizes.end();
}

/// Blames the first row whose length is not the commonest.
Error ragged(const Rows& rows, std::span<const RowSize> sizes, std::size_t RowSize::* count) {
  std::map<std::size_t, std::size_t> votes;
  for (const RowSize& size : sizes) ++votes[size.*count];
  std::size_t usual = sizes.front().*count;
  for (const RowSize& size : sizes) {
    if (usual == 0 || (size.*count != 0 && votes[size.*count] > votes[usual])) usual = size.*count;
  }
  const auto odd = std::ranges::find_if(sizes, [&](const RowSize& size) { return size.*count != usual; });
  const auto row = static_cast<std::size_t>(odd - sizes.begin());
  if (odd->filled == 0) {
    return file_error(rows.source, rows.first_line + row,
                      "an empty line in the middle of the map; remove it");
  }
  const auto model = static_cast<std::size_t>(std::ranges::find(sizes, usual, count) - sizes.begin());
  return file_error(rows.source, rows.first_line + row,
                    "this row has " + counted((*odd).*count, "cell") + ", but line " +
                        std::to_string(rows.first_line + model) + " has " + std::to_string(usual) +
                        "; make the rows equally long" +
                        (row == 0 ? ", or remove the line if it is a title" : ""));
}

bool any_line_holds(const Rows& rows, std::string_view characters) {
  return std::ranges::any_of(rows.lines, [&](std::string_view line) {
    return line.find_first_of(characters) != std::string_view::npos;
  });
}

/// A space is floor here, so trailing ones count as long as they complete the rectangle.
Result<TextLayout> run_together(Rows rows, bool chosen_by_user) {
  const std::vector<RowSize> all_sizes = measure(rows, Separator::none);
  std::span<const RowSize> sizes = all_sizes;
  const auto first_filled = std::ranges::find_if(sizes, [](const RowSize& size) { return size.filled != 0; });
  const std::size_t width = (first_filled == sizes.end() ? sizes.front() : *first_filled).cells;
  trim_ends(rows, sizes, [&](const RowSize& size) { return size.filled == 0 && size.cells != width; });

  const bool has_inner_gap = std::ranges::any_of(sizes, &RowSize::has_inner_gap);
  const bool only_padded = !has_inner_gap && all_equal(sizes, &RowSize::filled) && sizes.front().filled != 0;
  const bool is_rectangle = all_equal(sizes, &RowSize::cells);
  if (only_padded && (!is_rectangle || rows.lines.front().ends_with('\t'))) {
    return TextLayout{rows, Separator::none, sizes.front().filled};
  }
  if (!is_rectangle) return ragged(rows, sizes, &RowSize::cells);
  if (only_padded && sizes.front().filled < width && !chosen_by_user && any_line_holds(rows, ".0123456789")) {
    return file_error(
        rows.source, rows.first_line,
        "every row ends in a space, which would be one more column of floor; remove the spaces, "
        "or write '.' for them");
  }
  return TextLayout{rows, Separator::none, width};
}

/// A spreadsheet pads a title to the table's width: one word of its own, above rows without a gap.
bool has_padded_title(const Rows& rows, std::span<const RowSize> sizes, Separator separator) {
  std::string_view title;
  split_row(rows.lines.front(), separator,
            [&](std::string_view symbol) { title = title.empty() ? symbol : title; });
  if (sizes.size() < 2 || sizes.front().filled != 1 || character_size(title) == title.size()) return false;
  for (std::size_t row = 1; row < sizes.size(); ++row) {
    if (sizes[row].filled != 0 && sizes[row].gaps != 0) return false;
    if (rows.lines[row].find(title) != std::string_view::npos) return false;
  }
  return true;
}

Result<TextLayout> separated(Rows rows, Separator separator) {
  const std::vector<RowSize> all_sizes = measure(rows, separator);
  std::span<const RowSize> sizes = all_sizes;
  trim_ends(rows, sizes, [](const RowSize& size) { return size.filled == 0; });
  if (sizes.empty()) return file_error(rows.source, 0, "the file holds no cells");

  const std::size_t width = std::ranges::max(sizes, {}, &RowSize::filled).filled;
  const bool has_inner_gap = std::ranges::any_of(sizes, &RowSize::has_inner_gap);
  if (!has_inner_gap && all_equal(sizes, &RowSize::filled)) return TextLayout{rows, separator, width};
  if (!all_equal(sizes, &RowSize::cells)) {
    return ragged(rows, sizes, has_inner_gap ? &RowSize::cells : &RowSize::filled);
  }

  if (has_padded_title(rows, sizes, separator))
    return file_error(rows.source, rows.first_line,
                      "this line looks like a title; remove it, or fill its cells");

  // Some cells are empty, so empty ones around the edge could be cells too.
  const auto full_rows = std::ranges::count(all_sizes, sizes.front().cells, &RowSize::cells);
  if (width < sizes.front().cells || std::cmp_greater(full_rows, sizes.size())) {
    return file_error(
        rows.source, rows.first_line,
        "the map has empty cells, and a row or column at its edge is wholly empty; remove that, "
        "or write '.' in it if it is floor");
  }
  return TextLayout{rows, separator, width};
}

/// The delimiter that most rows hold, if at least half do. A comma comes last since it may be a decimal mark.
std::optional<Separator> likely_delimiter(const Rows& rows) {
  constexpr std::array delimiters = {std::pair{'\t', Separator::tab}, std::pair{';', Separator::semicolon},
                                     std::pair{',', Separator::comma}};
  const auto filled = std::ranges::count_if(rows.lines, [](auto line) { return !trimmed(line).empty(); });
  std::optional<Separator> best;
  auto most = (filled - 1) / 2;
  for (const auto& delimiter : delimiters) {
    const auto holders = std::ranges::count_if(rows.lines, [&](std::string_view line) {
      return trimmed(line).find(delimiter.first) != std::string_view::npos ||
             (delimiter.first == '\t' && line.starts_with('\t'));
    });
    if (holders > most) {
      most = holders;
      best = delimiter.second;
    }
  }
  return best;
}

/// Whether a run of non-blanks reads as one symbol, like `12` or `MA`, and not as cells, like `#.` or `XX`.
bool is_one_long_symbol(std::string_view word) {
  const auto is_letter_or_digit = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  };
  if (std::ranges::all_of(word, is_letter_or_digit)) {
    return word.front() <= '9' || word.find_first_not_of(word.front()) != std::string_view::npos;
  }
  return parse_number<double>(word).has_value();
}

/// Whether blanks stand between the cells, and are not floor themselves.
bool blanks_separate(const Rows& rows) {
  bool evenly_spaced = true;  // as in `. # .`
  bool drawn = false;         // it has a one-character symbol that is no digit
  std::size_t split_rows = 0;
  std::size_t whole_rows = 0;
  for (const std::string_view line : rows.lines) {
    std::string_view rest = trimmed(line);
    if (rest.empty()) continue;
    ++(std::ranges::any_of(rest, is_blank) ? split_rows : whole_rows);
    evenly_spaced = evenly_spaced && rest.find("  ") == std::string_view::npos;
    for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
      if (character_size(word) != word.size()) {
        if (!is_one_long_symbol(word)) return false;
      } else if (word.front() < '0' || word.front() > '9') {
        drawn = true;
      }
    }
  }
  if (split_rows <= whole_rows) return false;
  // Wider gaps align the columns of a table, but in a drawing they are floor.
  return evenly_spaced || !drawn || any_line_holds(rows, ".0123456789");
}

}  // namespace

Result<TextLayout> find_layout(const Rows& rows, Separator separator) {
  if (separator == Separator::none) return run_together(rows, true);
  if (separator != Separator::detect) return separated(rows, separator);

  // The first reading that gives a rectangle wins. If none does, the likeliest one's fault is reported.
  std::optional<Error> fault;
  if (const auto delimiter = likely_delimiter(rows)) {
    auto layout = separated(rows, *delimiter);
    if (layout) return layout;
    // Cells that are all one character wide make a rectangle as plain text too, but not the one meant.
    if (all_equal(measure(rows, *delimiter), &RowSize::cells)) return layout;
    fault = layout.error();
  }
  if (blanks_separate(rows)) {
    auto layout = separated(rows, Separator::space);
    if (layout) return layout;
    if (!fault) fault = layout.error();
  }
  auto layout = run_together(rows, false);
  if (!layout && fault) return *fault;
  return layout;
}

}  // namespace tileway::io::detail
