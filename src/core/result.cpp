#include "tileway/result.hpp"

#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "core/errors.hpp"

namespace tileway::detail {

void raise(const Error& error) {
#ifdef __cpp_exceptions
  throw std::runtime_error(error.message);
#else
  std::fputs(("tileway: " + error.message + "\n").c_str(), stderr);
  std::abort();
#endif
}

void raise_out_of_memory() {
#ifdef __cpp_exceptions
  throw std::bad_alloc();
#else
  raise({ErrorCode::out_of_memory, "out of memory"});
#endif
}

std::string to_text(double number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

}  // namespace tileway::detail
