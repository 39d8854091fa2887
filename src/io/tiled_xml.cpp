// Tiled's XML recast as its JSON, so that one reader serves both.
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <string>
#include <utility>

#include "io/fault.hpp"
#include "io/text.hpp"
#include "io/tree.hpp"
#include "tileway/limits.hpp"

namespace tileway::io::detail {
namespace {

using nlohmann::json;

/// Makes `key` a list even if an attribute had its name.
json& list_in(json& record, const char* key) {
  json& list = record[key];
  if (!list.is_array()) list = json::array();
  return list;
}

json attributes_of(pugi::xml_node element) {
  json record = json::object();
  for (const pugi::xml_attribute attribute : element.attributes())
    record[attribute.name()] = attribute.value();
  return record;
}

/// The text of a <data> or <chunk>, or in old files a <tile> for each cell.
json payload_of(pugi::xml_node element, bool encoded, std::string_view text) {
  if (encoded) {
    const pugi::xml_node content = element.first_child();
    if (content.type() != pugi::node_pcdata || content.offset_debug() < 0) return element.child_value();
    text.remove_prefix(static_cast<std::size_t>(content.offset_debug()));
    text = text.substr(0, text.find('<'));
    return text.find('&') == std::string_view::npos ? borrowed(text) : json(element.child_value());
  }
  json ids = json::array();
  for (const pugi::xml_node tile : element.children("tile")) {
    const auto id = parse_number<std::uint32_t>(tile.attribute("gid").as_string("0"));
    ids.push_back(id ? json(*id) : json());
  }
  return ids;
}

void add_data(json& layer, pugi::xml_node data, std::string_view text) {
  layer["encoding"] = data.attribute("encoding").value();
  layer["compression"] = data.attribute("compression").value();
  const bool encoded = !data.attribute("encoding").empty();
  for (const pugi::xml_node element : data.children("chunk")) {
    json chunk = attributes_of(element);
    chunk["data"] = payload_of(element, encoded, text);
    list_in(layer, "chunks").push_back(std::move(chunk));
  }
  if (!layer.contains("chunks")) layer["data"] = payload_of(data, encoded, text);
}

json points_of(std::string_view text) {
  json points = json::array();
  for (auto pair = take_word(text); !pair.empty(); pair = take_word(text)) {
    const std::size_t comma = pair.find(',');
    json point = json::object();
    point["x"] = pair.substr(0, comma);
    if (comma != std::string_view::npos) point["y"] = pair.substr(comma + 1);
    points.push_back(std::move(point));
  }
  return points;
}

json recast(pugi::xml_node element, int depth, std::string_view text, std::string_view source) {
  if (depth > limits::file_nesting) {
    fail(source, "elements nest deeper than the limit of " + std::to_string(limits::file_nesting),
         ErrorCode::too_large);
  }
  const std::string_view parent = element.name();
  json record = attributes_of(element);
  if (parent == "property" && !record.contains("value")) record["value"] = element.child_value();
  for (const pugi::xml_node child : element.children()) {
    const std::string name = child.name();
    const auto inner = [&] { return recast(child, depth + 1, text, source); };
    if (parent == "template" || (parent == "tile" && name == "objectgroup")) {
      record[name] = inner();
    } else if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
      json layer = inner();
      layer["type"] = name == "layer" ? "tilelayer" : name;
      list_in(record, "layers").push_back(std::move(layer));
    } else if (name == "tileset" || name == "tile" || name == "object") {
      list_in(record, (name + "s").c_str()).push_back(inner());
    } else if (name == "properties") {
      for (const pugi::xml_node property : child.children("property")) {
        list_in(record, parent == "property" ? "value" : "properties")
            .push_back(recast(property, depth + 1, text, source));
      }
    } else if (name == "data" && parent == "layer") {
      add_data(record, child, text);
    } else if (name == "polygon" || name == "polyline") {
      record[name] = points_of(child.attribute("points").value());
    } else if (name == "image") {
      record[name] = child.attribute("source").value();
    } else if (name == "ellipse") {
      record[name] = true;
    }
  }
  return record;
}

}  // namespace

Tree parse_tiled_xml(std::string_view text, std::string_view source) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) tileway::detail::raise_out_of_memory();
  if (!parsed) {
    throw Fault(file_error(
        source, line_at(text, static_cast<std::size_t>(parsed.offset)),
        "this is not valid XML (" + lower_case(parsed.description()) + "); save it again from Tiled"));
  }
  json root = recast(document.document_element(), 0, text, source);
  root["type"] = document.document_element().name();
  return {std::move(root), source};
}

}  // namespace tileway::io::detail
