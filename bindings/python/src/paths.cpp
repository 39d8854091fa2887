// Paths, the answers of a batch.
#include <cmath>

#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

std::span<const Cell> cells_of(const Result<Path>& answer) {
  return answer ? std::span<const Cell>(answer->cells) : std::span<const Cell>();
}

Reals all_costs(PathsObject& self) {
  if (self.costs.is_valid()) return self.costs;
  std::vector<double> costs;
  costs.reserve(self.answers.size());
  for (const Result<Path>& answer : self.answers) {
    costs.push_back(!answer ? std::nan("") : answer->cells.empty() ? wall : answer->cost);
  }
  return self.costs = new_array<const double>(std::move(costs), {self.answers.size()});
}

Typed<"NDArray[numpy.int64]"> all_offsets(PathsObject& self) {
  if (self.offsets.is_valid()) return self.offsets;
  std::vector<std::int64_t> offsets{0};
  for (const Result<Path>& answer : self.answers)
    offsets.push_back(offsets.back() + std::ssize(cells_of(answer)));
  return self.offsets = new_array<const std::int64_t>(std::move(offsets), {self.answers.size() + 1});
}

Ints all_cells(PathsObject& self) {
  if (self.cells.is_valid()) return self.cells;
  std::size_t count = 0;
  for (const Result<Path>& answer : self.answers) count += cells_of(answer).size();
  Cells cells = released([&] {
    Cells all;
    all.reserve(count);
    for (const auto& answer : self.answers)
      all.insert(all.end(), cells_of(answer).begin(), cells_of(answer).end());
    return all;
  });
  return self.cells = new_array<const int>(std::move(cells), {count, 2});
}

Typed<"NDArray[numpy.str_]"> all_statuses(const PathsObject& self) {
  constexpr auto error = static_cast<std::uint8_t>(static_cast<int>(Status::unreachable) + 1);
  nb::list names;
  for (std::uint8_t code = 0; code < error; ++code) names.append(static_cast<Status>(code));
  names.append("error");
  std::vector<std::uint8_t> codes;
  codes.reserve(self.answers.size());
  for (const auto& answer : self.answers)
    codes.push_back(answer ? static_cast<std::uint8_t>(answer->status) : error);
  return call(imported("numpy", "take"), names,
              new_array<std::uint8_t>(std::move(codes), {self.answers.size()}));
}

nb::object paths_state(const PathsObject& self) {
  return tuple_of(self.answers, [](const Result<Path>& answer) {
    if (answer) return path_state(*answer);
    return nb::make_tuple(static_cast<int>(answer.error().code), answer.error().message);
  });
}

void restore_paths(PathsObject* self, const nb::tuple& state) {
  Answers answers;
  for (const nb::handle item : state) {
    const auto fields = nb::cast<nb::tuple>(item);
    if (fields.size() > 2) {
      answers.emplace_back(path_from(fields));
    } else {
      answers.emplace_back(
          Error{static_cast<ErrorCode>(nb::cast<std::uint8_t>(fields[0])), read<std::string>(fields[1])});
    }
  }
  new (self) PathsObject{std::move(answers)};
}

PathsObject some_paths(const PathsObject& self, const nb::slice& part) {
  Answers answers;
  const nb::object positions = call(imported("builtins", "range"), self.answers.size())[part];
  for (const nb::handle position : positions)
    answers.push_back(self.answers[nb::cast<std::size_t>(position)]);
  return {std::move(answers), self.map};
}

}  // namespace

void bind_paths(nb::module_& module) {
  nb::class_<PathsObject>(module, "Paths",
                          R"(The answers of a batch, as read-only arrays and as a sequence of Path.

Nothing is made for a query until it is asked for.)")
      .def_prop_ro("costs", all_costs, "WALL where there is no path, and NaN for a wrong query.")
      .def_prop_ro("statuses", all_statuses, "Each path's status, or 'error' for a wrong query.")
      .def_prop_ro("cells", all_cells, "The (x, y) rows of all the paths, one after another.")
      .def_prop_ro("offsets", all_offsets, "Path i is cells[offsets[i] : offsets[i + 1]].")
      .def("__len__", [](const PathsObject& self) { return self.answers.size(); })
      .def(
          "__getitem__",
          [](const PathsObject& self, Py_ssize_t position) {
            return PathObject{checked(self.answers[position_in(self.answers.size(), position)]), {self.map}};
          },
          "position"_a, "One query's path. A wrong query raises its error here.")
      .def("__getitem__", some_paths, "position"_a)
      .def(
          "__iter__",
          [](nb::pointer_and_handle<PathsObject> self) -> Typed<"collections.abc.Iterator[Path]"> {
            // Python's own iteration by index would take a wrong query's IndexError for the end.
            return call(imported("builtins", "map"), self.h.attr("__getitem__"),
                        call(imported("builtins", "range"), self.p->answers.size()));
          })
      .def("__repr__",
           [](const PathsObject& self) { return format("<Paths for {} queries>", self.answers.size()); })
      .def("__getstate__", [](const PathsObject& self) { return nb::make_tuple(paths_state(self)); })
      .def("__setstate__", [](PathsObject* self, const nb::tuple& state) {
        restore_paths(self, nb::cast<nb::tuple>(state[0]));
      });
}

}  // namespace tileway::python
