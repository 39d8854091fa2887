#include "io/unpack.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <string>
#include <utility>

#include "io/fault.hpp"
#include "io/text.hpp"

namespace tileway::io::detail {
namespace {

using Bytes = std::span<unsigned char>;

constexpr std::size_t best_zstd_ratio = 1U << 15U;
constexpr std::uint8_t no_digit = 0xFF;

constexpr std::array<std::uint8_t, 256> base64_digits = [] {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<std::uint8_t, 256> digits{};
  digits.fill(no_digit);
  for (std::uint8_t digit = 0; const char c : alphabet) digits[static_cast<unsigned char>(c)] = digit++;
  return digits;
}();

constexpr bool is_space(char c) {
  return is_blank(c) || c == '\n' || c == '\r';
}

/// Fills `out`, which has room for three quarters of the text, and returns the number of bytes.
std::size_t decode_base64(std::string_view text, unsigned char* out, std::string_view place) {
  const auto digit = [text](std::size_t at) -> std::uint32_t {
    return base64_digits[static_cast<unsigned char>(text[at])];
  };
  std::size_t size = 0;
  std::uint32_t bits = 0;
  unsigned held = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    // Whole groups of four, which is nearly everything.
    for (; held == 0 && at + 4 < text.size(); at += 4) {
      const std::array group = {digit(at), digit(at + 1), digit(at + 2), digit(at + 3)};
      if ((group[0] | group[1] | group[2] | group[3]) == no_digit) break;
      bits = group[0] << 18U | group[1] << 12U | group[2] << 6U | group[3];
      for (const unsigned shift : {16U, 8U, 0U}) out[size++] = static_cast<unsigned char>(bits >> shift);
    }
    if (is_space(text[at]) || text[at] == '=') continue;
    if (digit(at) == no_digit) fail(place, "the data is corrupt: it holds a character that is not base64");
    bits = bits << 6U | digit(at);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    out[size++] = static_cast<unsigned char>(bits >> held);
  }
  return size;
}

[[noreturn]] void corrupt(std::string_view compression, const char* cause, std::string_view place) {
  fail(place, "the " + std::string(compression) + " data is corrupt (" + cause + "); save the map again");
}

// These two return the number of bytes, or more than `out` holds if there are too many.

std::size_t inflate_into(Bytes packed, Bytes out, std::string_view compression, std::string_view place) {
  z_stream stream{};
  constexpr int zlib_or_gzip = 32 + MAX_WBITS;
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) tileway::detail::raise_out_of_memory();
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = out.data();
  stream.avail_out = static_cast<uInt>(out.size());
  const int status = inflate(&stream, Z_FINISH);
  const char* const cause = stream.msg != nullptr ? stream.msg : "it is cut short";
  inflateEnd(&stream);
  if (status == Z_STREAM_END) return stream.total_out;
  if (status == Z_BUF_ERROR && stream.avail_in > 0) return out.size() + 1;
  corrupt(compression, cause, place);
}

std::size_t unzstd_into(Bytes packed, Bytes out, std::string_view place) {
  const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
  if (ZSTD_isError(size) == 0) return size;
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return out.size() + 1;
  corrupt("zstd", ZSTD_getErrorName(size), place);
}

Bytes bytes_of(std::vector<std::uint32_t>& cells) {
  return {reinterpret_cast<unsigned char*>(cells.data()), cells.size() * 4};
}

}  // namespace

void check_count(std::size_t found, std::size_t count, std::string_view place) {
  if (found == count) return;
  fail(place, "the data holds " + (found < count ? counted(found, "cell") : "more cells") +
                  ", but the width and height call for " + std::to_string(count));
}

std::vector<std::uint32_t> unpack_csv(std::string_view text, std::size_t count, std::string_view place) {
  std::vector<std::uint32_t> cells;
  cells.reserve(std::min(count, text.size() / 2 + 1));
  const char* at = text.data();
  const char* const end = at + text.size();
  while (at != end && cells.size() <= count) {
    std::uint32_t id = 0;
    const auto [stop, fault] = std::from_chars(at, end, id);
    if (fault == std::errc{}) {
      cells.push_back(id);
      at = stop != end && *stop == ',' ? stop + 1 : stop;
    } else if (is_space(*at) || *at == ',') {
      ++at;
    } else {
      fail(place, "cell " + std::to_string(cells.size()) + " is not a whole number from 0 to 4294967295");
    }
  }
  check_count(cells.size(), count, place);
  return cells;
}

std::vector<std::uint32_t> unpack_base64(std::string_view text, std::string_view compression,
                                         std::size_t count, std::string_view place) {
  std::vector<std::uint32_t> cells(text.size() / 16 * 3 + 3);
  std::size_t size = decode_base64(text, bytes_of(cells).data(), place);
  if (!compression.empty()) {
    const bool zstd = compression == "zstd";
    if (!zstd && compression != "zlib" && compression != "gzip")
      fail(place, "the compression " + quote(compression) + " is unknown; use zlib, gzip or zstd");
    if (size < count * 4 / (zstd ? best_zstd_ratio : best_deflate_ratio))
      fail(place, "the data is too short for the " + counted(count, "cell") + " of its width and height");
    std::vector<std::uint32_t> packed = std::exchange(cells, std::vector<std::uint32_t>(count));
    const Bytes stream = bytes_of(packed).first(size);
    size = zstd ? unzstd_into(stream, bytes_of(cells), place)
                : inflate_into(stream, bytes_of(cells), compression, place);
  }
  check_count(size > count * 4 ? count + 1 : size / 4, count, place);
  cells.resize(count);
  if constexpr (std::endian::native == std::endian::big) {
    for (std::size_t at = 0; at < size; at += 4) std::ranges::reverse(bytes_of(cells).subspan(at, 4));
  }
  return cells;
}

}  // namespace tileway::io::detail
