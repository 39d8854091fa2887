// Telling the editors' formats apart.
#include "io/fault.hpp"
#include "io/readers.hpp"
#include "io/tree.hpp"

namespace tileway::io::detail {

MapFile read_json(std::string_view text, std::string_view source, const ReadOptions& options) {
  const Tree root = parse_json(text, source);
  if (root["levels"] || root["worlds"]) return read_ldtk(root, source, options);
  if (root["layerInstances"]) fail(source, "this is one level of an LDtk project; name the .ldtk file");
  if (root["tilewidth"] || root["layers"]) return read_tiled(root, source, options);
  if (root["image"] && root["resolution"]) return file_of(read_ros(text, source, options));
  fail(source, "this JSON is neither a Tiled map nor an LDtk project");
}

MapFile read_xml(std::string_view text, std::string_view source, const ReadOptions& options) {
  return read_tiled(parse_tiled_xml(text, source), source, options);
}

}  // namespace tileway::io::detail
