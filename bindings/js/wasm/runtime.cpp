// What the module needs of a runtime. It links the system libraries that come with Emscripten, which take
// minutes to build in any other variant. They expect JavaScript glue, and do not throw.
#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <new>
#include <string>

#include "bridge.h"
#include "from_chars.hpp"

void* operator new(std::size_t size) {
  void* const memory = std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier): the system libraries name these
extern "C" {

/// Each growth makes JavaScript renew its views, so it takes a quarter more if it can.
int emscripten_resize_heap(std::size_t size) {
  constexpr std::size_t page = 1U << 16U;
  const std::size_t pages = __builtin_wasm_memory_size(0);
  const std::size_t missing = ((size - 1) / page) + 1 - pages;
  const auto grow = [](std::size_t more) { return __builtin_wasm_memory_grow(0, more) != SIZE_MAX; };
  if (!grow(std::max(missing, pages / 4)) && !grow(missing)) return 0;
  js_memory_grew();
  return 1;
}

void abort() {
  __builtin_trap();
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

std::from_chars_result std::from_chars(const char* begin, const char* end, double& number) {
  const std::string text(begin, end);
  // strtod also takes blanks, a plus sign and hexadecimal.
  if (text.find_first_of("+ \t\n\v\f\r") == 0 || text.find_first_of("xX") != std::string::npos)
    return {begin, std::errc::invalid_argument};
  char* stop = nullptr;
  errno = 0;
  const double read = std::strtod(text.c_str(), &stop);
  const char* const rest = begin + (stop - text.c_str());
  if (rest == begin) return {begin, std::errc::invalid_argument};
  if (errno == ERANGE && (read == 0 || std::isinf(read))) return {rest, std::errc::result_out_of_range};
  number = read;
  return {rest, std::errc()};
}

/// The library's own has 100 KB of tables.
std::to_chars_result std::to_chars(char* begin, char* end, double number) {
  return {begin + js_write_number(number, begin, end - begin), std::errc()};
}
