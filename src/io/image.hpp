// PNG and PGM files as pixels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "tileway/io/read_options.hpp"

namespace tileway::io::detail {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;
};

struct Image {
  int width = 0;
  int height = 0;
  std::size_t channels = 1;  ///< Grey, grey and alpha, RGB or RGBA, with a byte for each.
  std::vector<std::uint8_t> samples;
};

bool is_image(std::string_view bytes, std::string_view source);
/// The samples as they are stored, without gamma. Anything wrong is a Fault.
Image decode_image(std::string_view bytes, std::string_view source, const ReadOptions& options);

struct Palette {
  std::vector<Colour> colours;        ///< Each once, in order of first appearance.
  std::vector<std::uint32_t> pixels;  ///< Indices into `colours`.
};

Palette palette_of(const Image& image);

}  // namespace tileway::io::detail
