#include "capi/boundary.hpp"

#include <new>
#include <stdexcept>

namespace tileway::capi {
namespace {

thread_local std::string latest_message;

tw_error report_out_of_memory() {
  latest_message = "out of memory";  // short enough not to allocate
  return TW_OUT_OF_MEMORY;
}

tw_error report_or_throw() {
  try {
    throw;
  } catch (Failure& failure) {
    latest_message = std::move(failure.message);
    return failure.code;
  } catch (const std::bad_alloc&) {
    return report_out_of_memory();
  } catch (const std::length_error&) {
    return report_out_of_memory();
  } catch (const std::exception& exception) {
    latest_message = exception.what();
  } catch (...) {
    latest_message = "a callback threw an exception";
  }
  return TW_SYSTEM_ERROR;
}

}  // namespace

void fail(const Error& error) {
  static_assert(TW_INVALID_ARGUMENT + static_cast<int>(ErrorCode::cancelled) == TW_CANCELLED);
  throw Failure{TW_INVALID_ARGUMENT + static_cast<tw_error>(error.code), error.message};
}

void fail_for_null(const char* argument) {
  throw Failure{TW_INVALID_ARGUMENT, std::string(argument) + " must not be NULL"};
}

void fail_for_room(std::size_t capacity, std::size_t needed) {
  throw Failure{TW_BUFFER_TOO_SMALL, "the buffer has room for " + std::to_string(capacity) +
                                         " elements, but needs room for " + std::to_string(needed)};
}

void fail_for_struct_size(const char* type, std::size_t given, std::size_t own) {
  throw Failure{TW_INVALID_ARGUMENT, std::string("the struct_size of a ") + type + " is " +
                                         std::to_string(given) + ", not " + std::to_string(own) +
                                         "; fill it with " + type +
                                         "_defaults first, and use the header of this library's version"};
}

tw_error report_exception() noexcept {
  try {
    return report_or_throw();
  } catch (...) {
    return report_out_of_memory();
  }
}

}  // namespace tileway::capi

const char* tw_version() {
  return TILEWAY_VERSION;
}

const char* tw_error_message() {
  return tileway::capi::latest_message.c_str();
}
