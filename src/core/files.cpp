#include "core/files.hpp"

#include <fstream>
#include <random>

#include "core/disk.hpp"
#include "core/errors.hpp"

namespace tileway::detail {

namespace fs = std::filesystem;

namespace {

/// A file beside another, which is removed unless it has been renamed.
class Draft {
 public:
  explicit Draft(fs::path target) : path_(std::move(target)) {
    path_ += "." + std::to_string(std::random_device()()) + ".tmp";
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

Result<> write_and_rename(const fs::path& file, const std::function<Result<>(std::ostream&)>& write) {
  std::error_code fault;
  const fs::file_status old = fs::status(file, fault);
  if (fs::exists(old) && !fs::is_regular_file(old)) return no_plain_file();
  if (!fs::exists(old) && fs::is_symlink(file, fault)) {
    return Error{ErrorCode::bad_file, "this is a link to a missing file; remove it, or name that file"};
  }
  const fs::path target = fs::exists(old) ? fs::canonical(file, fault) : file;  // a link stays a link
  if (target.empty()) return cannot("write", fault);

  const Draft draft(target);
  std::ofstream stream(draft.path(), std::ios::binary);
  if (!stream) return cannot("write");
  TILEWAY_TRY(write(stream));
  stream.close();
  if (!stream) return cannot("write");
  fault = flush_to_disk(draft.path());  // or a power cut could keep the rename and lose the bytes
  if (fault) return cannot("write", fault);
  if (fs::exists(old)) fs::permissions(draft.path(), old.permissions(), fault);
  fs::rename(draft.path(), target, fault);
  return fault ? Result<>(cannot("write", fault)) : Result<>();
}

}  // namespace

Error about(const fs::path& file, const Error& error) {
  const std::u8string name = file.u8string();
  return {error.code, std::string(name.begin(), name.end()) + ": " + error.message};
}

Error cannot(const std::string& verb, std::error_code cause) {
  return {ErrorCode::bad_file, "cannot " + verb + " it: " + cause.message()};
}

Error no_plain_file() {
  return {ErrorCode::bad_file, "this is a folder or a device; name a file"};
}

Result<> replace_file(const fs::path& file, const std::function<Result<>(std::ostream&)>& write) {
  const Result<> saved = write_and_rename(file, write);
  return saved ? saved : about(file, saved.error());
}

}  // namespace tileway::detail
