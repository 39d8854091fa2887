#include "io/text.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "io/file.hpp"

namespace tileway::io::detail {
namespace {

constexpr bool is_continuation(char c) {
  return (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
}

constexpr char lower_letter(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Whether the eight bytes are all ASCII, and none is NUL.
bool are_plain(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return ((word | (word - 0x0101'0101'0101'0101U)) & 0x8080'8080'8080'8080U) == 0;
}

/// The offset of the first byte that is NUL or breaks a UTF-8 sequence, or the text's size.
std::size_t first_fault(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    if (text.size() - at >= 8 && are_plain(&text[at])) {
      at += 8;
      continue;
    }
    const auto lead = static_cast<unsigned char>(text[at]);
    if (lead != 0 && lead < 0x80) {
      ++at;
      continue;
    }
    if (lead < 0xC2 || lead > 0xF4) return at;
    const std::string_view rest = text.substr(at + 1, code_point_size(text[at]) - 1);
    if (rest.size() + 1 != code_point_size(text[at]) || !std::ranges::all_of(rest, is_continuation))
      return at;
    at += 1 + rest.size();
  }
  return at;
}

}  // namespace

Result<std::string_view> as_text(std::string_view bytes, std::string_view source) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());

  const std::size_t fault = first_fault(bytes);
  if (fault == bytes.size()) return bytes;
  return file_error(source, line_at(bytes, fault),
                    "this is not UTF-8 text; save the file with the encoding UTF-8");
}

std::optional<std::string_view> Lines::next() {
  if (position_ >= text_.size()) return std::nullopt;
  if (line_feed_ < position_) line_feed_ = text_.find('\n', position_);
  std::string_view line = text_.substr(position_, line_feed_ - position_);
  line = line.substr(0, line.find('\r'));
  position_ += line.size() + 1;
  if (position_ == line_feed_) ++position_;
  ++number_;
  return line;
}

std::optional<std::string_view> Lines::next_filled() {
  std::optional<std::string_view> line = next();
  while (line && trimmed(*line).empty()) line = next();
  return line;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  Lines before(text.substr(0, offset + 1));
  while (before.next()) {
  }
  return before.number();
}

bool is_word(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text, lower, {}, lower_letter);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

std::string quote(std::string_view text) {
  std::size_t shown = std::min<std::size_t>(text.size(), 40);
  while (shown > 0 && shown < text.size() && is_continuation(text[shown])) --shown;
  return "'" + std::string(text.substr(0, shown)) + (shown < text.size() ? "...'" : "'");
}

std::string listed(const std::vector<std::string>& names) {
  const std::size_t shown = std::min<std::size_t>(names.size(), 12);
  std::string text;
  for (std::size_t at = 0; at < shown; ++at) text.append(at == 0 ? "" : ", ").append(quote(names[at]));
  if (shown < names.size()) text += " and " + std::to_string(names.size() - shown) + " more";
  return text;
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace tileway::io::detail
