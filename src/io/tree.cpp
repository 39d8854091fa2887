#include "io/tree.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "io/fault.hpp"
#include "io/text.hpp"
#include "io/unpack.hpp"
#include "tileway/limits.hpp"

namespace tileway::io::detail {
namespace {

using nlohmann::json;
using ViewBytes = std::array<std::uint8_t, sizeof(std::string_view)>;

/// The offset of the quote that ends the string which opens at `at`.
std::size_t string_end(std::string_view text, std::size_t at) {
  for (;;) {
    at = text.find('"', at + 1);
    if (at == std::string_view::npos) return text.size();
    const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
    if (backslashes % 2 == 0) return at;
  }
}

/// The parser has no limit of its own, and each open bracket costs it far more than a byte.
void check_nesting(std::string_view text, std::string_view source) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') at = string_end(text, at);
    if (c < '[') continue;
    if ((c == ']' || c == '}') && depth > 0) --depth;
    if ((c == '[' || c == '{') && ++depth > limits::file_nesting) {
      throw Fault(file_error(source, line_at(text, at),
                             "brackets nest deeper than the limit of " + std::to_string(limits::file_nesting),
                             ErrorCode::too_large));
    }
  }
}

/// The library's message, without its error number, position or quotation.
std::string cause_of(const json::exception& fault) {
  std::string_view cause = fault.what();
  if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos)
    cause.remove_prefix(dash + 3);
  return "this is not valid JSON (" + std::string(cause.substr(0, cause.find("; last read")).substr(0, 120)) +
         "); save it again from its editor, with nothing above or below";
}

constexpr std::uint32_t greatest_cell = std::numeric_limits<std::uint32_t>::max();

/// Programs that write JSON often spell 4 as 4.0.
std::uint32_t spelt_cell(const json& item, std::size_t index, std::string_view place) {
  const double number = item.is_number() ? item.get<double>() : -1;
  if (number < 0 || number > greatest_cell || number != std::floor(number))
    fail(place, "cell " + std::to_string(index) + " is not a whole number from 0 to 4294967295");
  return static_cast<std::uint32_t>(number);
}

}  // namespace

Tree::Tree(json document, std::string_view source)
    : shared_(std::make_shared<Shared>(
          Shared{std::make_shared<const json>(std::move(document)), std::string(source)})),
      value_(shared_->document.get()) {}

bool Tree::is_list() const {
  return value_ != nullptr && value_->is_array();
}

bool Tree::is_record() const {
  return value_ != nullptr && value_->is_object();
}

Tree Tree::operator[](std::string_view key) const {
  if (!is_record()) return child(nullptr, key);
  const auto found = value_->find(key);
  return child(found == value_->end() ? nullptr : &*found, key);
}

std::vector<Tree> Tree::items() const {
  if (value_ == nullptr) return {};
  if (!is_list()) expected("a list");
  std::vector<Tree> items;
  items.reserve(value_->size());
  for (const json& item : *value_) items.push_back(child(&item, key_));
  return items;
}

Tree Tree::item(std::size_t index) const {
  return child(is_list() && index < value_->size() ? &(*value_)[index] : nullptr, key_);
}

std::vector<std::pair<std::string, Tree>> Tree::members() const {
  std::vector<std::pair<std::string, Tree>> members;
  if (!is_record()) return members;
  for (const auto& [key, value] : value_->get_ref<const json::object_t&>())
    members.emplace_back(key, child(&value, key));
  return members;
}

std::string Tree::text() const {
  if (value_ == nullptr || value_->is_structured()) return {};
  if (value_->is_boolean()) return value_->get<bool>() ? "true" : "false";
  return value_->is_string() ? std::string(view()) : value_->dump();
}

std::string_view Tree::view() const {
  if (value_ != nullptr && value_->is_binary()) {
    ViewBytes bytes{};
    std::ranges::copy(value_->get_binary(), bytes.begin());
    return std::bit_cast<std::string_view>(bytes);
  }
  if (value_ == nullptr || !value_->is_string()) expected("text");
  return value_->get_ref<const std::string&>();
}

double Tree::number(std::optional<double> if_missing) const {
  std::optional<double> number = if_missing;
  if (value_ != nullptr)
    number = value_->is_number() ? value_->get<double>() : parse_number<double>(trimmed(text()));
  if (!number || !(std::abs(*number) < 0x1p32)) expected("a number of moderate size");
  return *number;
}

int Tree::integer(std::optional<int> if_missing) const {
  const double value = number(if_missing);
  if (value != std::floor(value) || std::abs(value) > 0x1p28) expected("a whole number of moderate size");
  return static_cast<int>(value);
}

bool Tree::flag() const {
  const std::string word = text();
  return word == "true" || word == "1";
}

std::vector<std::uint32_t> Tree::cells(std::size_t count) const {
  if (!is_list()) expected("a list of numbers");
  check_count(value_->size(), count, place());
  std::vector<std::uint32_t> cells;
  cells.reserve(count);
  for (const json& item : value_->get_ref<const json::array_t&>()) {
    const auto* whole = item.get_ptr<const json::number_unsigned_t*>();
    const bool plain = item.is_number_unsigned() && *whole <= greatest_cell;
    cells.push_back(plain ? static_cast<std::uint32_t>(*whole) : spelt_cell(item, cells.size(), place()));
  }
  return cells;
}

Tree Tree::within(std::string_view part, std::string_view name) const {
  Tree named = *this;
  named.shared_ = std::make_shared<Shared>(
      Shared{shared_->document, place() + ": " + std::string(part) + " " + quote(name)});
  return named;
}

Tree Tree::child(const json* value, std::string_view key) const {
  Tree child = *this;
  child.value_ = value != nullptr && !value->is_null() ? value : nullptr;
  child.key_ = key;
  return child;
}

void Tree::expected(std::string_view what) const {
  const std::string key = "`" + std::string(key_) + "`";
  if (value_ == nullptr) fail(place(), key + " is missing");
  fail(place(), key + " must be " + std::string(what) + (text().empty() ? "" : ", not " + quote(text())));
}

json borrowed(std::string_view text) {
  const auto bytes = std::bit_cast<ViewBytes>(text);
  return json::binary({bytes.begin(), bytes.end()});  // a kind of value that no parsed text can hold
}

Tree parse_json(std::string_view text, std::string_view source) {
  check_nesting(text, source);
  try {
    return {json::parse(text), source};
  } catch (const json::parse_error& fault) {
    throw Fault(file_error(source, line_at(text, std::max<std::size_t>(fault.byte, 1) - 1), cause_of(fault)));
  } catch (const json::out_of_range& fault) {
    fail(source, cause_of(fault));
  }
}

}  // namespace tileway::io::detail
