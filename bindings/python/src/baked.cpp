// Baked files.
#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

using Indexes = Typed<"collections.abc.Iterable[Index]">;
using Note = Typed<"bytes">;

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
  const Baked baked = baked_from(source);
  const Map cells = baked.indexes.empty() ? baked.map : released([&] { return baked.map.clone(); });
  return record("Baked", map_in(baked),
                tuple_of(baked.indexes, [&](const Index& index) { return IndexObject{index, cells}; }),
                nb::bytes(baked.note.data(), baked.note.size()));
}

}  // namespace

nb::bytes baked_bytes(const Baked& baked) {
  const std::vector<std::byte> bytes = released([&] { return bake(baked); });
  return nb::bytes(bytes.data(), bytes.size());
}

Baked baked_from(nb::handle source) {
  if (const Array bytes(source); bytes) {
    return released([&] { return load_baked(bytes.items<const std::byte>()); });
  }
  return reading_file(source, [](const auto& file) { return load_baked(file); });
}

void bind_baked(nb::module_& module) {
  module.def(
      "bake",
      [](const MapObject& map, const Indexes& indexes, const Note& note) {
        return baked_bytes(contents_of(map, indexes, note));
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
