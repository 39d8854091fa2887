// A Grid as plain Python values, for pickles.
#include <tuple>
#include <type_traits>

#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

template <class T, class Record>
concept Is = std::is_same_v<std::remove_const_t<T>, Record>;

auto fields_of(Is<Cell> auto& cell) {
  return std::tie(cell.x, cell.y);
}
auto fields_of(Is<io::Meaning> auto& meaning) {
  return std::tie(meaning.names, meaning.cost);
}
auto fields_of(Is<io::Hint> auto& hint) {
  return std::tie(hint.flag, hint.value, hint.effect);
}
auto fields_of(Is<io::Pose> auto& pose) {
  return std::tie(pose.resolution, pose.origin.x, pose.origin.y, pose.yaw);
}
auto fields_of(Is<io::Marker> auto& marker) {
  return std::tie(marker.name, marker.kind, marker.id, marker.cell, marker.links);
}
auto fields_of(Is<io::Grid> auto& grid) {
  return std::tie(grid.source, grid.format, grid.first_line, grid.width, grid.height, grid.symbols,
                  grid.cells, grid.meanings, grid.level, grid.layout, grid.origin, grid.cell_pixels,
                  grid.pose, grid.markers, grid.has_wall_rule, grid.hints, grid.notes, grid.baked,
                  grid.other_files);
}

template <class T>
concept Block = Is<T, std::string> || Is<T, std::vector<std::uint32_t>>;

template <class T>
nb::object saved(const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    return nb::cast(value);
  } else if constexpr (std::is_enum_v<T>) {
    return nb::int_(static_cast<int>(value));
  } else if constexpr (Block<T>) {
    return nb::bytes(value.data(), std::span(value).size_bytes());
  } else if constexpr (Is<T, Baked>) {
    return baked_bytes({value.map, {}, value.symbols, value.note});
  } else if constexpr (requires { *value; }) {
    return value ? saved(*value) : nb::none();
  } else if constexpr (requires { value.begin(); }) {
    return tuple_of(value, saved<typename T::value_type>);
  } else {
    return std::apply([](const auto&... fields) { return nb::make_tuple(saved(fields)...); },
                      fields_of(value));
  }
}

template <class T>
void restore(nb::handle state, T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    value = nb::cast<T>(state);
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(nb::cast<int>(state));
  } else if constexpr (Block<T>) {
    const Array bytes(state);
    const auto items = bytes.items<typename T::value_type>();
    value.assign(items.begin(), items.end());
  } else if constexpr (Is<T, std::shared_ptr<const Baked>>) {
    if (!state.is_none()) value = std::make_shared<const Baked>(baked_from(state));
  } else if constexpr (requires { *value; }) {
    if (!state.is_none()) restore(state, value.emplace());
  } else if constexpr (requires { value.begin(); }) {
    for (const nb::handle item : state) restore(item, value.emplace_back());
  } else {
    std::size_t position = 0;
    std::apply([&](auto&... fields) { (restore(nb::object(state[position++]), fields), ...); },
               fields_of(value));
  }
}

}  // namespace

nb::object grid_state(const std::shared_ptr<const io::Grid>& grid) {
  return saved(grid);
}

std::shared_ptr<const io::Grid> restored_grid(nb::handle state) {
  if (state.is_none()) return nullptr;
  io::Grid grid;
  restore(state, grid);
  return std::make_shared<const io::Grid>(std::move(grid));
}

}  // namespace tileway::python
