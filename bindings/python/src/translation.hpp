// The engine's small values as plain Python ones: cells are tuples, enumerators are strings.
//
// An argument is read when the bound function is called, and not while nanobind matches overloads, so a wrong
// one gets a message of its own. The names in signatures are those of tileway/_types.py.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter.hpp"
#include "tileway/tileway.hpp"

namespace tileway::python {

using namespace nb::literals;

template <class T>
T read(nb::handle source);
template <class T>
nb::object write(const T& value);

/// A number that is read by rules of its own.
template <class T, class Tag>
struct Distinct {
  T value{};
  operator T() const { return value; }
};
using Cost = Distinct<double, struct CostTag>;           ///< A number or "wall".
using Code = Distinct<Terrain, struct CodeTag>;          ///< A number or an ASCII character.
using Count = Distinct<std::uint64_t, struct CountTag>;  ///< From 0 up.
using Flag = Distinct<bool, struct FlagTag>;             ///< Anything with a truth value, such as NumPy's.

using Cells = std::vector<Cell>;
using Names = std::vector<std::string>;

template <std::size_t Size>
struct Spelling {
  // NOLINTBEGIN(modernize-avoid-c-arrays): a string literal as a template argument
  constexpr Spelling(const char (&literal)[Size]) { std::copy_n(literal, Size, text); }
  char text[Size]{};
  // NOLINTEND(modernize-avoid-c-arrays)
};

/// Any object, with the type that signatures give it.
template <Spelling Type>
struct Typed : nb::object {
  // NOLINTNEXTLINE(readability-identifier-naming): nanobind's name
  static constexpr auto Name = nb::detail::const_name(Type.text);
  static bool check_(nb::handle /*any*/) { return true; }  // NOLINT(readability-identifier-naming)

  using nb::object::object;
  Typed() = default;
  Typed(nb::object value) : nb::object(std::move(value)) {}
};

template <class T>
struct Caster {
  using Value = T;
  template <class>
  using Cast = T;
  template <class>
  static constexpr bool can_cast() {
    return true;
  }

  bool from_python(nb::handle given, std::uint8_t /*flags*/, nb::detail::cleanup_list* /*list*/) noexcept {
    source = given;
    return true;
  }
  static nb::handle from_cpp(const T& value, nb::rv_policy /*policy*/, nb::detail::cleanup_list* /*list*/) {
    if constexpr (requires { value.has_value(); }) {
      return (value ? write(*value) : nb::none()).release();
    } else {
      return write(value).release();
    }
  }
  explicit operator T() const {
    if constexpr (requires(T value) { value.has_value(); }) {
      return source.is_none() ? T() : T(read<typename T::value_type>(source));
    } else {
      return read<T>(source);
    }
  }

  nb::handle source;
};

/// Throws TypeError: "`wanted`, not `given`".
[[noreturn]] void wrong_type(std::string_view wanted, nb::handle given);
/// The position of a string among `names`.
std::size_t read_choice(nb::handle source, std::string_view what, std::span<const std::string_view> names);
int read_int(nb::handle source);
/// Python's or NumPy's.
bool is_bool(nb::handle source);
/// Whether it has the form of one cell, and not of several.
bool is_one_cell(nb::handle source);
/// One cell or several.
Cells read_one_or_more(nb::handle source);
nb::object write_direction(std::optional<Direction> direction, Layout layout);

/// A new dict with the items of any mapping.
nb::dict dict_of(nb::handle mapping);

/// Python's str.format.
template <class... Args>
nb::str format(const char* pattern, Args&&... args) {
  return nb::str(pattern).format(std::forward<Args>(args)...);
}

nb::object tuple_of(const auto& items, auto translate) {
  nb::list list;
  for (const auto& item : items) list.append(translate(item));
  return nb::tuple(list);
}

}  // namespace tileway::python

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
#define TILEWAY_TRANSLATE(Type, as_argument, as_result)                        \
  template <>                                                                  \
  Type tileway::python::read<Type>(nanobind::handle source);                   \
  template <>                                                                  \
  nanobind::object tileway::python::write<Type>(const Type& value);            \
  template <>                                                                  \
  struct nanobind::detail::type_caster<Type> : tileway::python::Caster<Type> { \
    static constexpr auto Name = io_name(as_argument, as_result);              \
  }

TILEWAY_TRANSLATE(std::string, "str", "str");
TILEWAY_TRANSLATE(std::filesystem::path, "FileName", "str");
TILEWAY_TRANSLATE(tileway::Cell, "CellLike", "Cell");
TILEWAY_TRANSLATE(tileway::Rect, "AreaLike", "tuple[int, int, int, int]");
TILEWAY_TRANSLATE(tileway::Direction, "str", "str");
TILEWAY_TRANSLATE(tileway::Layout, "Layout", "Layout");
TILEWAY_TRANSLATE(tileway::Corners, "Corners", "Corners");
TILEWAY_TRANSLATE(tileway::Zero, "Zero", "Zero");
TILEWAY_TRANSLATE(tileway::Status, "Status", "Status");
TILEWAY_TRANSLATE(tileway::CostTable, "CostTable", "dict[int, float]");
TILEWAY_TRANSLATE(tileway::python::Cost, "CostLike", "float");
TILEWAY_TRANSLATE(tileway::python::Code, "int | str", "int");
TILEWAY_TRANSLATE(tileway::python::Count, "int", "int");
TILEWAY_TRANSLATE(tileway::python::Flag, "bool", "bool");
TILEWAY_TRANSLATE(tileway::python::Cells, "CellsLike", "NDArray[numpy.int32]");
TILEWAY_TRANSLATE(tileway::python::Names, "collections.abc.Iterable[str]", "tuple[str, ...]");

template <class T>
struct nanobind::detail::type_caster<std::optional<T>> : tileway::python::Caster<std::optional<T>> {
  // For an argument that takes None, nanobind adds that itself.
  static constexpr auto Name = make_caster<T>::Name + io_name("", " | None");
};
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)
