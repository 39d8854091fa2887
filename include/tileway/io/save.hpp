// Writing a file whole or not at all.
#pragma once

#include <filesystem>
#include <string_view>

#include "tileway/result.hpp"

namespace tileway::io {

/// Writes a new file and renames it over any old one, which a failure therefore leaves as it was.
Result<> save_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace tileway::io
