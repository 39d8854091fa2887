// The readers of nested formats give up by throwing, as their parsing libraries do. No Fault leaves the
// library.
#pragma once

#include <stdexcept>
#include <string_view>
#include <utility>

#include "core/errors.hpp"
#include "io/file.hpp"

namespace tileway::io::detail {

struct Fault : std::runtime_error {
  explicit Fault(const Error& error) : std::runtime_error(error.message), code(error.code) {}

  ErrorCode code;
};

/// `place` is a file's name, perhaps followed by a part of it: "town.tmx: layer 'walls'".
[[noreturn]] inline void fail(std::string_view place, std::string_view cause,
                              ErrorCode code = ErrorCode::bad_file) {
  throw Fault(file_error(place, 0, cause, code));
}

template <class T>
T must(Result<T> result) {
  if (!result) throw Fault(result.error());
  return std::move(result).value();
}

inline void must(const Result<>& result) {
  if (!result) throw Fault(result.error());
}

/// Runs `work`, which returns a Result, and makes a Fault or a failed allocation its error.
template <class Work>
auto catching(Work&& work) -> decltype(work()) {
  return tileway::detail::guarded([&]() -> decltype(work()) {
    try {
      return work();
    } catch (const Fault& fault) {
      return Error{fault.code, fault.what()};
    }
  });
}

}  // namespace tileway::io::detail
