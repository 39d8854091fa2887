// Building errors, and turning a failed allocation into one.
#pragma once

#include <new>
#include <string>

#include "tileway/geometry.hpp"
#include "tileway/result.hpp"

/// Returns the error of a Result from the calling function, if it holds one.
#define TILEWAY_TRY(...)                                   \
  do {                                                     \
    if (const auto& outcome_ = (__VA_ARGS__); !outcome_) { \
      return outcome_.error();                             \
    }                                                      \
  } while (false)

namespace tileway::detail {

inline Error invalid(std::string message) {
  return {ErrorCode::invalid_argument, std::move(message)};
}

inline std::string to_text(Cell cell) {
  return "(" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ")";
}
std::string to_text(double number);

/// What a failed `new` does: throws std::bad_alloc or, without exceptions, aborts.
[[noreturn]] void raise_out_of_memory();

/// Runs `work`, which returns a Result. Every public call that allocates goes through here.
template <class Work>
auto guarded(Work&& work) -> decltype(work()) {
#ifdef __cpp_exceptions
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::out_of_memory, "out of memory"};  // short enough not to allocate
  }
#else
  return work();
#endif
}

}  // namespace tileway::detail
