// Index, and baked files.
#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

using Indexes = Typed<"collections.abc.Iterable[Index]">;
using Note = Typed<"bytes">;

/// Hands the build's progress to Python, where Ctrl-C or the callback's own exception can end it.
class Progress {
 public:
  explicit Progress(nb::handle callback) : callback_(callback), wanted_(!callback.is_none()) {}

  bool operator()(double done) {
    const auto now = std::chrono::steady_clock::now();
    if (!wanted_ && now < next_check_) return true;
    next_check_ = now + signal_interval;
    const WithGil locked;
    check_signals();
    if (!wanted_) return true;
    const nb::object verdict = call(callback_, done);
    return !verdict.is(nb::bool_(false)) && !verdict.is(imported("numpy", "False_"));
  }

 private:
  nb::handle callback_;
  bool wanted_;
  std::chrono::steady_clock::time_point next_check_ = std::chrono::steady_clock::now() + signal_interval;
};

IndexObject build_index(const MapObject& map, const Mover* mover, Count memory_budget, int threads,
                        const Typed<"collections.abc.Callable[[float], object]">& progress) {
  const IndexOptions options{static_cast<std::size_t>(memory_budget.value), threads, Progress(progress)};
  return released([&] {
    const Map cells = checked(map.map.clone());
    return IndexObject{checked(Index::build(cells, or_default(mover), options)), cells};
  });
}

std::span<const std::byte> bytes_in(const Array& array, nb::handle source) {
  if (!array) wrong_type("bytes are needed", source);
  return array.items<const std::byte>();
}

Baked contents_of(const MapObject& map, nb::handle indexes, nb::handle note) {
  Baked baked = map.grid ? checked(io::to_baked(*map.grid, map.map)) : Baked{map.map};
  for (const nb::handle index : indexes) {
    if (!nb::isinstance<IndexObject>(index)) wrong_type("an Index is needed", index);
    baked.indexes.push_back(nb::cast<const IndexObject&>(index).index);
  }
  if (!note.is_none()) {
    const Array given(note);
    const auto bytes = bytes_in(given, note);
    baked.note.assign(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  }
  return baked;
}

nb::bytes bytes_of(const Baked& baked) {
  const std::vector<std::byte> bytes = released([&] { return bake(baked); });
  return nb::bytes(bytes.data(), bytes.size());
}

Baked load(nb::handle source) {
  if (const Array bytes(source); bytes) {
    return released([&] { return load_baked(bytes.items<const std::byte>()); });
  }
  return reading_file(source, [](const auto& file) { return load_baked(file); });
}

/// A map that was baked with its symbols gets its grid back.
MapObject map_in(const Baked& baked) {
  if (baked.symbols.empty()) return {baked.map};
  return released([&] {
    const std::vector<std::byte> bytes = checked(bake({baked.map, {}, baked.symbols, baked.note}));
    io::Grid grid = checked(io::parse_grid({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, ""));
    return MapObject{baked.map, std::make_shared<const io::Grid>(std::move(grid))};
  });
}

Typed<"Baked"> load_all(const Typed<"FileName | bytes | bytearray | memoryview">& source) {
  const Baked baked = load(source);
  const Map cells = baked.indexes.empty() ? baked.map : released([&] { return baked.map.clone(); });
  return record("Baked", map_in(baked),
                tuple_of(baked.indexes, [&](const Index& index) { return IndexObject{index, cells}; }),
                nb::bytes(baked.note.data(), baked.note.size()));
}

}  // namespace

nb::bytes bake_bytes(const MapObject& map) {
  return bytes_of(contents_of(map, nb::tuple(), nb::none()));
}

MapObject unbake_map(nb::handle bytes) {
  return map_in(load(bytes));
}

void bind_index(nb::module_& module) {
  const IndexOptions usual;
  nb::class_<IndexObject>(module, "Index",
                          "What is worked out in advance about a map for one mover. See Planner.use_index().")
      .def_static("build", build_index, "map"_a, "mover"_a = nb::none(), nb::kw_only(),
                  "memory_budget"_a = usual.memory_budget, "threads"_a = usual.threads,
                  "progress"_a = nb::none(), R"(Index the cells as they are now. Ctrl-C stops it.

memory_budget: the most bytes that the index may take, or 0 to leave that to Tileway.
threads: how many build it, or 0 for one on each core. The index is the same for any number.
progress: called with the share done, from 0 to 1. Returning False raises CancelledError.)")
      .def_prop_ro("mover", [](const IndexObject& self) { return self.index.mover(); })
      .def_prop_ro("memory_bytes", [](const IndexObject& self) { return self.index.memory_bytes(); })
      .def("__repr__",
           [](const IndexObject& self) {
             return format("<Index for {!r}, {:,} bytes>", Mover(self.index.mover()),
                           self.index.memory_bytes());
           })
      .def("__getstate__", [](const IndexObject& self) { return bytes_of({self.cells, {self.index}}); })
      .def("__setstate__", [](IndexObject* self, const nb::bytes& state) {
        const Baked baked = load(state);
        new (self) IndexObject{baked.indexes.at(0), baked.map};
      });

  module.def(
      "bake",
      [](const MapObject& map, const Indexes& indexes, const Note& note) {
        return bytes_of(contents_of(map, indexes, note));
      },
      "map"_a, "indexes"_a = nb::tuple(), nb::kw_only(), "note"_a = nb::none(),
      "A map and its indexes as the bytes of a baked file. A `note` takes the place of the map's markers.");
  module.def(
      "save_baked",
      [](const std::filesystem::path& file, const MapObject& map, const Indexes& indexes, const Note& note) {
        const Baked baked = contents_of(map, indexes, note);
        released([&] { return save_baked(file, baked); });
      },
      "file"_a, "map"_a, "indexes"_a = nb::tuple(), nb::kw_only(), "note"_a = nb::none(),
      "Write what bake() gives. A failure leaves any old file as it was.");
  module.def("load_baked", load_all, "source"_a, "Load a baked file, or its bytes.");
}

}  // namespace tileway::python
