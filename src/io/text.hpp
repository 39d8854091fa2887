// Lines, words, characters and numbers, for the readers of text formats.
#pragma once

#include <bit>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/result.hpp"

namespace tileway::io::detail {

/// The bytes without their byte-order mark, or an error if they are not UTF-8 text.
Result<std::string_view> as_text(std::string_view bytes, std::string_view source);

/// Hands out lines that end in LF, CRLF or CR.
class Lines {
 public:
  explicit Lines(std::string_view text) : text_(text), line_feed_(text.find('\n')) {}

  std::optional<std::string_view> next();
  /// The next line that holds more than spaces and tabs.
  std::optional<std::string_view> next_filled();
  /// Of the last line handed out, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  std::string_view text_;
  std::size_t line_feed_;  // the next one; remembered so that a file without any is searched only once
  std::size_t position_ = 0;
  std::size_t number_ = 0;
};

/// The line, from 1, that holds the byte at `offset`.
std::size_t line_at(std::string_view text, std::size_t offset);

constexpr bool is_blank(char c) {
  return c == ' ' || c == '\t';
}

constexpr bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 0x80;
}

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// Removes the first run of non-blanks from `text` and returns it; empty when there is none.
constexpr std::string_view take_word(std::string_view& text) {
  std::size_t begin = 0;
  while (begin < text.size() && is_blank(text[begin])) ++begin;
  std::size_t end = begin;
  while (end < text.size() && !is_blank(text[end])) ++end;
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

constexpr std::size_t code_point_size(char first) {
  return is_ascii(first) ? 1 : static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(first)));
}

/// The bytes in the first character of valid, non-empty text. An emoji's variation selector is part of it.
constexpr std::size_t character_size(std::string_view text) {
  if (is_ascii(text.front())) return 1;
  std::size_t size = code_point_size(text.front());
  const std::string_view after = text.substr(size, 3);
  if (after == "\xEF\xB8\x8E" || after == "\xEF\xB8\x8F") size += 3;
  return size;
}

/// Whether `text` is `lower` in any letter case.
bool is_word(std::string_view text, std::string_view lower);
std::string lower_case(std::string_view text);

/// The number that is the whole of `text`.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  const auto [stop, fault] = std::from_chars(begin, end, number);
  if (fault != std::errc{} || stop != end) return std::nullopt;
  return number;
}

/// In quotes, and cut short if long.
std::string quote(std::string_view text);
/// "'a', 'b' and 3 more".
std::string listed(const std::vector<std::string>& names);
/// "1 cell", "2 cells".
std::string counted(std::size_t count, std::string_view noun);
/// "4 x 3".
std::string size_text(auto width, auto height) {
  return std::to_string(width) + " x " + std::to_string(height);
}

}  // namespace tileway::io::detail
