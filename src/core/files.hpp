// Writing a file whole or not at all, and errors about files.
#pragma once

#include <cerrno>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <system_error>

#include "tileway/result.hpp"

namespace tileway::detail {

/// The error with the file's name before its message.
Error about(const std::filesystem::path& file, const Error& error);
Error cannot(const std::string& verb, std::error_code cause = {errno, std::generic_category()});
Error no_plain_file();

/// Writes a new file and renames it over any old one, which a failure therefore leaves as it was.
Result<> replace_file(const std::filesystem::path& file, const std::function<Result<>(std::ostream&)>& write);

}  // namespace tileway::detail
