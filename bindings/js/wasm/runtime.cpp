// What the module needs of a runtime. It links the system libraries that come with Emscripten, which take
// minutes to build in any other variant. They expect JavaScript glue, and do not throw.
#include <emscripten/emmalloc.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

#include "bridge.h"
#include "from_chars.hpp"

/// Any more, with the allocator's own bytes, would reach sbrk() as a negative number.
constexpr std::size_t largest_request = INTPTR_MAX - 1024;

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

extern unsigned char __heap_base;

/// Unlike the system library's, it can also give memory back.
void* sbrk(std::intptr_t more) {
  static unsigned char* end = &__heap_base;
  constexpr std::int64_t page = 1 << 16;
  const auto pages = static_cast<std::int64_t>(__builtin_wasm_memory_size(0));
  const std::int64_t missing =
      ((std::int64_t{reinterpret_cast<std::uintptr_t>(end)} + more + page - 1) / page) - pages;
  if (missing > 0) {
    // Each growth makes JavaScript renew its views, so it takes a quarter more if it can.
    const auto grow = [](std::int64_t count) {
      return __builtin_wasm_memory_grow(0, static_cast<std::size_t>(count)) != SIZE_MAX;
    };
    if (!grow(std::max(missing, pages / 4)) && !grow(missing))
      return reinterpret_cast<void*>(-1);  // NOLINT(performance-no-int-to-ptr)
    js_memory_grew();
  }
  return std::exchange(end, end + more);
}

/// The allocator asks sbrk() for all of a request, even if its heap ends in free space. That may not fit.
void* malloc(std::size_t size) {
  if (size > largest_request) return nullptr;
  void* const memory = emmalloc_malloc(size);
  return memory == nullptr && emmalloc_trim(0) != 0 ? emmalloc_malloc(size) : memory;
}

void* calloc(std::size_t num, std::size_t size) {
  const std::uint64_t bytes = std::uint64_t{num} * size;
  void* const memory = bytes <= SIZE_MAX ? malloc(static_cast<std::size_t>(bytes)) : nullptr;
  return memory != nullptr ? std::memset(memory, 0, static_cast<std::size_t>(bytes)) : nullptr;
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
