// The cells in one row of a text or CSV grid.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "io/text.hpp"
#include "tileway/io/grid.hpp"

namespace tileway::io::detail {

constexpr std::optional<char> delimiter_of(Separator separator) {
  if (separator == Separator::comma) return ',';
  if (separator == Separator::semicolon) return ';';
  if (separator == Separator::tab) return '\t';
  return std::nullopt;
}

/// Calls `visit` with each field of a CSV row, without the blanks or quotes around it.
void split_fields(std::string_view row, char delimiter, auto&& visit) {
  for (std::size_t begin = 0; begin <= row.size();) {
    while (begin < row.size() && row[begin] == ' ') ++begin;
    std::size_t end = begin;
    if (end < row.size() && row[end] == '"') {
      const std::size_t closing = row.find('"', end + 1);
      if (closing != std::string_view::npos) end = closing;
    }
    while (end < row.size() && row[end] != delimiter) ++end;
    const std::string_view field = trimmed({row.data() + begin, end - begin});
    const bool in_quotes = field.size() >= 2 && field.front() == '"' && field.back() == '"';
    visit(in_quotes ? field.substr(1, field.size() - 2) : field);
    begin = end + 1;
  }
}

/// Calls `visit` with each cell's symbol.
void split_row(std::string_view row, Separator separator, auto&& visit) {
  if (const std::optional<char> delimiter = delimiter_of(separator)) {
    split_fields(row, *delimiter, visit);
  } else if (separator == Separator::space) {
    for (auto word = take_word(row); !word.empty(); word = take_word(row)) visit(word);
  } else {
    while (!row.empty()) {
      const std::size_t size = character_size(row);
      visit(std::string_view(row.data(), size));
      row.remove_prefix(size);
    }
  }
}

}  // namespace tileway::io::detail
