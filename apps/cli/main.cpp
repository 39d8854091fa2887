#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <exception>
#include <new>
#include <stdexcept>

#include "command.hpp"
#include "heap.hpp"
#include "hints.hpp"
#include "terminal.hpp"

namespace tileway::cli {
namespace {

CLI::Option* add_option(CLI::App& app, const Option& option, bool* target) {
  return app.add_flag(option.name, *target, option.help);
}

CLI::Option* add_option(CLI::App& app, const Option& option, std::optional<std::string>* target) {
  const auto store = [target](const CLI::results_t& values) {
    *target = values.front();
    return true;
  };
  return app.add_option(option.name, store, option.help)->required(!option.name.starts_with('-'));
}

CLI::Option* add_option(CLI::App& app, const Option& option, std::vector<std::string>* target) {
  const auto store = [target](const CLI::results_t& values) {
    *target = values;
    return true;
  };
  return app.add_option(option.name, store, option.help)->take_all();
}

/// The one that the first argument names, or else all.
std::vector<Command> commands_for(std::span<const std::string> words) {
  std::vector<Command> commands;
  for (const auto make : {path_command, reach_command, field_command, route_command, quest_command,
                          info_command, bake_command, bench_command}) {
    commands.push_back(make());
    if (words.empty() || words.front() != commands.back().name) continue;
    commands.erase(commands.begin(), commands.end() - 1);
    break;
  }
  return commands;
}

bool may_be_used(const Option& option, std::span<const std::string> words) {
  return !option.name.starts_with("--") || std::ranges::any_of(words, [&](const std::string& word) {
    return word.starts_with(option.name) || word.starts_with("-h") || word.starts_with("--help");
  });
}

/// Only those that the arguments need, since defining them all takes longer than a search of a small map.
void add_options(CLI::App& parser, const Command& command, std::span<const std::string> words) {
  parser.footer("Examples:\n" + command.examples);
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      if (!may_be_used(option, words)) continue;
      std::visit([&](auto* target) { return add_option(parser, option, target); }, option.target)
          ->type_name(option.value_name)
          ->group(group.heading);
    }
  }
}

std::string refusal_text(const CLI::App& app, const CLI::ParseError& error, std::span<const Command> commands,
                         std::span<const std::string> words) {
  const auto is_chosen = [&](const Command& command) { return app.got_subcommand(command.name); };
  const auto chosen = std::ranges::find_if(commands, is_chosen);
  const bool has_command = chosen != commands.end();
  const auto hint = has_command ? hint_for_split_cell(*chosen, words) : hint_for_missing_command(words);
  return fmt::format("{}; see 'tileway {}--help'", hint.value_or(error.what()),
                     has_command ? chosen->name + " " : "");
}

Exit run(int argc, char** argv) {
  const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  const std::vector<Command> commands = commands_for(words);

  CLI::App app("Cheapest paths on tile maps. A cell is X,Y: its column and row, from 0,0 at the top left.",
               "tileway");
  app.set_version_flag("--version", "tileway " TILEWAY_VERSION);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);
  app.get_formatter()->column_width(34);
  std::string examples;
  for (const Command& command : commands) {
    add_options(*app.add_subcommand(command.name, command.summary)->group("Commands"), command, words);
    examples += command.examples.substr(0, command.examples.find('\n') + 1);
  }
  app.footer("Examples:\n" + examples + "\nRun 'tileway COMMAND --help' for a command's flags.");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::success;
  } catch (const CLI::ParseError& error) {
    throw std::runtime_error(refusal_text(app, error, commands, words));
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run();
  }
  fmt::print(stderr, "{}", app.help());
  return Exit::bad_input;
}

}  // namespace
}  // namespace tileway::cli

int main(int argc, char** argv) {
  using tileway::cli::Exit;
  tileway::cli::keep_freed_memory();
  try {
    const Exit exit = tileway::cli::run(argc, argv);
    if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write the output");
    return static_cast<int>(exit);
  } catch (const std::bad_alloc&) {
    std::fputs("tileway: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fputs(("tileway: " + tileway::cli::printable(error.what()) + "\n").c_str(), stderr);
  }
  return static_cast<int>(Exit::bad_input);
}
