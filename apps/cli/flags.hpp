// The flags that several commands share, and the values that flags take. A bad value throws.
#pragma once

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"
#include "tileway/mover.hpp"

namespace tileway::cli {

[[noreturn]] void refuse(std::string_view flag, std::string_view value, std::string_view cause);

double parse_number(std::string_view flag, std::string_view value);

template <class Value>
Value parse_choice(std::string_view flag, std::string_view value,
                   std::initializer_list<std::pair<std::string_view, Value>> choices) {
  const auto lower_case = [](unsigned char c) { return std::tolower(c); };
  std::string names;
  for (const auto& [name, choice] : choices) {
    if (std::ranges::equal(value, name, {}, lower_case)) return choice;
    names.append(names.empty() ? "" : ", ").append(name);
  }
  refuse(flag, value, "use one of " + names);
}

class MoverFlags {
 public:
  OptionGroup options();
  [[nodiscard]] Mover mover() const;

 private:
  std::optional<std::string> moves_;
  std::optional<std::string> corners_;
  std::optional<std::string> diagonal_;
  std::optional<std::string> turn_cost_;
  std::optional<std::string> straight_factor_;
  bool fewest_turns_ = false;
};

}  // namespace tileway::cli
