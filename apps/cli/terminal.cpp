#include "terminal.hpp"

#include <fmt/format.h>

#include <cstdlib>

#ifndef _WIN32
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace tileway::cli {

Terminal Terminal::of([[maybe_unused]] std::FILE* stream) {
  Terminal terminal;
#ifndef _WIN32
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  terminal.interactive = isatty(fileno(stream)) != 0 && variable("TERM") != "dumb";
  terminal.colour = terminal.interactive && variable("NO_COLOR").empty();
  if (winsize size{}; ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    terminal.columns = size.ws_col;
    terminal.rows = size.ws_row;
  }
#endif
  return terminal;
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    // U+0080 to U+009F, which UTF-8 spells C2 80 to C2 9F, are controls too.
    const bool is_high_control = byte >= 0x80 && byte <= 0x9F && safe.ends_with('\xC2');
    if (is_high_control) safe.pop_back();
    if (byte < 0x20 || byte == 0x7F || is_high_control) {
      safe += fmt::format("\\x{:02x}", byte);
    } else {
      safe += c;
    }
  }
  return safe;
}

}  // namespace tileway::cli
