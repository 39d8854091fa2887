// The engine's errors as Python's exceptions.
#pragma once

#include <nanobind/nanobind.h>

#include <exception>
#include <string>
#include <utility>

#include "tileway/result.hpp"

namespace tileway::python {

/// Carries an error out to where it becomes an exception of Python's. Throwing one needs no GIL.
struct Failure : std::exception {
  explicit Failure(Error cause) : error(std::move(cause)) {}
  const char* what() const noexcept override { return error.message.c_str(); }

  Error error;
};

template <class T>
T checked(Result<T> result) {
  if (!result) throw Failure(result.error());
  return std::move(*result);
}

inline void checked(const Result<>& result) {
  if (!result) throw Failure(result.error());
}

[[noreturn]] inline void refuse(std::string message) {
  throw Failure({ErrorCode::invalid_argument, std::move(message)});
}

nanobind::object exception_for(const Error& error);
void translate_failures();

}  // namespace tileway::python
