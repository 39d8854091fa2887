// The reader of each map format. parse_grid picks among them.
#pragma once

#include <string_view>

#include "tileway/io/grid.hpp"
#include "tileway/result.hpp"

namespace tileway::io::detail {

Result<Grid> parse_text_grid(std::string_view text, std::string_view source, Separator separator);

bool has_moving_ai_header(std::string_view text);
Result<Grid> parse_moving_ai_map(std::string_view text, std::string_view source);

}  // namespace tileway::io::detail
