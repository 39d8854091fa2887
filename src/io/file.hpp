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

/// The path of a file that another names, with either kind of slash.
std::filesystem::path beside(const std::filesystem::path& file, std::string_view name);
/// The bytes of a file that another names at `place`. It must be a regular file, and on no other machine.
Result<std::string> read_side_file(const std::filesystem::path& file, const std::string& what,
                                   std::string_view place);

/// "FILE:LINE: CAUSE", or "FILE: CAUSE" for line 0.
Error file_error(std::string_view file, std::size_t line, std::string_view cause,
                 ErrorCode code = ErrorCode::bad_file);

}  // namespace tileway::io::detail
