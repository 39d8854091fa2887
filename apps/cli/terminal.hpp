// What the terminal can show, and text that is safe to send it.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace tileway::cli {

struct Terminal {
  bool interactive = false;  ///< A terminal that can move its cursor, and not a file or pipe.
  bool colour = false;       ///< Interactive, and NO_COLOR is not set.
  int columns = 120;
  int rows = 70;

  static Terminal of(std::FILE* stream);
};

/// The text with its control characters spelled out, so that a name from a file cannot drive the terminal.
std::string printable(std::string_view text);

}  // namespace tileway::cli
