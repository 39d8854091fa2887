// The keys of a legend file, which a quest file has too.
#pragma once

#include <string_view>
#include <vector>

#include "io/yaml.hpp"
#include "tileway/io/legend_file.hpp"

namespace tileway::io::detail {

std::vector<std::string_view> with_legend_keys(std::vector<std::string_view> keys);
/// Lays what the fields say over `rules`.
void add_legend_fields(const Fields& fields, LegendFile& rules);

}  // namespace tileway::io::detail
