// The one call to the operating system that the standard library lacks.
#pragma once

#include <filesystem>
#include <system_error>

namespace tileway::detail {

/// Waits until a file's bytes are on the disk. A file system that cannot promise that is no error.
std::error_code flush_to_disk(const std::filesystem::path& file);

}  // namespace tileway::detail
