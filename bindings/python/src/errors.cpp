#include "errors.hpp"

#include <array>
#include <string>
#include <string_view>

#include "translation.hpp"

namespace tileway::python {
namespace {

/// Where a message of the engine's names a mend, how Python spells it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> spellings{{
    {"zero blocks or is free", R"(zero="blocks" or zero="is_free")"},
    {"as in costs: {", R"(costs={symbol: "wall"} or others=...)"},
    {" --level", "level=... to read_map() or parse_grid()"},
    {" --tiles", "tiles=... to read_map()"},
    {" --wall-layer", "wall_layer=... to read_map()"},
}};

std::string message_of(const Error& error) {
  std::string message = error.message;
  if (error.code == ErrorCode::off_map) message += ". The cell (x, y) is array[y, x], or [row, column]";
  for (const auto& [words, spelling] : spellings) {
    if (error.message.find(words) != std::string::npos) message.append(" (pass ").append(spelling) += ')';
  }
  return message;
}

nb::handle exception_type(ErrorCode code) {
  switch (code) {
    case ErrorCode::off_map:
      return PyExc_IndexError;
    case ErrorCode::bad_file:
      return imported("tileway._records", "BadFileError");
    case ErrorCode::out_of_memory:
      return PyExc_MemoryError;
    case ErrorCode::cancelled:
      return imported("tileway._records", "CancelledError");
    case ErrorCode::invalid_argument:
    case ErrorCode::too_large:
      break;
  }
  return PyExc_ValueError;
}

}  // namespace

nb::object exception_for(const Error& error) {
  return call(exception_type(error.code), message_of(error));
}

void translate_failures() {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Failure& failure) {
      PyErr_SetObject(exception_type(failure.error.code).ptr(), write(message_of(failure.error)).ptr());
    }
  });
}

}  // namespace tileway::python
