// The cells in one row of a text or CSV grid.
#pragma once

#include <cstddef>
#include <string_view>

#include "io/text.hpp"
#include "tileway/io/grid.hpp"

namespace tileway::io::detail {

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
  switch (separator) {
    case Separator::comma:
      split_fields(row, ',', visit);
      break;
    case Separator::semicolon:
      split_fields(row, ';', visit);
      break;
    case Separator::tab:
      split_fields(row, '\t', visit);
      break;
    case Separator::space:
      for (auto word = take_word(row); !word.empty(); word = take_word(row)) visit(word);
      break;
    case Separator::detect:
    case Separator::none:
      while (!row.empty()) {
        const std::size_t size = character_size(row);
        visit(std::string_view(row.data(), size));
        row.remove_prefix(size);
      }
      break;
  }
}

}  // namespace tileway::io::detail
