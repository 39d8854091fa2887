#include "io/image.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstring>
#include <string>

#include "io/cell_budget.hpp"
#include "io/text.hpp"
#include "io/unpack.hpp"

namespace tileway::io::detail {
namespace {

constexpr std::string_view png_signature = "\x89PNG";
constexpr std::string_view pgm_spaces = " \t\r\n\v\f";

bool has_pgm_signature(std::string_view bytes) {
  return bytes.starts_with("P5") || bytes.starts_with("P2");
}

class PngReader {
 public:
  PngReader(std::string_view bytes, std::string_view source)
      : rest_(bytes),
        source_(source),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, const char*) {})),
        info_(png_create_info_struct(png_)) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Image read(const ReadOptions& options) {
    if (info_ == nullptr) tileway::detail::raise_out_of_memory();
    const std::size_t file_size = rest_.size();
    attempt([&] {
      png_set_read_fn(png_, this, on_read);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // all but the pixels' own
      png_read_info(png_, info_);
    });
    const png_uint_32 width = png_get_image_width(png_, info_);
    const png_uint_32 height = png_get_image_height(png_, info_);
    const std::size_t count = CellBudget(options).take(width, height, source_);
    if (file_size < png_get_rowbytes(png_, info_) * height / best_deflate_ratio)
      fail(source_, "the file is too short for a picture of " + size_text(width, height));

    int passes = 1;
    attempt([&] {
      png_set_expand(png_);
      png_set_scale_16(png_);
      passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
    });
    Image image{static_cast<int>(width), static_cast<int>(height), png_get_channels(png_, info_), {}};
    image.samples.resize(count * image.channels);
    attempt([&] {
      for (std::size_t row = 0; row < std::size_t{height} * passes; ++row)
        png_read_row(png_, &image.samples[row % height * width * image.channels], nullptr);
    });
    return image;
  }

 private:
  /// libpng reports an error by a long jump, so `calls` may hold nothing with a destructor.
  void attempt(const auto& calls) {
    if (setjmp(png_jmpbuf(png_)) != 0)  // NOLINT(modernize-avoid-setjmp-longjmp)
      fail(source_, "the PNG is corrupt (" + std::string(cause_.data()) + ")");
    calls();
  }

  static void on_error(png_structp png, const char* cause) {
    auto& kept = static_cast<PngReader*>(png_get_error_ptr(png))->cause_;
    std::string_view(cause).copy(kept.data(), kept.size() - 1);
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep out, std::size_t size) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (size > rest.size()) png_error(png, "it is cut short");
    std::memcpy(out, rest.data(), size);
    rest.remove_prefix(size);
  }

  std::string_view rest_;
  std::string_view source_;
  std::array<char, 128> cause_{};
  png_structp png_;
  png_infop info_;
};

/// Removes the next number from the text, with the spaces and comments before it.
std::uint32_t take_pgm_number(std::string_view& rest, std::string_view what, std::string_view source) {
  for (;;) {
    rest.remove_prefix(std::min(rest.find_first_not_of(pgm_spaces), rest.size()));
    if (!rest.starts_with('#')) break;
    rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
  }
  std::uint32_t number = 0;
  const auto [stop, fault] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  if (fault != std::errc{})
    fail(source, (rest.empty() ? "the PGM ends before " : "the PGM has no number for ") + std::string(what));
  rest.remove_prefix(static_cast<std::size_t>(stop - rest.data()));
  return number;
}

Image read_pgm(std::string_view bytes, std::string_view source, const ReadOptions& options) {
  const bool binary = bytes.starts_with("P5");
  std::string_view rest = bytes.substr(2);
  const std::uint32_t width = take_pgm_number(rest, "its width", source);
  const std::uint32_t height = take_pgm_number(rest, "its height", source);
  const std::uint32_t white = take_pgm_number(rest, "its greatest grey", source);
  if (white < 1 || white > 65'535) fail(source, "the PGM's greatest grey must be from 1 to 65535");
  const std::size_t count = CellBudget(options).take(width, height, source);
  const std::size_t sample_size = binary && white < 256 ? 1 : 2;
  // One space ends the header. What follows is a pixel, even if it looks like another.
  if (binary && !rest.empty()) rest.remove_prefix(1);
  if (rest.size() < count * sample_size)
    fail(source, "the PGM is cut short: it has too few pixels for " + size_text(width, height));
  if (binary && rest.size() > count && sample_size == 1 && bytes[bytes.size() - rest.size() - 1] == '\r' &&
      rest.starts_with('\n'))
    fail(source,
         "the PGM's line ends were changed to CRLF, which damages its pixels; copy it as a binary file");

  Image image{static_cast<int>(width), static_cast<int>(height), 1, {}};
  if (binary && white == 255) {
    image.samples.assign(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(count));
    return image;
  }
  const auto byte = [&](std::size_t at) -> std::uint32_t { return static_cast<unsigned char>(rest[at]); };
  image.samples.resize(count);
  for (std::size_t at = 0; at < count; ++at) {
    const std::uint32_t grey = !binary            ? take_pgm_number(rest, "one of its pixels", source)
                               : sample_size == 1 ? byte(at)
                                                  : byte(2 * at) << 8U | byte(2 * at + 1);
    if (grey > white) fail(source, "pixel " + std::to_string(at) + " is above the PGM's greatest grey");
    image.samples[at] = static_cast<std::uint8_t>((grey * 255 + white / 2) / white);
  }
  return image;
}

}  // namespace

bool is_image(std::string_view bytes, std::string_view source) {
  if (bytes.starts_with(png_signature)) return true;
  // A row of a text map could begin with the symbol P2.
  return has_pgm_signature(bytes) &&
         (bytes.substr(2).starts_with('\n') || lower_case(source).ends_with(".pgm"));
}

Image decode_image(std::string_view bytes, std::string_view source, const ReadOptions& options) {
  if (bytes.starts_with(png_signature)) return PngReader(bytes, source).read(options);
  if (has_pgm_signature(bytes)) return read_pgm(bytes, source, options);
  fail(source, "this is neither a PNG nor a PGM picture; convert it to one");
}

}  // namespace tileway::io::detail
