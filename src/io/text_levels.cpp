// Text files with several levels, set apart by empty lines or by titles such as `; 12` and `Level 3`.
#include <string>
#include <utility>
#include <vector>

#include "io/fault.hpp"
#include "io/readers.hpp"
#include "io/text.hpp"

namespace tileway::io::detail {
namespace {

struct Block {
  std::string title;
  std::size_t lines_before = 0;
  std::string_view text;
};

std::optional<std::string_view> title_in(std::string_view line) {
  if (line.starts_with(';') && line.find(';', 1) == std::string_view::npos) return trimmed(line.substr(1));
  const std::string_view word = take_word(line);
  if (is_word(word, "level") || is_word(word, "maze") || is_word(word, "map")) return trimmed(line);
  return std::nullopt;
}

std::vector<Block> blocks_of(std::string_view text) {
  std::vector<Block> blocks;
  std::string_view title;
  bool in_block = false;
  Lines lines(text);
  while (const auto line = lines.next()) {
    const auto heading = title_in(*line);
    if (heading) title = *heading;
    if (heading || line->empty() || (!in_block && trimmed(*line).empty())) {
      in_block = false;
    } else if (in_block) {
      blocks.back().text = {blocks.back().text.data(), line->data() + line->size()};
    } else {
      blocks.push_back({std::string(std::exchange(title, {})), lines.number() - 1, *line});
      in_block = true;
    }
  }
  return blocks;
}

}  // namespace

MapFile read_text_levels(std::string_view text, std::string_view source, const ReadOptions& options) {
  MapFile file{.source = std::string(source)};
  std::optional<Error> as_one;
  if (options.level.empty()) {
    auto grid = parse_text_grid(text, source, options.separator);
    if (grid) {
      file.levels.push_back({.grid = std::move(*grid)});
      return file;
    }
    as_one = grid.error();
  }
  const std::vector<Block> blocks = blocks_of(text);
  if (as_one && (blocks.size() < 2 || blocks[1].title.empty())) {
    if (blocks.size() > 1) as_one->message += ". If the file holds several levels, choose one with --level 0";
    throw Fault(*as_one);
  }
  std::vector<std::string> names;
  names.reserve(blocks.size());
  for (const Block& block : blocks)
    names.push_back(block.title.empty() ? std::to_string(names.size()) : block.title);
  for (const std::size_t at : chosen_levels(names, options, source)) {
    const Block& block = blocks[at];
    file.levels.push_back(
        {names[at], must(parse_text_grid(block.text, source, options.separator, block.lines_before))});
  }
  return file;
}

}  // namespace tileway::io::detail
