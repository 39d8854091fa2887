// The reader of each map format. parse_map_file picks among them. Those without a Result throw a Fault.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/io/map_file.hpp"
#include "tileway/result.hpp"

namespace tileway::io::detail {

class Tree;
struct Image;

MapFile file_of(Grid grid);
/// The numbers of the levels to read: the one that the options name, or all.
std::vector<std::size_t> chosen_levels(const std::vector<std::string>& names, const ReadOptions& options,
                                       std::string_view source);

/// `lines_before` precede `text` in its file.
Result<Grid> parse_text_grid(std::string_view text, std::string_view source, Separator separator,
                             std::size_t lines_before = 0);
MapFile read_text_levels(std::string_view text, std::string_view source, const ReadOptions& options);

bool has_moving_ai_header(std::string_view text);
Result<Grid> parse_moving_ai_map(std::string_view text, std::string_view source);

MapFile read_json(std::string_view text, std::string_view source, const ReadOptions& options);
MapFile read_xml(std::string_view text, std::string_view source, const ReadOptions& options);
MapFile read_tiled(const Tree& map, std::string_view source, const ReadOptions& options);
MapFile read_ldtk(const Tree& project, std::string_view source, const ReadOptions& options);
Grid read_ros(std::string_view text, std::string_view source, const ReadOptions& options);
Grid read_picture(const Image& image, std::string_view source, const ReadOptions& options);

}  // namespace tileway::io::detail
