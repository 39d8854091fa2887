// Reading files, and errors that point into them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "tileway/result.hpp"

namespace tileway::io::detail {

/// All the bytes of a file or pipe, up to limits::file_bytes.
Result<std::string> read_file(const std::filesystem::path& file);

/// "FILE:LINE: CAUSE", or "FILE: CAUSE" for line 0.
Error file_error(std::string_view file, std::size_t line, std::string_view cause,
                 ErrorCode code = ErrorCode::bad_file);

}  // namespace tileway::io::detail
