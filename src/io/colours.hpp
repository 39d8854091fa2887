// A picture's symbols, which are its colours.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tileway::io::detail {

/// The symbol of a colour written as "#ff8000", "FF8000" or "255,128,0".
std::optional<std::string> colour_symbol(std::string_view text);

}  // namespace tileway::io::detail
