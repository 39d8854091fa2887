// What the module needs of a runtime. It links the system libraries that come with Emscripten, which take
// minutes to build in any other variant. They expect JavaScript glue, and do not throw.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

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

std::size_t emscripten_get_heap_max() {
  return std::size_t{1} << 31U;
}

void _emscripten_memcpy_js(void* to, const void* from, std::size_t size) {
  std::memcpy(to, from, size);  // a single instruction
}

void abort() {
  __builtin_trap();
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

// JavaScript converts numbers, for which the libraries have over 100 KB of code and tables.

/// It reads all of the text or none, which is all that the readers ask.
std::from_chars_result std::from_chars(const char* begin, const char* end, double& number) {
  if (js_read_number(begin, end, &number)) return {end, std::errc()};
  return {begin, std::errc::invalid_argument};
}

std::to_chars_result std::to_chars(char* begin, char* end, double number) {
  return {begin + js_write_number(number, begin, end - begin), std::errc()};
}
