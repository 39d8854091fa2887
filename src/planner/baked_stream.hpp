// The words and arrays of a baked file. docs/baked-files.md gives the format.
//
// Writer and Reader have the same members, so one function describes each record to both.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

namespace tileway::detail {

static_assert(std::endian::native == std::endian::little, "arrays are copied as they lie in memory");

inline constexpr std::size_t word_bytes = 8;

class Checksum {
 public:
  /// Of whole words.
  void add(std::span<const std::byte> bytes);
  [[nodiscard]] std::uint64_t value() const;

 private:
  std::array<std::uint64_t, 4> lanes_ = {1, 2, 3, 4};  // which the processor can work on side by side
};

template <class T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;

class BakedWriter {
 public:
  using Sink = std::function<void(std::span<const std::byte>)>;
  /// Without a sink it only counts the bytes.
  explicit BakedWriter(Sink sink = {}) : sink_(std::move(sink)) {}

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t checksum() const { return checksum_.value(); }

  template <Whole T>
  void field(T value) {
    const auto word = static_cast<std::uint64_t>(value);
    write(std::as_bytes(std::span(&word, 1)));
  }
  void field(double value) { field(std::bit_cast<std::uint64_t>(value)); }
  void field(const std::ranges::contiguous_range auto& items) {
    field(items.size());
    write(std::as_bytes(std::span(items)));
  }
  template <class Key, class Value>
  void field(const std::map<Key, Value>& table) {
    list(table, [this](const auto& entry) { this->fields(entry.first, entry.second); });
  }
  void fields(const auto&... values) { (field(values), ...); }
  void list(const auto& items, auto each) {
    field(items.size());
    for (const auto& item : items) each(item);
  }

 private:
  /// Pads them to whole words.
  void write(std::span<const std::byte> bytes);

  Sink sink_;
  std::uint64_t size_ = 0;
  Checksum checksum_;
};

/// After a field that does not fit, it reads nothing more. It allocates only in proportion to the file.
class BakedReader {
 public:
  /// Fills its argument with the next bytes, or returns false.
  using Source = std::function<bool(std::span<std::byte>)>;
  BakedReader(Source source, std::uint64_t size) : source_(std::move(source)), left_(size) {}
  /// The bytes must outlive the reader.
  explicit BakedReader(std::span<const std::byte> bytes);

  [[nodiscard]] bool ok() const { return ok_; }
  [[nodiscard]] std::uint64_t bytes_left() const { return left_; }
  [[nodiscard]] std::uint64_t checksum() const { return checksum_.value(); }
  /// Passes over all but the last word, even after a failure, and reads on from there.
  void skip_to_last_word();

  template <Whole T>
  void field(T& value) {
    std::uint64_t word = 0;
    read(std::as_writable_bytes(std::span(&word, 1)));
    value = static_cast<T>(word);
    ok_ &= static_cast<std::uint64_t>(value) == word;
  }
  void field(double& value) { read(std::as_writable_bytes(std::span(&value, 1))); }
  template <std::ranges::contiguous_range Items>
  void field(Items& items) {
    items.resize(count(sizeof(typename Items::value_type)));
    read(std::as_writable_bytes(std::span(items)));
  }
  template <class Key, class Value>
  void field(std::map<Key, Value>& table) {
    for (std::size_t rest = count(word_bytes); rest > 0 && ok_; --rest) {
      Key key{};
      field(key);
      field(table[key]);
    }
  }
  void fields(auto&... values) { (field(values), ...); }
  void list(auto& items, auto each) {
    for (std::size_t rest = count(word_bytes); rest > 0 && ok_; --rest) each(items.emplace_back());
  }

 private:
  /// Reads how many items follow, or gives 0 if they cannot all be there.
  std::size_t count(std::size_t item_bytes);
  /// Also passes over their padding.
  void read(std::span<std::byte> bytes);
  void read_words(std::span<std::byte> bytes);

  Source source_;
  std::uint64_t left_;
  bool ok_ = true;
  Checksum checksum_;
};

}  // namespace tileway::detail
