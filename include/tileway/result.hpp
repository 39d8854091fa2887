// Errors as values. Every call that can fail returns a Result, so the library works with exceptions off.
// Copying an answer, and accessors such as Path::moves(), run out of memory as a standard container does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace tileway {

enum class ErrorCode : std::uint8_t {
  invalid_argument,
  off_map,    ///< A cell or rectangle lies outside the map.
  too_large,  ///< Past one of the limits in limits.hpp.
  bad_file,   ///< A file cannot be read or written, or makes no sense.
  out_of_memory,
  cancelled,
};

struct Error {
  ErrorCode code = ErrorCode::invalid_argument;
  std::string message;  ///< For a person: the cause and, where there is one, the mend.
};

namespace detail {
/// Throws std::runtime_error or, in a library built without exceptions, prints the message and aborts.
[[noreturn]] void raise(const Error& error);
}  // namespace detail

/// A value or the error that prevented it. Test it first: reading the value of an error throws
/// std::runtime_error with the error's message.
template <class T = void>
class [[nodiscard]] Result;

template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Error error) : error_(std::move(error)) {}

  [[nodiscard]] bool ok() const { return !error_; }
  explicit operator bool() const { return ok(); }
  [[nodiscard]] const Error& error() const {
    if (!error_) detail::raise({ErrorCode::invalid_argument, "this result holds no error"});
    return *error_;
  }
  void value() const {
    if (error_) detail::raise(*error_);
  }

 private:
  std::optional<Error> error_;
};

template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : outcome_(std::move(error)) {}

  [[nodiscard]] bool ok() const { return value_.has_value(); }
  explicit operator bool() const { return ok(); }
  [[nodiscard]] const Error& error() const { return outcome_.error(); }

  [[nodiscard]] T& value() & { return checked(*this); }
  [[nodiscard]] const T& value() const& { return checked(*this); }
  T value() && { return std::move(checked(*this)); }
  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(value()); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

 private:
  static auto& checked(auto& self) {
    if (!self.value_) detail::raise(self.error());
    return *self.value_;
  }

  std::optional<T> value_;
  Result<> outcome_;
};

}  // namespace tileway
