// What a subcommand is. Only main.cpp sees the argument parser, whose header is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tileway::cli {

enum class Exit : std::uint8_t { success = 0, no_answer = 1, bad_input = 2 };

struct Option {
  std::string name;  ///< "--from", or "MAP" for a positional argument, which is required.
  /// A switch, a value, or a value that may repeat.
  std::variant<bool*, std::optional<std::string>*, std::vector<std::string>*> target;
  std::string value_name;  ///< Such as "X,Y".
  std::string help;
};

/// Options under one heading of --help.
struct OptionGroup {
  std::string heading;
  std::vector<Option> options;
};

struct Command {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<OptionGroup> groups;
  /// Owns the options' targets. Bad input throws, as reading the value of a failed Result does, and main()
  /// prints the message.
  std::function<Exit()> run;
};

Command path_command();
Command reach_command();
Command field_command();
Command route_command();
Command quest_command();
Command info_command();
Command bake_command();
Command bench_command();

}  // namespace tileway::cli
