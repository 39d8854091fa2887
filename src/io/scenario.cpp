#include "tileway/io/scenario.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/errors.hpp"
#include "io/file.hpp"
#include "io/text.hpp"

namespace tileway::io {
namespace {

using detail::file_error;
using detail::parse_number;
using tileway::detail::guarded;
using tileway::detail::to_text;

struct Entry {
  ScenarioQuery query;
  std::string_view map_name;
  int width = 0;
  int height = 0;
};

std::string_view without_folders(std::string_view file) {
  return file.substr(file.find_last_of("/\\") + 1);
}

std::string_view take_last_word(std::string_view& text) {
  text = detail::trimmed(text);
  const std::string_view word = text.substr(text.find_last_of(" \t") + 1);
  text.remove_suffix(word.size());
  return word;
}

/// Numbers are taken from the right, since the map's name may hold spaces. Old files give no map size.
std::optional<Entry> parse_entry(std::string_view line, bool has_size, const Grid& map) {
  const auto length = parse_number<double>(take_last_word(line));
  if (!length || !std::isfinite(*length) || *length < 0) return std::nullopt;
  Entry entry{{{}, {}, *length}, {}, map.width, map.height};
  const std::array fields = {&entry.query.goal.y,  &entry.query.goal.x, &entry.query.start.y,
                             &entry.query.start.x, &entry.height,       &entry.width};
  for (std::size_t field = 0; field < (has_size ? 6U : 4U); ++field) {
    const auto number = parse_number<int>(take_last_word(line));
    if (!number) return std::nullopt;
    *fields[field] = *number;
  }
  const bool has_bucket = parse_number<int>(detail::take_word(line)).has_value();
  entry.map_name = without_folders(detail::trimmed(line));
  if (!has_bucket || entry.map_name.empty()) return std::nullopt;
  return entry;
}

Result<std::vector<Entry>> parse_entries(std::string_view text, std::string_view source, const Grid& map) {
  std::vector<Entry> entries;
  bool has_version = false;
  detail::Lines lines(text);
  while (const auto line = lines.next_filled()) {
    if (std::string_view rest = *line; detail::is_word(detail::take_word(rest), "version")) {
      has_version = true;
      continue;
    }
    auto entry = parse_entry(*line, true, map);
    if (!entry && !has_version) entry = parse_entry(*line, false, map);
    if (!entry) {
      return file_error(
          source, lines.number(),
          "expected bucket, map, width, height, start x, start y, goal x, goal y and length, not " +
              detail::quote(*line));
    }
    entry->query.line = lines.number();
    entries.push_back(*entry);
  }
  if (entries.empty()) return file_error(source, 0, "the file holds no queries");
  return entries;
}

Result<> check_fit(const Entry& entry, std::string_view source, const Grid& map) {
  if (entry.width != map.width || entry.height != map.height) {
    return file_error(source, entry.query.line,
                      "this query is for a map of " + detail::size_text(entry.width, entry.height) +
                          ", but " + map.source + " is " + detail::size_text(map.width, map.height));
  }
  for (const Cell cell : {entry.query.start, entry.query.goal}) {
    if (Rect(0, 0, map.width, map.height).contains(cell)) continue;
    return file_error(source, entry.query.line,
                      to_text(cell) + " is off the map, which is " + detail::size_text(map.width, map.height),
                      ErrorCode::off_map);
  }
  return {};
}

}  // namespace

Result<std::vector<ScenarioQuery>> parse_scenario(std::string_view bytes, std::string_view source,
                                                  const Grid& map) {
  return guarded([&]() -> Result<std::vector<ScenarioQuery>> {
    const auto text = detail::as_text(bytes, source);
    TILEWAY_TRY(text);
    const auto entries = parse_entries(*text, source, map);
    TILEWAY_TRY(entries);

    const bool names_several =
        std::ranges::adjacent_find(*entries, std::not_equal_to{}, &Entry::map_name) != entries->end();
    const std::string_view wanted = without_folders(map.source);
    std::vector<ScenarioQuery> queries;
    for (const Entry& entry : *entries) {
      if (names_several && entry.map_name != wanted) continue;
      TILEWAY_TRY(check_fit(entry, source, map));
      queries.push_back(entry.query);
    }
    if (queries.empty())
      return file_error(source, 0, "it names several maps, and none is " + detail::quote(wanted));
    return queries;
  });
}

Result<std::vector<ScenarioQuery>> read_scenario(const std::filesystem::path& file, const Grid& map) {
  return guarded([&]() -> Result<std::vector<ScenarioQuery>> {
    const auto bytes = detail::read_file(file);
    TILEWAY_TRY(bytes);
    return parse_scenario(*bytes, file.string(), map);
  });
}

}  // namespace tileway::io
