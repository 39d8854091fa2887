// A sheet as SVG.
#include <algorithm>
#include <cmath>
#include <pugixml.hpp>
#include <sstream>

#include "core/errors.hpp"
#include "io/drawing_sheet.hpp"

namespace tileway::io::art {
namespace {

/// To a tenth of a pixel, whatever the locale.
std::string pixels(double length) {
  const auto tenths = static_cast<int>(std::lround(std::abs(length) * 10));
  return (length < 0 && tenths > 0 ? "-" : "") + std::to_string(tenths / 10) +
         (tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10));
}

std::string pixels(Xy at) {
  return pixels(at.x) + " " + pixels(at.y);
}

std::string css(Colour colour) {
  return "rgb(" + std::to_string(colour.red) + "," + std::to_string(colour.green) + "," +
         std::to_string(colour.blue) + ")";
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    const std::string_view group = bytes.substr(first, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= group.size() ? digits[bits >> (18 - (6 * i)) & 63U] : '=';
  }
  return text;
}

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add(pugi::xml_node parent, const char* name, Attributes attributes) {
  pugi::xml_node node = parent.append_child(name);
  for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
  return node;
}

Result<> add(pugi::xml_node svg, const Tiles& tiles) {
  std::string sides = "l";
  for (std::size_t i = 1; i < tiles.outline.size(); ++i)
    sides += pixels(tiles.outline[i] - tiles.outline[i - 1]) + " ";
  sides.back() = 'z';
  std::string path;
  for (const Xy centre : tiles.centres) path += "M" + pixels(centre + tiles.outline[0]) + sides;
  add(svg, "path", {{"fill", css(tiles.colour)}, {"d", path}});
  return {};
}

Result<> add(pugi::xml_node svg, const Lines& lines) {
  std::string path;
  for (const std::vector<Xy>& line : lines.lines) {
    for (std::size_t i = 0; i < line.size(); ++i) path += (i == 0 ? "M" : " ") + pixels(line[i]);
    if (line.size() == 1) path += "h0";
  }
  if (path.empty()) return {};
  add(svg, "path",
      {{"fill", "none"}, {"stroke", css(lines.colour)}, {"stroke-width", pixels(lines.width)}, {"d", path}});
  return {};
}

Result<> add(pugi::xml_node svg, const Text& text) {
  std::string whole;
  for (const std::string& letter : text.letters) whole += letter;
  const double baseline = text.left.y + (0.35 * text.size);
  add(svg, "text", {{"x", pixels(text.left.x)}, {"y", pixels(baseline)}, {"font-size", pixels(text.size)}})
      .text() = whole.c_str();
  return {};
}

Result<> add(pugi::xml_node svg, const Bitmap& bitmap) {
  const Result<std::string> png = png_of(bitmap);
  TILEWAY_TRY(png);
  add(svg, "image",
      {{"x", pixels(bitmap.left)},
       {"y", pixels(bitmap.top)},
       {"width", pixels(bitmap.width)},
       {"height", pixels(bitmap.height)},
       {"href", "data:image/png;base64," + base64(*png)}});
  return {};
}

}  // namespace

Result<std::string> svg_of(const Sheet& sheet) {
  const std::string width = pixels(sheet.width);
  const std::string height = pixels(sheet.height);
  pugi::xml_document document;
  const pugi::xml_node svg = add(document.root(), "svg",
                                 {{"xmlns", "http://www.w3.org/2000/svg"},
                                  {"width", width},
                                  {"height", height},
                                  {"viewBox", "0 0 " + width + " " + height},
                                  {"font-family", "Menlo, Consolas, monospace"},
                                  {"fill", css(ink)},
                                  {"stroke-linecap", "round"},
                                  {"stroke-linejoin", "round"}});
  add(svg, "rect", {{"width", width}, {"height", height}, {"fill", css(paper)}});
  for (const auto& mark : sheet.marks) {
    TILEWAY_TRY(std::visit([svg](const auto& each) { return add(svg, each); }, mark));
  }
  std::ostringstream text;
  document.save(text, "", pugi::format_indent | pugi::format_no_declaration);
  return text.str();
}

}  // namespace tileway::io::art
