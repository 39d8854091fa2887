#include "io/yaml.hpp"

#include <algorithm>
#include <cmath>

#include "io/colours.hpp"
#include "io/text.hpp"
#include "tileway/io/legend.hpp"

namespace tileway::io::detail {

using YAML::Node;

namespace {

/// Whether the line is a comment that was meant as a cost, such as `#: wall` or `#003eb2: 10`.
bool hides_a_cost(std::string_view line) {
  const std::size_t colon = line.find(':');
  const std::string_view symbol = trimmed(line.substr(0, colon));
  if (colon == std::string_view::npos || !symbol.starts_with('#')) return false;
  line.remove_prefix(colon + 1);
  return (symbol == "#" || colour_symbol(symbol)) && parse_cost(take_word(line));
}

/// yaml-cpp knows no lone CR, and its Load ignores a second document, while its LoadAll never returns from a
/// stray comma.
Node only_document(std::string_view text, const std::string& what) {
  std::string plain;
  YAML::Mark last_marker = YAML::Mark::null_mark();
  Lines lines(text);
  while (const std::optional<std::string_view> line = lines.next()) {
    if (line->starts_with("---")) last_marker.line = static_cast<int>(lines.number()) - 1;
    if (hides_a_cost(*line)) {
      YAML::Mark here;
      here.line = static_cast<int>(lines.number()) - 1;
      throw YAML::Exception(here, "# begins a comment; put the symbol in quotes, or write ## for a comment");
    }
    (plain += *line) += '\n';
  }
  const Node root = YAML::Load(plain);
  if (last_marker.line > root.Mark().line) {
    throw YAML::Exception(last_marker, "a file holds one " + what + "; remove the ---");
  }
  return root;
}

std::string advice_on(const YAML::ParserException& fault) {
  if (fault.msg.starts_with(YAML::ErrorMsg::INVALID_UNICODE)) {
    return "write the character itself instead of a pair of \\u escapes";
  }
  return "indent with spaces, close every bracket and put symbols such as # in quotes";
}

}  // namespace

void read_yaml(std::string_view bytes, std::string_view source, const std::string& what,
               const std::function<void(const Node&)>& read) {
  try {
    read(only_document(must(as_text(bytes, source)), what));
  } catch (const YAML::ParserException& fault) {
    throw Fault(file_error(source, fault.mark.line + 1,
                           "this is not valid YAML (" + fault.msg + "); " + advice_on(fault)));
  } catch (const YAML::Exception& fault) {
    throw Fault(file_error(source, fault.mark.line + 1, fault.msg));
  }
}

void refuse(const Node& node, const std::string& cause) {
  throw YAML::Exception(node.Mark(), cause);
}

std::string text_of(const Node& node, const std::string& what) {
  if (!node.IsScalar())
    refuse(node, what + " must be a single word or number; put a symbol such as ~ in quotes");
  return node.Scalar();
}

double number_of(const Node& node, const std::string& what) {
  const std::optional<double> number = parse_number<double>(text_of(node, what));
  if (!number) refuse(node, what + " must be a number, not " + quote(node.Scalar()));
  return *number;
}

/// Programs that write JSON often spell 4 as 4.0.
int whole_number_of(const Node& node, const std::string& what) {
  const double number = number_of(node, what);
  if (!(std::abs(number) < 1e9) || number != std::floor(number)) {
    refuse(node, what + " must be a whole number of at most nine digits, not " + quote(node.Scalar()));
  }
  return static_cast<int>(number);
}

Fields::Fields(const Node& node, std::string what, const std::vector<std::string_view>& known, Others others)
    : node_(node), what_(std::move(what)) {
  const auto keys = [&] {
    std::string text;
    for (const std::string_view key : known) (text += text.empty() ? "" : ", ") += key;
    return text;
  };
  if (!node.IsMap()) refuse(node, what_ + " must be `key: value` pairs, with keys from: " + keys());
  for (const auto& pair : node) {
    const std::string given = text_of(pair.first, "a key");
    const auto key = std::ranges::find_if(known, [&](std::string_view each) { return is_word(given, each); });
    if (key == known.end() && others == Others::skip) continue;
    if (key == known.end())
      refuse(pair.first, what_ + " has no key " + quote(given) + "; its keys are: " + keys());
    if (!values_.emplace(*key, pair.second).second)
      refuse(pair.first, quote(given) + " is given twice; keep one");
  }
}

const Node* Fields::find(const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() || found->second.IsNull() ? nullptr : &found->second;
}

bool Fields::is_empty(const std::string& key) const {
  return values_.contains(key) && find(key) == nullptr;
}

const Node& Fields::need(const std::string& key) const {
  const Node* value = find(key);
  if (value == nullptr) refuse(node_, what_ + " lacks `" + key + "`; add it");
  return *value;
}

bool Fields::flag(const std::string& key) const {
  const Node* value = find(key);
  bool set = false;
  if (value != nullptr && !YAML::convert<bool>::decode(*value, set))
    refuse(*value, "`" + key + "` must be true or false");
  return set;
}

std::optional<std::size_t> Fields::choice(const std::string& key,
                                          const std::vector<std::string>& words) const {
  const Node* value = find(key);
  if (value == nullptr) return std::nullopt;
  const std::string given = text_of(*value, "`" + key + "`");
  std::string choices;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (is_word(given, words[at])) return at;
    (choices += at == 0 ? "" : (at + 1 < words.size() ? ", " : " or ")) += words[at];
  }
  refuse(*value, "`" + key + "` must be " + choices + ", not " + quote(given));
}

std::vector<Node> Fields::list(const std::string& key, std::size_t most) const {
  const Node* value = find(key);
  if (value == nullptr) return {};
  if (value->IsMap()) refuse(*value, "`" + key + "` must be a list; begin each item with a dash");
  if (value->IsScalar()) return {*value};
  if (value->size() > most) refuse(*value, "`" + key + "` has more than " + std::to_string(most) + " items");
  return {value->begin(), value->end()};
}

}  // namespace tileway::io::detail
