// What every C function does with its pointers and failures. Within this folder a failure is thrown, and
// call() turns it into a code.
#pragma once

#include <algorithm>
#include <cstring>
#include <functional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "tileway/result.hpp"
#include "tileway/tileway.h"

/// What the pointer points at, or an error that names the argument.
#define TILEWAY_GIVEN(pointer) ::tileway::capi::given(pointer, #pointer)
#define TILEWAY_GIVEN_TEXT(pointer) std::string_view(&TILEWAY_GIVEN(pointer))
#define TILEWAY_GIVEN_ARRAY(pointer, count) ::tileway::capi::given_array(pointer, count, #pointer)

namespace tileway::capi {

struct Failure {
  tw_error code;
  std::string message;
};

[[noreturn]] void fail(const Error& error);
[[noreturn]] void fail_for_null(const char* argument);
[[noreturn]] void fail_for_room(std::size_t capacity, std::size_t needed);
[[noreturn]] void fail_for_struct_size(const char* type, std::size_t given, std::size_t own);
/// Keeps the message of the exception being handled, and returns its code.
tw_error report_exception() noexcept;

template <class Work>
tw_error call(Work work) noexcept {
  try {
    work();
    return TW_OK;
  } catch (...) {
    return report_exception();
  }
}

/// For a call that cannot fail, and so must leave the latest failure's message where it is.
template <class T, class Work>
T answer_or(T otherwise, Work work) noexcept {
  try {
    return work();
  } catch (...) {
    return otherwise;
  }
}

inline void check(const Result<>& result) {
  if (!result) fail(result.error());
}

template <class T>
T value_of(Result<T> result) {
  if (!result) fail(result.error());
  return std::move(*result);
}

template <class T>
T& given(T* pointer, const char* argument) {
  if (pointer == nullptr) fail_for_null(argument);
  return *pointer;
}

template <class T>
std::span<T> given_array(T* pointer, std::size_t count, const char* argument) {
  if (pointer == nullptr && count > 0) fail_for_null(argument);
  return {pointer, count};
}

/// A call whose answer, which `work` returns, goes to `*out`.
template <class T, class Work>
tw_error answer(T* out, Work work) noexcept {
  return call([&] {
    T& result = given(out, "the pointer for the result");
    result = work();
  });
}

/// A call that makes a handle round what `work` returns.
template <class Handle, class Work>
tw_error make(Handle** out, Work work) noexcept {
  if (out != nullptr) *out = nullptr;
  // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): answer() catches it
  return answer(out, [&] { return new Handle{work()}; });
}

/// Reports the size needed, and says whether the buffer is to be written.
template <class T>
bool has_room(const T* buffer, std::size_t capacity, std::size_t* count, std::size_t needed) {
  TILEWAY_GIVEN(count) = needed;
  if (buffer != nullptr && capacity < needed) fail_for_room(capacity, needed);
  return buffer != nullptr;
}

template <class T, class Convert = std::identity>
void deliver(const std::ranges::sized_range auto& items, T* buffer, std::size_t capacity, std::size_t* count,
             Convert convert = {}) {
  if (!has_room(buffer, capacity, count, std::ranges::size(items))) return;
  for (const auto& item : items) *buffer++ = std::invoke(convert, item);
}

/// A number as an enumerator from the first to `last`.
template <class Enum>
Enum enumerator(std::int32_t number, Enum last, const char* type) {
  if (number < 0 || number > static_cast<std::int32_t>(last)) {
    fail({ErrorCode::invalid_argument, std::to_string(number) + " is no " + type});
  }
  return static_cast<Enum>(number);
}

/// Writes no more than the caller's struct holds.
template <class Options>
void write_defaults(Options* out, std::size_t struct_size, Options defaults) noexcept {
  defaults.struct_size = static_cast<std::uint32_t>(struct_size);
  if (out != nullptr) std::memcpy(out, &defaults, std::min(struct_size, sizeof defaults));
}

template <class Options>
void check_struct_size(const Options& options, const char* type) {
  if (options.struct_size != sizeof options) fail_for_struct_size(type, options.struct_size, sizeof options);
}

}  // namespace tileway::capi
