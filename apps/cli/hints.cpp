#include "hints.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>

namespace tileway::cli {
namespace {

bool takes_a_cell(const Command& command, std::string_view flag) {
  for (const OptionGroup& group : command.groups) {
    const auto option = std::ranges::find(group.options, flag, &Option::name);
    if (option == group.options.end()) continue;
    const std::string& form = option->value_name;
    return form.find("PLACE") != std::string::npos || form.starts_with("AREA") || form.starts_with("X,Y");
  }
  return false;
}

/// Such as "3", "-1.5m" or "3,".
bool is_coordinate(std::string_view word) {
  if (word.ends_with(',')) word.remove_suffix(1);
  if (word.ends_with('m')) word.remove_suffix(1);
  return !word.empty() && word.find_first_not_of("-.0123456789") == std::string_view::npos;
}

}  // namespace

std::optional<std::string> hint_for_split_cell(const Command& command, std::span<const std::string> words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::size_t equals = words[at].find('=');
    std::string flag = words[at].substr(0, equals);
    if (!takes_a_cell(command, flag)) continue;
    std::vector<std::string> values(words.begin() + static_cast<std::ptrdiff_t>(at) + 1, words.end());
    if (equals != std::string::npos) values.insert(values.begin(), words[at].substr(equals + 1));
    values.erase(std::ranges::find_if_not(values, is_coordinate), values.end());
    if (values.size() < 2) continue;
    std::string cell;
    for (const std::string& value : values)
      cell.append(cell.empty() || cell.ends_with(',') ? "" : ",") += value;
    return "a cell is written X,Y, with a comma and no space, as in " + flag.append(" ").append(cell);
  }
  return std::nullopt;
}

std::optional<std::string> hint_for_missing_command(std::span<const std::string> words) {
  std::error_code unknown;
  if (words.empty() || !std::filesystem::is_regular_file(words.front(), unknown)) return std::nullopt;
  return "a command comes before the file, as in 'tileway path " + words.front() + " ...'";
}

}  // namespace tileway::cli
