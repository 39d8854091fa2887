#include "replay_page.hpp"

#include <zlib.h>

#include <cstdint>
#include <new>
#include <string_view>
#include <vector>

#include "tileway/io/save.hpp"

namespace tileway::cli {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the list gives the size
constexpr char page_characters[] = {
#include "replay_page.inc"
};

std::vector<Bytef> deflated(std::string_view text) {
  const auto text_size = static_cast<uLong>(text.size());
  uLongf size = compressBound(text_size);
  std::vector<Bytef> bytes(size);
  if (compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text_size) != Z_OK) {
    throw std::bad_alloc();
  }
  bytes.resize(size);
  return bytes;
}

std::string base64(std::span<const Bytef> bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    const std::size_t left = bytes.size() - first;
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i) bits = (bits << 8U) | (i < left ? bytes[first + i] : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= left ? digits[(bits >> (18 - (6 * i))) & 63U] : '=';
  }
  return text;
}

}  // namespace

void save_replay(const std::string& file, const Json& run) {
  constexpr std::string_view slot = "data-run=\"";
  std::string page(std::begin(page_characters), std::end(page_characters));
  // In base64, no name from a map can be read as markup.
  const std::string json = run.dump(-1, ' ', false, Json::error_handler_t::replace);
  page.insert(page.find(slot) + slot.size(), base64(deflated(json)));
  io::save_file(file, page).value();
}

}  // namespace tileway::cli
