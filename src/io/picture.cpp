// Pictures as maps: a pixel a cell.
#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "io/colours.hpp"
#include "io/image.hpp"
#include "io/memo.hpp"
#include "io/readers.hpp"
#include "io/split_row.hpp"
#include "io/text.hpp"

namespace tileway::io::detail {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

bool is_clear(Colour colour) {
  return colour.alpha < 128;
}

std::string symbol_of(Colour colour) {
  if (is_clear(colour)) return "transparent";
  std::string symbol = "#";
  for (const unsigned channel : {colour.red, colour.green, colour.blue})
    (symbol += hex_digits[channel / 16]) += hex_digits[channel % 16];
  return symbol;
}

/// As the eye sees it, on white paper.
int grey_of(Colour colour) {
  return is_clear(colour) ? 255 : (299 * colour.red + 587 * colour.green + 114 * colour.blue + 500) / 1000;
}

bool is_black_or_white(Colour colour) {
  const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
  return is_clear(colour) || most < 32 || least >= 224;
}

template <std::size_t channels>
Palette palette_with(const Image& image) {
  Palette palette{{}, std::vector<std::uint32_t>(image.samples.size() / channels)};
  Memo indices;
  for (const std::uint8_t* at = image.samples.data(); std::uint32_t& pixel : palette.pixels) {
    std::uint32_t key = 0;
    for (std::size_t channel = 0; channel < channels; ++channel) key = key << 8U | at[channel];
    pixel = indices.get(key, [&] {
      constexpr std::size_t step = channels < 3 ? 0 : 1;
      palette.colours.push_back({at[0], at[step], at[2 * step]});
      if (channels % 2 == 0) palette.colours.back().alpha = at[channels - 1];
      return static_cast<std::uint32_t>(palette.colours.size() - 1);
    });
    at += channels;
  }
  return palette;
}

}  // namespace

Palette palette_of(const Image& image) {
  constexpr std::array by_channels = {palette_with<1>, palette_with<2>, palette_with<3>, palette_with<4>};
  return by_channels[image.channels - 1](image);
}

std::optional<std::string> colour_symbol(std::string_view text) {
  const std::string digits = lower_case(text.substr(text.starts_with('#') ? 1 : 0));
  if (digits.size() == 6 && digits.find_first_not_of(hex_digits) == std::string::npos) return "#" + digits;
  std::vector<std::optional<std::uint8_t>> channels;
  split_fields(text, ',',
               [&](std::string_view field) { channels.push_back(parse_number<std::uint8_t>(field)); });
  if (channels.size() != 3 || !channels[0] || !channels[1] || !channels[2]) return std::nullopt;
  return symbol_of({*channels[0], *channels[1], *channels[2]});
}

Grid read_picture(const Image& image, std::string_view source, const ReadOptions& options) {
  Palette palette = palette_of(image);
  Pixels pixels = options.pixels;
  if (pixels == Pixels::detect && std::ranges::all_of(palette.colours, is_black_or_white))
    pixels = Pixels::maze;

  Grid grid{std::string(source),      Format::picture, 0, image.width, image.height, {},
            std::move(palette.pixels)};
  if (pixels == Pixels::detect)
    grid.hints = {{"pixels", "maze", "dark is a wall"}, {"pixels", "grey", "darker is dearer"}};
  // Colours that differ only in their alpha share a symbol.
  Memo indices;
  std::vector<std::uint32_t> symbol_of_colour;
  for (const Colour colour : palette.colours) {
    const int key = is_clear(colour) ? 1 << 24 : (colour.red * 256 + colour.green) * 256 + colour.blue;
    symbol_of_colour.push_back(indices.get(key, [&] {
      const int grey = grey_of(colour);
      grid.symbols.push_back(symbol_of(colour));
      Meaning& meaning = grid.meanings.emplace_back();
      if (pixels == Pixels::maze) meaning.cost = grey < 128 ? wall : 1;
      if (pixels == Pixels::grey) meaning.cost = grey == 0 ? wall : 255.0 / grey;
      return static_cast<std::uint32_t>(grid.symbols.size() - 1);
    }));
  }
  if (grid.symbols.size() < palette.colours.size()) {
    for (std::uint32_t& cell : grid.cells) cell = symbol_of_colour[cell];
  }
  return grid;
}

}  // namespace tileway::io::detail
