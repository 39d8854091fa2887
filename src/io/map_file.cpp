// Telling the formats apart, and choosing a level.
#include "tileway/io/map_file.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "io/baked_reader.hpp"
#include "io/fault.hpp"
#include "io/image.hpp"
#include "io/readers.hpp"
#include "io/text.hpp"

namespace tileway::io {
namespace detail {
namespace {

enum class Syntax : std::uint8_t { grid, xml, json, yaml };

/// A grid may begin with any character, so each test asks for more than one. A file that passes none goes by
/// its name, so that a damaged one gets its own format's message.
Syntax syntax_of(std::string_view text, std::string_view source) {
  constexpr std::string_view spaces = " \t\r\n";
  const auto skip_spaces = [&](std::string_view rest) {
    return rest.substr(std::min(rest.find_first_not_of(spaces), rest.size()));
  };
  const std::string_view start = skip_spaces(text);
  if (start.starts_with("<?xml") || start.starts_with("<map ") || start.starts_with("<!DOCTYPE"))
    return Syntax::xml;
  if (start.starts_with('{') && skip_spaces(start.substr(1)).starts_with('"')) return Syntax::json;
  Lines lines(start.substr(0, 4096));
  while (const auto line = lines.next()) {
    if (trimmed(*line).starts_with("image:") || trimmed(*line).starts_with("resolution:"))
      return Syntax::yaml;
  }
  const std::string name = lower_case(source);
  if (name.ends_with(".tmx")) return Syntax::xml;
  if (name.ends_with(".tmj") || name.ends_with(".json") || name.ends_with(".ldtk")) return Syntax::json;
  return name.ends_with(".yaml") || name.ends_with(".yml") ? Syntax::yaml : Syntax::grid;
}

std::string_view text_of_map(std::string_view bytes, std::string_view source) {
  const Result<std::string_view> text = as_text(bytes, source);
  if (text) return *text;
  throw Fault({text.error().code,
               text.error().message + ", or as a PNG if it is a picture, or CSV if a spreadsheet"});
}

}  // namespace

MapFile file_of(Grid grid) {
  MapFile file{grid.source, grid.format};
  std::string name = grid.level;
  file.levels.push_back({std::move(name), std::move(grid)});
  return file;
}

std::vector<std::size_t> chosen_levels(const std::vector<std::string>& names, const ReadOptions& options,
                                       std::string_view source) {
  if (names.empty()) fail(source, "the file holds no levels");
  std::vector<std::size_t> all(names.size());
  std::iota(all.begin(), all.end(), 0);
  if (options.level.empty()) return all;

  const std::string wanted = lower_case(options.level);
  std::vector<std::size_t> found;
  for (const std::size_t at : all) {
    if (names[at] == options.level) return {at};
    if (lower_case("/" + names[at]).ends_with("/" + wanted)) found.push_back(at);
  }
  if (found.size() == 1) return found;
  if (const auto number = parse_number<std::size_t>(wanted); number && *number < names.size())
    return {*number};
  fail(source, (found.empty() ? "no level is called " : "several levels are called ") + quote(options.level) +
                   "; give a number from 0 to " + std::to_string(names.size() - 1) + " or one of " +
                   listed(names));
}

}  // namespace detail

Result<MapFile> parse_map_file(std::string_view bytes, std::string_view source, const ReadOptions& options) {
  using namespace detail;
  return catching([&]() -> Result<MapFile> {
    if (has_baked_header(bytes)) return file_of(must(parse_baked_grid(bytes, source)));
    if (is_image(bytes, source))
      return file_of(read_picture(decode_image(bytes, source, options), source, options));
    const std::string_view text = text_of_map(bytes, source);
    if (text.empty()) fail(source, "the file is empty");
    switch (syntax_of(text, source)) {
      case Syntax::xml:
        return read_xml(text, source, options);
      case Syntax::json:
        return read_json(text, source, options);
      case Syntax::yaml:
        return file_of(read_ros(text, source, options));
      case Syntax::grid:
        break;
    }
    if (has_moving_ai_header(text)) return file_of(must(parse_moving_ai_map(text, source)));
    return read_text_levels(text, source, options);
  });
}

Result<MapFile> read_map_file(const std::filesystem::path& file, const ReadOptions& options) {
  return detail::catching(
      [&] { return parse_map_file(detail::must(detail::read_file(file)), file.string(), options); });
}

}  // namespace tileway::io
