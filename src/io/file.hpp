// Reading files, and errors that point into them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/result.hpp"

namespace tileway::io::detail {

/// All the bytes of a file or pipe, up to limits::file_bytes.
Result<std::string> read_file(const std::filesystem::path& file);

/// A file that another names, with either kind of slash.
class SideFile {
 public:
  SideFile(const std::filesystem::path& named_in, std::string_view name);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool is_remote() const { return is_remote_; }
  /// It must be a regular file, and its name no network address. `place` is where it is named.
  [[nodiscard]] Result<std::string> read(const std::string& what, std::string_view place) const;

 private:
  std::filesystem::path path_;
  bool is_remote_;
};

/// The files that a map refers to, which a program must not write over.
class References {
 public:
  /// An empty name is none.
  void add(const std::filesystem::path& named_in, std::string_view name);
  [[nodiscard]] std::vector<std::string> list() const { return {paths_.begin(), paths_.end()}; }

 private:
  std::set<std::string> paths_;
};

/// "FILE:LINE: CAUSE", or "FILE: CAUSE" for line 0.
Error file_error(std::string_view file, std::size_t line, std::string_view cause,
                 ErrorCode code = ErrorCode::bad_file);

}  // namespace tileway::io::detail
