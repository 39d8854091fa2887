// Stands in for the readers that need other libraries or a file system.
#include <string>
#include <utility>

#include "io/fault.hpp"
#include "io/image.hpp"
#include "io/readers.hpp"

namespace tileway::io {
namespace detail {
namespace {

[[noreturn]] void refuse(std::string_view source, std::string_view formats) {
  fail(source, "the JavaScript package reads no " + std::string(formats) +
                   " files; convert it with the command `tileway bake`");
}

}  // namespace

MapFile read_json(std::string_view /*text*/, std::string_view source, const ReadOptions& /*options*/) {
  refuse(source, "Tiled, LDtk or other JSON");
}

MapFile read_xml(std::string_view /*text*/, std::string_view source, const ReadOptions& /*options*/) {
  refuse(source, "Tiled or other XML");
}

Grid read_ros(std::string_view /*text*/, std::string_view source, const ReadOptions& /*options*/) {
  refuse(source, "ROS or other YAML");
}

bool is_image(std::string_view bytes, std::string_view /*source*/) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("P5\n") || bytes.starts_with("P2\n");
}

Image decode_image(std::string_view /*bytes*/, std::string_view source, const ReadOptions& /*options*/) {
  fail(source, "this is a picture; decode it, and give its pixels to Grid.fromPixels()");
}

}  // namespace detail

/// Without the editors' formats, no level has layers to flatten.
Result<Grid> make_grid(const MapFile& /*file*/, Level level, const ReadOptions& /*options*/) {
  Grid grid = std::move(level.grid).value_or(Grid());
  grid.level = std::move(level.name);
  return grid;
}

}  // namespace tileway::io
