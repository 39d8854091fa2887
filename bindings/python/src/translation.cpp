#include "translation.hpp"

#include <array>
#include <limits>

#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

using namespace std::string_view_literals;

// Each is in the order of its enumerators.
constexpr std::array corner_names{"never"sv, "one"sv, "always"sv};
constexpr std::array zero_names{"refuse"sv, "blocks"sv, "is_free"sv};
constexpr std::array direction_names{"right"sv,      "down"sv,      "left"sv,    "up"sv,
                                     "down_right"sv, "down_left"sv, "up_left"sv, "up_right"sv};
constexpr std::array layout_names{"square"sv,
                                  "hex_odd_rows"sv,
                                  "hex_even_rows"sv,
                                  "hex_odd_columns"sv,
                                  "hex_even_columns"sv,
                                  "staggered_odd_rows"sv,
                                  "staggered_even_rows"sv,
                                  "staggered_odd_columns"sv,
                                  "staggered_even_columns"sv};

std::string shown(nb::handle value) {
  return read<std::string>(call(imported("reprlib", "repr"), value));
}

bool is_sequence(nb::handle source) {
  return PySequence_Check(source.ptr()) != 0 && !nb::isinstance<nb::str>(source) &&
         !nb::isinstance<nb::bytes>(source);
}

/// Of an array or a data frame, and 0 for anything else.
int dimensions_of(nb::handle source) {
  if (nb::isinstance<nb::tuple>(source) || nb::isinstance<nb::list>(source)) return 0;
  return read_int(nb::getattr(source, "ndim", nb::int_(0)));
}

/// Whether it could be what np.where() gives, which for two cells has the shape of two cells too.
bool is_index_pair(nb::handle source) {
  return nb::isinstance<nb::tuple>(source) && nb::len(source) == 2 && dimensions_of(source[0]) == 1 &&
         dimensions_of(source[1]) == 1;
}

/// Past the range of its type, a number becomes the nearest that fits, which the engine refuses in turn.
std::int64_t read_whole(nb::handle source) {
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(source.ptr(), &overflow);
  if (value == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
  return overflow == 0 ? value : overflow * std::numeric_limits<std::int64_t>::max();
}

/// The usual cell, a tuple of two plain ints. The general way takes as long as a short search.
std::optional<Cell> plain_cell(nb::handle source) {
  if (!PyTuple_CheckExact(source.ptr()) || PyTuple_Size(source.ptr()) != 2) return std::nullopt;
  PyObject* const x = PyTuple_GetItem(source.ptr(), 0);
  PyObject* const y = PyTuple_GetItem(source.ptr(), 1);
  if (!PyLong_CheckExact(x) || !PyLong_CheckExact(y)) return std::nullopt;
  return Cell{read_int(x), read_int(y)};
}

/// Reads a sequence of up to four whole numbers and says how many there were, or 0 for anything else.
std::size_t read_ints(nb::handle source, std::array<int, 4>& numbers) {
  if (!is_sequence(source)) return 0;
  // To iterate over an array takes longer than a short search.
  const bool is_ndarray =
      !nb::isinstance<nb::tuple>(source) && source.type().is(imported("numpy", "ndarray"));
  const nb::object listed = is_ndarray ? source.attr("tolist")() : nb::borrow(source);
  if (is_ndarray && !is_sequence(listed)) return 0;
  const auto items = nb::borrow<nb::tuple>(owned(PySequence_Tuple(listed.ptr())));
  const std::size_t count = items.size();
  if (count > numbers.size()) return 0;
  for (std::size_t i = 0; i < count; ++i) {
    const nb::handle item = PyTuple_GetItem(items.ptr(), static_cast<Py_ssize_t>(i));
    if (PyIndex_Check(item.ptr()) == 0 || PySequence_Check(item.ptr()) != 0 ||
        nb::isinstance<nb::bool_>(item))
      return 0;
    numbers[i] = read_int(item);
  }
  return count;
}

}  // namespace

void wrong_type(std::string_view wanted, nb::handle given) {
  throw nb::type_error((std::string(wanted) + ", not " + shown(given)).c_str());
}

std::size_t read_choice(nb::handle source, std::string_view what, std::span<const std::string_view> names) {
  const std::string text = nb::isinstance<nb::str>(source) ? read<std::string>(source) : "";
  const auto found = std::ranges::find(names, text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  std::string message = std::string(what) + " must be one of ";
  for (const std::string_view name : names) message.append("'").append(name).append("', ");
  refuse(message + "not " + shown(source));
}

int read_int(nb::handle source) {
  using Limits = std::numeric_limits<int>;
  return static_cast<int>(std::clamp<std::int64_t>(read_whole(source), Limits::min(), Limits::max()));
}

bool is_bool(nb::handle source) {
  if (nb::isinstance<nb::float_>(source)) return false;
  return nb::isinstance<nb::bool_>(source) || source.type().is(imported("numpy", "bool_"));
}

bool is_one_cell(nb::handle source) {
  if (plain_cell(source)) return true;
  if (!is_sequence(source)) return false;
  // A data frame's item 0 is a column of that name, and not its first row.
  if (const int dimensions = dimensions_of(source); dimensions != 0)
    return dimensions == 1 && nb::len(source) != 0;
  if (nb::len(source) == 0) return false;
  return PySequence_Check(owned(PySequence_GetItem(source.ptr(), 0)).ptr()) == 0;
}

Cells read_one_or_more(nb::handle source) {
  return is_one_cell(source) ? Cells{read<Cell>(source)} : read<Cells>(source);
}

nb::dict dict_of(nb::handle mapping) {
  if (!nb::hasattr(mapping, "keys")) wrong_type("a dict is needed", mapping);
  return nb::borrow<nb::dict>(call(imported("builtins", "dict"), mapping));
}

nb::object write_direction(std::optional<Direction> direction, Layout layout) {
  return direction ? write(std::string(name(*direction, layout))) : nb::none();
}

template <>
std::string read(nb::handle source) {
  if (!nb::isinstance<nb::str>(source)) wrong_type("a string is needed", source);
  Py_ssize_t size = 0;
  const char* const text = PyUnicode_AsUTF8AndSize(source.ptr(), &size);
  if (text == nullptr) throw nb::python_error();
  return {text, static_cast<std::size_t>(size)};
}

template <>
nb::object write(const std::string& value) {
  return owned(PyUnicode_DecodeUTF8(value.data(), std::ssize(value), "replace"));
}

template <>
std::filesystem::path read(nb::handle source) {
  PyObject* encoded = nullptr;
  PyUnicode_FSConverter(source.ptr(), static_cast<void*>(&encoded));
  const auto bytes = nb::borrow<nb::bytes>(owned(encoded));
  return std::u8string(bytes.c_str(), bytes.c_str() + bytes.size());
}

template <>
Cell read(nb::handle source) {
  if (const std::optional<Cell> cell = plain_cell(source)) return *cell;
  std::array<int, 4> numbers{};
  if (read_ints(source, numbers) != 2) wrong_type("a cell is two whole numbers, (x, y)", source);
  return {numbers[0], numbers[1]};
}

template <>
nb::object write(const Cell& value) {
  return nb::make_tuple(value.x, value.y);
}

template <>
Rect read(nb::handle source) {
  if (const std::optional<Cell> cell = plain_cell(source)) return *cell;
  std::array numbers{0, 0, 1, 1};
  if (const std::size_t count = read_ints(source, numbers); count != 2 && count != 4) {
    wrong_type("an area is whole numbers, (x, y) or (x, y, width, height)", source);
  }
  return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

template <>
nb::object write(const Rect& value) {
  return nb::make_tuple(value.x, value.y, value.width, value.height);
}

template <>
Cells read(nb::handle source) {
  if (PyTuple_CheckExact(source.ptr()) && PyTuple_Size(source.ptr()) == 0) return {};  // as by default
  if (nb::isinstance<PathObject>(source)) return nb::cast<const PathObject&>(source).path.cells;
  if (PyObject_CheckBuffer(source.ptr()) != 0 ||
      (!nb::isinstance<nb::tuple>(source) && !PyList_CheckExact(source.ptr()) && is_array(source))) {
    const Array array("cells", source);
    return {array.items<Cell>().begin(), array.items<Cell>().end()};
  }
  if (is_index_pair(source)) {
    throw nb::type_error(
        "a pair of arrays could be (rows, columns) or two cells; pass "
        "np.column_stack((columns, rows)), or the two cells in a list");
  }
  if (std::array<int, 4> numbers{}; PyNumber_Check(source.ptr()) != 0 || read_ints(source, numbers) != 0) {
    wrong_type("cells are needed, as in [(x, y)]", source);
  }
  Cells cells;
  for (const nb::handle item : source) cells.push_back(read<Cell>(item));
  return cells;
}

template <>
nb::object write(const Cells& value) {
  return new_array<int>(value, {value.size(), 2});
}

template <>
Names read(nb::handle source) {
  if (nb::isinstance<nb::str>(source)) return {read<std::string>(source)};
  Names names;
  for (const nb::handle item : source) names.push_back(read<std::string>(item));
  return names;
}

template <>
nb::object write(const Names& value) {
  return tuple_of(value, write<std::string>);
}

template <>
Direction read(nb::handle source) {
  if (const auto direction = direction_named(read<std::string>(source))) return *direction;
  return static_cast<Direction>(
      read_choice(source, "a direction is a move such as 'UL' or 'NW', or it", direction_names));
}

template <>
Layout read(nb::handle source) {
  return static_cast<Layout>(read_choice(source, "layout", layout_names));
}

template <>
nb::object write(const Layout& value) {
  return write(std::string(layout_names.at(static_cast<std::size_t>(value))));
}

template <>
Corners read(nb::handle source) {
  return static_cast<Corners>(read_choice(source, "corners", corner_names));
}

template <>
nb::object write(const Corners& value) {
  return write(std::string(corner_names.at(static_cast<std::size_t>(value))));
}

template <>
Zero read(nb::handle source) {
  return static_cast<Zero>(read_choice(source, "zero", zero_names));
}

template <>
nb::object write(const Zero& value) {
  return write(std::string(zero_names.at(static_cast<std::size_t>(value))));
}

template <>
nb::object write(const Status& value) {
  return write(std::string(name(value)));
}

template <>
Cost read(nb::handle source) {
  if (nb::isinstance<nb::str>(source)) return {checked(io::parse_cost(read<std::string>(source)))};
  // False would be a free cell here, and a wall in an array.
  if (is_bool(source)) wrong_type("a cost is a number or 'wall'", source);
  const double cost = PyFloat_AsDouble(source.ptr());
  if (cost == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
  return {cost};
}

template <>
nb::object write(const Cost& value) {
  return nb::float_(value.value);
}

template <>
Code read(nb::handle source) {
  if (nb::isinstance<nb::str>(source)) {
    const auto text = read<std::string>(source);
    if (text.size() == 1) return {static_cast<Terrain>(text.front())};
    refuse("a terrain is a number or one ASCII character; map.grid.terrain(" + shown(source) +
           ") gives the number of any other symbol");
  }
  const std::int64_t code = read_whole(source);
  if (code < 0 || code >= no_terrain) {
    refuse("terrain codes go from 0 to " + std::to_string(no_terrain - 1) + ", not " + shown(source));
  }
  return {static_cast<Terrain>(code)};
}

template <>
nb::object write(const Code& value) {
  return nb::int_(value.value);
}

template <>
CostTable read(nb::handle source) {
  CostTable table;
  for (const auto [terrain, cost] : dict_of(source)) table[read<Code>(terrain)] = read<Cost>(cost);
  return table;
}

template <>
nb::object write(const CostTable& value) {
  nb::dict table;
  for (const auto& [terrain, cost] : value) table[nb::int_(terrain)] = cost;
  return table;
}

template <>
Count read(nb::handle source) {
  const std::int64_t count = read_whole(source);
  if (count < 0) refuse("a whole number from 0 up is needed, not " + shown(source));
  return {static_cast<std::uint64_t>(count)};
}

template <>
nb::object write(const Count& value) {
  return nb::int_(value.value);
}

template <>
Flag read(nb::handle source) {
  const int truth = PyObject_IsTrue(source.ptr());
  if (truth < 0) throw nb::python_error();
  return {truth != 0};
}

}  // namespace tileway::python
