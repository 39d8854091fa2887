// Runs the built command as a user would.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "support/temp_folder.hpp"

namespace tileway::test {

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;

  /// A value of the JSON on standard output, as compact JSON. `pointer` is like "/legs/0/cost".
  [[nodiscard]] std::string json(const std::string& pointer) const;
  [[nodiscard]] double number(const std::string& pointer) const { return std::stod(json(pointer)); }
};

class CommandTest : public testing::Test {
 protected:
  void write(std::string_view name, std::string_view bytes) const { folder_.write(name, bytes); }

  /// Runs a line of shell in the test's own folder, with `tileway` on the PATH.
  Outcome run(const std::string& line) const;
  /// The same with a terminal as its output, which then holds standard error too.
  Outcome run_in_terminal(const std::string& line) const;

 private:
  TempFolder folder_;
};

}  // namespace tileway::test
