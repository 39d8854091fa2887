// Map files made from arrays, for the tests and benchmarks of the readers.
#pragma once

#include <png.h>
#include <zlib.h>
#include <zstd.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tileway::test {

using Values = std::vector<std::uint32_t>;

inline std::string joined(const Values& values) {
  std::string text;
  for (const std::uint32_t value : values) (text += text.empty() ? "" : ",") += std::to_string(value);
  return text;
}

inline std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < 3; ++byte)
      bits = bits << 8U | (byte < group.size() ? static_cast<unsigned char>(group[byte]) : 0U);
    for (std::size_t digit = 0; digit < 4; ++digit)
      text += digit <= group.size() ? digits[bits >> (18 - 6 * digit) & 63U] : '=';
  }
  return text;
}

/// The values as little-endian bytes, under "zlib", "gzip", "zstd" or "".
inline std::string packed(const Values& values, std::string_view compression) {
  std::string bytes;
  for (const std::uint32_t value : values) {
    for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes += static_cast<char>(value >> shift);
  }
  if (compression.empty()) return bytes;
  std::string out(2 * bytes.size() + 128, '\0');
  if (compression == "zstd") {
    out.resize(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 3));
    return out;
  }
  z_stream stream{};
  deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8,
               Z_DEFAULT_STRATEGY);
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  deflate(&stream, Z_FINISH);
  out.resize(stream.total_out);
  deflateEnd(&stream);
  return out;
}

/// `coding` is "csv", or a compression for base64.
inline std::string tmx_layer(const std::string& name, const Values& values,
                             const std::string& coding = "csv") {
  const std::string data =
      coding == "csv" ? "'csv'>" + joined(values)
                      : "'base64' compression='" + coding + "'>\n " + base64(packed(values, coding)) + "\n";
  return "<layer name='" + name + "'><data encoding=" + data + "</data></layer>";
}

/// With tiles of 10 x 10 pixels.
inline std::string tmx(int width, int height, const std::string& contents,
                       const std::string& attributes = "") {
  return "<map width='" + std::to_string(width) + "' height='" + std::to_string(height) +
         "' tilewidth='10' tileheight='10' " + attributes + ">" + contents + "</map>";
}

/// A map of one layer, called "a".
inline std::string tmj(int width, int height, const Values& values, const std::string& coding = "csv") {
  const std::string data = coding == "csv" ? "[" + joined(values) + "]"
                                           : '"' + base64(packed(values, coding)) +
                                                 R"(","encoding":"base64","compression":")" + coding + '"';
  return R"({"tilewidth":10,"tileheight":10,"width":)" + std::to_string(width) + R"(,"height":)" +
         std::to_string(height) + R"(,"layers":[{"type":"tilelayer","name":"a","data":)" + data + "}]}";
}

/// A project of one level with one IntGrid layer.
inline std::string ldtk(int width, int height, const Values& values) {
  return R"({"levels":[{"identifier":"L","pxWid":8,"pxHei":8,"layerInstances":[{"__identifier":"a",)"
         R"("__type":"IntGrid","__gridSize":1,"__cWid":)" +
         std::to_string(width) + R"(,"__cHei":)" + std::to_string(height) + R"(,"intGridCsv":[)" +
         joined(values) + "]}]}]}";
}

inline std::string pgm(int width, int height, const std::vector<std::uint8_t>& greys) {
  return "P5\n# a comment\n" + std::to_string(width) + " " + std::to_string(height) + "\n255\n" +
         std::string(greys.begin(), greys.end());
}

/// `format` is one of libpng's, such as PNG_FORMAT_RGB. A palette is in RGB.
inline std::string png(int width, int height, png_uint_32 format, const std::vector<std::uint8_t>& samples,
                       const std::vector<std::uint8_t>& palette = {}) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = width;
  image.height = height;
  image.format = format;
  image.colormap_entries = static_cast<png_uint_32>(palette.size() / 3);
  std::string bytes(2 * samples.size() + 2048, '\0');
  png_alloc_size_t size = bytes.size();
  png_image_write_to_memory(&image, bytes.data(), &size, 0, samples.data(), 0, palette.data());
  bytes.resize(size);
  return bytes;
}

}  // namespace tileway::test
