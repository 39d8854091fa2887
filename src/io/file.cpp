#include "io/file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <system_error>

#include "tileway/limits.hpp"

namespace tileway::io::detail {

Result<std::string> read_file(const std::filesystem::path& file) {
  const std::string name = file.string();
  const Error too_large = file_error(
      name, 0, "the file is larger than the limit of " + std::to_string(limits::file_bytes) + " bytes",
      ErrorCode::too_large);

  std::error_code unknown;
  if (std::filesystem::is_directory(file, unknown))
    return file_error(name, 0, "this is a folder; name a file");
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return file_error(name, 0, "cannot open it: " + std::generic_category().message(errno));
  const std::uintmax_t size = std::filesystem::file_size(file, unknown);
  if (!unknown && size > limits::file_bytes) return too_large;

  // A pipe has no size, so read until the end. The extra byte lets a file's first read reach it.
  std::string bytes;
  std::size_t room = unknown ? 4096 : static_cast<std::size_t>(size) + 1;
  while (stream) {
    const std::size_t used = bytes.size();
    if (used > limits::file_bytes) return too_large;
    bytes.resize(room);
    stream.read(bytes.data() + used, static_cast<std::streamsize>(room - used));
    bytes.resize(used + static_cast<std::size_t>(stream.gcount()));
    room = std::min(2 * room, limits::file_bytes + 1);
  }
  if (stream.bad()) return file_error(name, 0, "cannot read it: " + std::generic_category().message(errno));
  return bytes;
}

SideFile::SideFile(const std::filesystem::path& named_in, std::string_view name) {
  std::u8string path(name.begin(), name.end());
  std::ranges::replace(path, u8'\\', u8'/');
  is_remote_ = path.starts_with(u8"//") || path.find(u8"://") != std::u8string::npos;
  path_ = is_remote_ ? std::filesystem::path(path) : named_in.parent_path() / path;
}

Result<std::string> SideFile::read(const std::string& what, std::string_view place) const {
  const auto fault = [&](const std::string& cause) {
    return file_error(place, 0, "its " + what + " " + path_.string().substr(0, 300) + " " + cause);
  };
  // On Windows, even asking about //host/share would reach for the network.
  if (is_remote_) return fault("is a network address; copy the file and name the copy");
  std::error_code unknown;
  const std::filesystem::file_status status = std::filesystem::status(path_, unknown);
  if (!std::filesystem::exists(status)) return fault("is missing; put it there, or correct the path");
  if (!std::filesystem::is_regular_file(status)) return fault("is not a regular file");
  return read_file(path_);
}

void References::add(const std::filesystem::path& named_in, std::string_view name) {
  if (name.empty()) return;
  if (const SideFile file(named_in, name); !file.is_remote()) paths_.insert(file.path().string());
}

Error file_error(std::string_view file, std::size_t line, std::string_view cause, ErrorCode code) {
  if (file.empty() && line == 0) return {code, std::string(cause)};
  std::string message(file);
  if (line != 0) message.append(":").append(std::to_string(line));
  return {code, message.append(": ").append(cause)};
}

}  // namespace tileway::io::detail
