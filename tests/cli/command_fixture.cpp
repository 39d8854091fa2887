#include "cli/command_fixture.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <nlohmann/json.hpp>

namespace tileway::test {

std::string Outcome::json(const std::string& pointer) const {
  return nlohmann::json::parse(out).at(nlohmann::json::json_pointer(pointer)).dump();
}

Outcome CommandTest::run(const std::string& line) const {
  const std::string programs = std::filesystem::path(TILEWAY_COMMAND).parent_path().string();
  const std::string script = "cd '" + folder_.path().string() + "' && export PATH='" + programs +
                             "':\"$PATH\" && (" + line + ") </dev/null >stdout 2>stderr";
  const int status = std::system(script.c_str());  // NOLINT(bugprone-command-processor): as a user would
  return {WEXITSTATUS(status), folder_.read("stdout"), folder_.read("stderr")};
}

Outcome CommandTest::run_in_terminal(const std::string& line) const {
  write("line.sh", line);
  return run("TERM=xterm NO_COLOR= SHELL=/bin/sh script --quiet --return --command 'sh line.sh' /dev/null");
}

}  // namespace tileway::test
