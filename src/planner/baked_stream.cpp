#include "planner/baked_stream.hpp"

#include <algorithm>
#include <cstring>

#include "index/checksum.hpp"

namespace tileway::detail {
namespace {

/// Little enough to be still in the cache for the checksum.
constexpr std::size_t chunk_bytes = std::size_t{1} << 17U;

std::size_t in_whole_words(std::size_t bytes) {
  return bytes - (bytes % word_bytes);
}

}  // namespace

void Checksum::add(std::span<const std::byte> bytes) {
  auto [a, b, c, d] = lanes_;
  for (std::size_t at = 0; at < bytes.size(); at += word_bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[at], word_bytes);
    const std::uint64_t next = mixed(a, word);
    a = b;
    b = c;
    c = d;
    d = next;
  }
  lanes_ = {a, b, c, d};
}

std::uint64_t Checksum::value() const {
  std::uint64_t sum = 0;
  for (const std::uint64_t lane : lanes_) sum = mixed(sum, lane);
  return sum;
}

void BakedWriter::write(std::span<const std::byte> bytes) {
  const auto write_words = [this](std::span<const std::byte> words) {
    size_ += words.size();
    if (!sink_) return;
    checksum_.add(words);
    sink_(words);
  };
  const std::size_t whole = in_whole_words(bytes.size());
  if (whole != 0) write_words(bytes.first(whole));
  if (whole == bytes.size()) return;
  std::array<std::byte, word_bytes> last{};
  std::ranges::copy(bytes.subspan(whole), last.begin());
  write_words(last);
}

BakedReader::BakedReader(std::span<const std::byte> bytes) : left_(bytes.size()) {
  source_ = [bytes](std::span<std::byte> next) mutable {
    std::ranges::copy(bytes.first(next.size()), next.begin());
    bytes = bytes.subspan(next.size());
    return true;
  };
}

void BakedReader::skip_to_last_word() {
  std::vector<std::byte> chunk;
  for (ok_ = true; ok_ && left_ >= 2 * word_bytes;) {
    chunk.resize(
        in_whole_words(static_cast<std::size_t>(std::min<std::uint64_t>(left_ - word_bytes, chunk_bytes))));
    read_words(chunk);
  }
}

std::size_t BakedReader::count(std::size_t item_bytes) {
  std::size_t items = 0;
  field(items);
  ok_ &= items <= left_ / item_bytes;
  return ok_ ? items : 0;
}

void BakedReader::read(std::span<std::byte> bytes) {
  const std::size_t whole = in_whole_words(bytes.size());
  for (std::size_t at = 0; at < whole; at += chunk_bytes)
    read_words(bytes.subspan(at, std::min(chunk_bytes, whole - at)));
  if (whole == bytes.size()) return;
  std::array<std::byte, word_bytes> last{};
  read_words(last);
  std::ranges::copy(std::span(last).first(bytes.size() - whole), bytes.subspan(whole).begin());
}

void BakedReader::read_words(std::span<std::byte> bytes) {
  ok_ = ok_ && bytes.size() <= left_ && source_(bytes);
  if (!ok_) return;
  left_ -= bytes.size();
  checksum_.add(bytes);
}

}  // namespace tileway::detail
