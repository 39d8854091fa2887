// What the readers of YAML share. They give up the way that yaml-cpp does, with an exception that holds a
// line.
#pragma once

#include <yaml-cpp/yaml.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/fault.hpp"

namespace tileway::io::detail {

/// Calls `read` with the file's one document, and turns any YAML error into a Fault.
void read_yaml(std::string_view bytes, std::string_view source, const std::string& what,
               const std::function<void(const YAML::Node&)>& read);

[[noreturn]] void refuse(const YAML::Node& node, const std::string& cause);

/// The value of a Result, or its error at the node's line.
template <class T>
T checked(Result<T> result, const YAML::Node& node) {
  if (!result) refuse(node, result.error().message);
  return std::move(*result);
}

std::string text_of(const YAML::Node& node, const std::string& what);
double number_of(const YAML::Node& node, const std::string& what);
int whole_number_of(const YAML::Node& node, const std::string& what);

/// A mapping whose keys come from a fixed list, in any letter case. A key without a value counts as absent.
class Fields {
 public:
  enum class Others : std::uint8_t { refuse, skip };

  Fields(const YAML::Node& node, std::string what, const std::vector<std::string_view>& known,
         Others others = Others::refuse);

  [[nodiscard]] const YAML::Node* find(const std::string& key) const;
  /// Whether the key is there without a value.
  [[nodiscard]] bool is_empty(const std::string& key) const;
  [[nodiscard]] const YAML::Node& need(const std::string& key) const;
  [[nodiscard]] bool flag(const std::string& key) const;
  /// The position of the key's value among `words`.
  [[nodiscard]] std::optional<std::size_t> choice(const std::string& key,
                                                  const std::vector<std::string>& words) const;
  /// A single value is a list of one.
  [[nodiscard]] std::vector<YAML::Node> list(const std::string& key, std::size_t most) const;
  [[nodiscard]] const YAML::Node& node() const { return node_; }

 private:
  YAML::Node node_;
  std::string what_;
  std::map<std::string, YAML::Node> values_;
};

}  // namespace tileway::io::detail
