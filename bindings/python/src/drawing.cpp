// Drawing, and how maps and answers show themselves in a notebook.
#include <array>

#include "objects.hpp"

namespace tileway::python {
namespace {

using Drawings = Typed<"Drawing | collections.abc.Iterable[Drawing]">;
using Sketch = std::optional<io::Drawing>;

io::Drawing blank(const MapObject& map) {
  io::Drawing drawing{map.map};
  if (map.grid) drawing.terrain_names = checked(io::to_baked(*map.grid, map.map)).symbols;
  return drawing;
}

void add_path(io::Drawing& drawing, const Cells& cells) {
  if (cells.empty()) return;
  drawing.paths.push_back(cells);
  drawing.pins.push_back({cells.front(), io::Pin::Kind::start});
  drawing.pins.push_back({cells.back(), io::Pin::Kind::goal});
}

io::Pin read_pin(nb::handle source) {
  constexpr std::array<std::string_view, 8> kinds{"start",  "goal", "source",  "objective",
                                                  "portal", "door", "blocker", "no_stop"};
  if (!nb::isinstance(source, imported("tileway._records", "Pin")))
    wrong_type("a tileway.Pin is needed", source);
  return {read<Cell>(source.attr("cell")),
          static_cast<io::Pin::Kind>(read_choice(source.attr("kind"), "a pin's kind", kinds)),
          read<std::string>(source.attr("label"))};
}

void init_drawing(io::Drawing* self, const MapObject& map,
                  const Typed<"collections.abc.Iterable[CellsLike]">& paths, const FieldObject* field,
                  const RangeObject* range, Cells explored, Cells smoothed,
                  const Typed<"collections.abc.Iterable[Pin]">& pins, std::string title,
                  std::optional<Rect> view) {
  io::Drawing drawing = blank(map);
  if (nb::isinstance<PathObject>(paths)) {
    add_path(drawing, read<Cells>(paths));
  } else {
    for (const nb::handle path : paths) add_path(drawing, read<Cells>(path));
  }
  for (const nb::handle pin : pins) drawing.pins.push_back(read_pin(pin));
  if (field != nullptr) drawing.field = field->field;
  if (range != nullptr) drawing.range = range->range;
  drawing.explored = std::move(explored);
  drawing.smoothed = std::move(smoothed);
  drawing.title = std::move(title);
  drawing.view = view;
  new (self) io::Drawing(std::move(drawing));
}

std::vector<io::Drawing> read_drawings(nb::handle source) {
  if (nb::isinstance<io::Drawing>(source)) return {nb::cast<io::Drawing>(source)};
  std::vector<io::Drawing> drawings;
  for (const nb::handle item : source) {
    if (!nb::isinstance<io::Drawing>(item)) wrong_type("a Drawing is needed", item);
    drawings.push_back(nb::cast<io::Drawing>(item));
  }
  return drawings;
}

io::ImageFormat read_format(nb::handle source, std::string_view what) {
  constexpr std::array<std::string_view, 2> names{"svg", "png"};
  return static_cast<io::ImageFormat>(read_choice(source, what, names));
}

nb::bytes picture(std::span<const io::Drawing> drawings, io::ImageFormat format) {
  const std::string bytes = released([&] { return io::draw(drawings, format); });
  return nb::bytes(bytes.data(), bytes.size());
}

void save_picture(const std::filesystem::path& file, const Drawings& source) {
  const nb::object ending = write(file.extension().string()).attr("lstrip")(".").attr("lower")();
  const io::ImageFormat format = read_format(ending, "the file's ending");
  const std::vector<io::Drawing> drawings = read_drawings(source);
  released([&] { return io::save_drawing(file, drawings, format); });
}

Sketch sketch_path(const PathObject& self) {
  const auto& [map, array, zero] = self.backdrop;
  if (!map && !array.is_valid()) return std::nullopt;
  try {
    io::Drawing drawing = blank(map ? *map : make_map(array, {.zero = zero, .layout = self.path.layout}));
    add_path(drawing, self.path.cells);
    return drawing;
  } catch (const Failure&) {
    return std::nullopt;  // the caller has since written something other than costs into the array
  }
}

/// Gives a class that is already bound the methods that notebooks look for. None means no picture.
template <class T>
void show_in_notebooks(Sketch (*sketch)(const T&)) {
  const auto in_format = [sketch](const T& self, io::ImageFormat format) {
    const Sketch drawing = sketch(self);
    return drawing ? nb::object(picture({&*drawing, 1}, format)) : nb::none();
  };
  nb::borrow<nb::class_<T>>(nb::type<T>())
      .def(
          "_repr_png_",
          [=](const T& self) -> Typed<"bytes | None"> { return in_format(self, io::ImageFormat::png); })
      .def(
          "_repr_svg_", [=](const T& self) -> Typed<"str | None"> {
            const nb::object bytes = in_format(self, io::ImageFormat::svg);
            return bytes.is_none() ? bytes : bytes.attr("decode")();
          });
}

}  // namespace

void bind_drawing(nb::module_& module) {
  nb::class_<io::Drawing>(module, "Drawing",
                          R"(A map and what to show on it, for a notebook, draw() or save_drawing().

Cells are coloured by their value in `field` or their cost in `range`. `smoothed` is waypoints, and
`view` the rectangle (x, y, width, height) to show.)")
      .def("__init__", init_drawing, "map"_a, "paths"_a = nb::tuple(), nb::kw_only(), "field"_a = nb::none(),
           "range"_a = nb::none(), "explored"_a = nb::tuple(), "smoothed"_a = nb::tuple(),
           "pins"_a = nb::tuple(), "title"_a = "", "view"_a = nb::none());
  module.def(
      "draw",
      [](const Drawings& drawings, const Typed<"ImageFormat">& format) {
        return picture(read_drawings(drawings), read_format(format, "format"));
      },
      "drawings"_a, "format"_a = "svg",
      "The bytes of an 'svg' or 'png' file, with the drawings side by side.");
  module.def("save_drawing", save_picture, "file"_a, "drawings"_a,
             "Write a .svg or .png file. A failure leaves any old file as it was.");

  show_in_notebooks<io::Drawing>([](const io::Drawing& self) -> Sketch { return self; });
  show_in_notebooks<MapObject>([](const MapObject& self) -> Sketch { return blank(self); });
  show_in_notebooks<PathObject>(sketch_path);
  show_in_notebooks<FieldObject>([](const FieldObject& self) {
    Sketch drawing = blank(self.map);
    drawing->field = self.field;
    return drawing;
  });
  show_in_notebooks<RangeObject>([](const RangeObject& self) {
    Sketch drawing = blank(self.map);
    drawing->range = self.range;
    return drawing;
  });
}

}  // namespace tileway::python
