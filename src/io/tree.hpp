// A parsed JSON or XML document. Asking for what is not there is a Fault that names the file and the part.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tileway::io::detail {

/// One value in a document, or none. The document lives as long as any Tree from it.
class Tree {
 public:
  Tree(nlohmann::json document, std::string_view source);

  /// False for null and for a missing key.
  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_record() const;

  /// `key` must outlive the result.
  Tree operator[](std::string_view key) const;
  /// Of a list. A missing one is empty.
  [[nodiscard]] std::vector<Tree> items() const;
  [[nodiscard]] Tree item(std::size_t index) const;
  /// Of a record; anything else has none.
  [[nodiscard]] std::vector<std::pair<std::string, Tree>> members() const;

  /// A string, number or boolean as text; anything else is empty.
  [[nodiscard]] std::string text() const;
  /// A string without a copy.
  [[nodiscard]] std::string_view view() const;
  /// XML has only text, so a number may be a string. It lies within +-2^32.
  [[nodiscard]] double number(std::optional<double> if_missing = {}) const;
  /// It lies within +-2^28, so that a few can be added up.
  [[nodiscard]] int integer(std::optional<int> if_missing = {}) const;
  [[nodiscard]] bool flag() const;
  /// A list of exactly `count` unsigned 32-bit numbers.
  [[nodiscard]] std::vector<std::uint32_t> cells(std::size_t count) const;

  /// The same value, with messages about it and its contents naming this part too.
  [[nodiscard]] Tree within(std::string_view part, std::string_view name) const;
  [[nodiscard]] const std::string& place() const { return shared_->place; }

 private:
  struct Shared {
    std::shared_ptr<const nlohmann::json> document;
    std::string place;
  };

  [[nodiscard]] Tree child(const nlohmann::json* value, std::string_view key) const;
  [[noreturn]] void expected(std::string_view what) const;

  std::shared_ptr<const Shared> shared_;
  const nlohmann::json* value_;
  std::string_view key_;
};

/// A value for Tree::view that spares copying a layer's megabytes. The text must outlive the tree.
nlohmann::json borrowed(std::string_view text);

Tree parse_json(std::string_view text, std::string_view source);
/// A Tiled map, tileset or template in XML, in the shape that Tiled gives it in JSON. It borrows
/// its layers' data from `text`.
Tree parse_tiled_xml(std::string_view text, std::string_view source);

}  // namespace tileway::io::detail
