// The terrain codes that a grid's symbols get in a Map.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <optional>

#include "tileway/costs.hpp"
#include "tileway/io/grid.hpp"

namespace tileway::io::detail {

/// A character or a whole number is its own code, so that callers can name it as they see it. Where both want
/// one code, a digit yields and becomes its number. Any other symbol gets a code above all of those.
class TerrainCodes {
 public:
  explicit TerrainCodes(const Grid& grid) : grid_(grid) {
    for (std::size_t symbol = 0; symbol < grid.symbols.size() && exist(); ++symbol) {
      if (const auto character = character_of(symbol)) characters_[*character] = true;
      if (const auto number = number_of(symbol)) {
        if (*number < ascii) numbers_[*number] = true;
        first_spare_ = std::max(first_spare_, *number + 1);
      }
    }
  }

  /// False for a grid such as a table of measured costs, whose cells then get costs of their own.
  [[nodiscard]] bool exist() const { return ascii + grid_.symbols.size() <= no_terrain; }

  Terrain operator[](std::size_t symbol) const {
    if (!exist()) return no_terrain;
    if (const auto code = character_of(symbol)) {
      if (!is_digit(*code) || !numbers_[*code]) return static_cast<Terrain>(*code);
      if (!characters_[*code - '0']) return static_cast<Terrain>(*code - '0');
    }
    const auto number = number_of(symbol);
    const bool is_free = number && (*number >= ascii || is_digit(*number) || !characters_[*number]);
    return static_cast<Terrain>(is_free ? *number : first_spare_ + symbol);
  }

 private:
  static constexpr std::size_t ascii = 128;

  static bool is_digit(std::size_t code) { return code >= '0' && code <= '9'; }

  [[nodiscard]] std::optional<std::size_t> character_of(std::size_t symbol) const {
    const std::string& text = grid_.symbols[symbol];
    const std::size_t byte = text.size() == 1 ? static_cast<unsigned char>(text.front()) : ascii;
    return byte < ascii ? std::optional(byte) : std::nullopt;
  }

  /// Of two digits or more in their plainest spelling, and small enough to leave room for the spare codes.
  [[nodiscard]] std::optional<std::size_t> number_of(std::size_t symbol) const {
    const std::string& text = grid_.symbols[symbol];
    if (text.size() < 2 || text.size() > 5 || text.front() == '0') return std::nullopt;
    std::size_t number = 0;
    for (const char digit : text) {
      if (!is_digit(static_cast<unsigned char>(digit))) return std::nullopt;
      number = (10 * number) + static_cast<std::size_t>(digit - '0');
    }
    return number + grid_.symbols.size() < no_terrain ? std::optional(number) : std::nullopt;
  }

  const Grid& grid_;
  std::bitset<ascii> characters_;
  std::bitset<ascii> numbers_;
  std::size_t first_spare_ = ascii;
};

}  // namespace tileway::io::detail
