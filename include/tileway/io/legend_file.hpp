// A legend and the options for reading a map, kept in YAML or JSON. docs/map-files.md describes the format.
#pragma once

#include <filesystem>
#include <string_view>

#include "tileway/io/legend.hpp"
#include "tileway/io/read_options.hpp"
#include "tileway/result.hpp"

namespace tileway::io {

struct LegendFile {
  Legend legend{};
  ReadOptions options{};
};

Result<LegendFile> read_legend(const std::filesystem::path& file);
/// The same for a file's bytes. `source` names them in messages.
Result<LegendFile> parse_legend(std::string_view bytes, std::string_view source);

}  // namespace tileway::io
