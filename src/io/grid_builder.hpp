// Filling a Grid, one symbol at a time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "tileway/io/grid.hpp"
#include "tileway/result.hpp"

namespace tileway::io::detail {

/// Refuses a size past limits.hpp. A reader asks before it allocates.
Result<> check_size(std::uint64_t width, std::uint64_t height, std::string_view source, std::size_t line);

class GridBuilder {
 public:
  /// `grid` has its size, which the reader has seen the file fill, and no cells yet.
  explicit GridBuilder(Grid grid);

  /// Appends a cell. The symbol's bytes must outlive the builder.
  void add(std::string_view symbol) {
    const std::uint32_t hash = hash_of(symbol);
    Recent& recent = recent_[hash % recent_.size()];
    // Up to four bytes are their own hash, so the commonest symbols need no comparison of text.
    const bool same = recent.hash == hash && recent.symbol.size() == symbol.size() &&
                      (symbol.size() <= 4 || recent.symbol == symbol);
    if (!same) recent = {symbol, hash, index_of(symbol)};
    grid_.cells.push_back(recent.index);
  }

  /// Appends up to `most` cells from the start of a CSV row, for as long as they are short and unquoted, and
  /// returns how many. It takes them off `row`. Unlike add(), it has no branch that depends on their lengths.
  std::size_t add_short_fields(std::string_view& row, char delimiter, std::size_t most);

  Grid finish() && { return std::move(grid_); }

 private:
  struct Recent {
    std::string_view symbol;
    std::uint32_t hash = 1;  // not that of the empty symbol, so an unused slot matches nothing
    std::uint32_t index = 0;
  };

  static std::uint32_t hash_of(std::string_view symbol) {
    std::uint32_t hash = 0;
    for (const char c : symbol) hash = std::rotl(hash, 8) ^ static_cast<unsigned char>(c);
    return hash;
  }
  std::uint32_t index_of(std::string_view symbol);

  Grid grid_;
  std::array<Recent, 509> recent_{};  // spares most cells the look-up in indices_
  std::array<std::pair<std::uint64_t, std::uint32_t>, 1024> recent_fields_{};  // by their bytes and delimiter
  std::unordered_map<std::string_view, std::uint32_t> indices_;
};

}  // namespace tileway::io::detail
