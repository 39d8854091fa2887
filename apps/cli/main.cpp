#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <new>
#include <stdexcept>

#include "command.hpp"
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

void add_command(CLI::App& app, const Command& command) {
  CLI::App& parser = *app.add_subcommand(command.name, command.summary);
  parser.group("Commands")->footer("Examples:\n" + command.examples);
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      std::visit([&](auto* target) { return add_option(parser, option, target); }, option.target)
          ->type_name(option.value_name)
          ->group(group.heading);
    }
  }
}

Exit run(int argc, char** argv) {
  const std::vector<Command> commands = {
      path_command(),  reach_command(), field_command(), route_command(),
      quest_command(), info_command(),  bake_command(),  bench_command(),
  };

  CLI::App app("Cheapest paths on tile maps. A cell is X,Y: its column and row, from 0,0 at the top left.",
               "tileway");
  app.set_version_flag("--version", "tileway " TILEWAY_VERSION);
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(34);
  std::string examples;
  for (const Command& command : commands) {
    add_command(app, command);
    examples += command.examples.substr(0, command.examples.find('\n') + 1);
  }
  app.footer("Examples:\n" + examples + "\nRun 'tileway COMMAND --help' for a command's flags.");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::success;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw std::runtime_error(fmt::format("{}; see 'tileway {}--help'", error.what(),
                                         chosen.empty() ? "" : chosen.front()->get_name() + " "));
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
