// Baked files in memory and on disk.
#include "tileway/baked.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "core/errors.hpp"
#include "planner/baked_format.hpp"

namespace tileway {

using namespace detail;
namespace fs = std::filesystem;

namespace {

Error about(const fs::path& file, const Error& error) {
  const std::u8string name = file.u8string();
  return {error.code, std::string(name.begin(), name.end()) + ": " + error.message};
}

Error cannot(const std::string& verb, std::error_code cause = {errno, std::generic_category()}) {
  return {ErrorCode::bad_file, "cannot " + verb + " it: " + cause.message()};
}

Error no_plain_file() {
  return {ErrorCode::bad_file, "this is a folder or a device; name a file"};
}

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

Result<> replace_file(const fs::path& file, const Baked& baked) {
  std::error_code fault;
  const fs::file_status old = fs::status(file, fault);
  if (fs::exists(old) && !fs::is_regular_file(old)) return no_plain_file();
  const fs::path target = fs::exists(old) ? fs::canonical(file, fault) : file;  // a link stays a link
  if (target.empty()) return cannot("write", fault);

  const Draft draft(target);
  std::ofstream stream(draft.path(), std::ios::binary);
  if (!stream) return cannot("write");
  const auto write = [&](std::span<const std::byte> bytes) {
    stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  };
  TILEWAY_TRY(write_baked(baked, [](std::size_t) {}, write));
  stream.close();
  if (!stream) return cannot("write");
  if (fs::exists(old)) fs::permissions(draft.path(), old.permissions(), fault);
  fs::rename(draft.path(), target, fault);
  return fault ? Result<>(cannot("write", fault)) : Result<>();
}

Result<Baked> read_from(const fs::path& file) {
  std::error_code fault;
  if (const fs::file_status status = fs::status(file, fault);
      fs::exists(status) && !fs::is_regular_file(status))
    return no_plain_file();
  // The size is that of the open file, which a save may replace meanwhile.
  std::ifstream stream(file, std::ios::binary | std::ios::ate);
  const std::streamoff size = stream.tellg();
  if (!stream.seekg(0)) return cannot("open");
  const auto read = [&](std::span<std::byte> bytes) {
    return static_cast<bool>(stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)));
  };
  return read_baked(BakedReader(read, static_cast<std::uint64_t>(size)));
}

}  // namespace

Result<std::vector<std::byte>> bake(const Baked& baked) {
  return guarded([&]() -> Result<std::vector<std::byte>> {
    std::vector<std::byte> all;
    TILEWAY_TRY(write_baked(
        baked, [&](std::size_t size) { all.reserve(size); },
        [&](std::span<const std::byte> bytes) { all.insert(all.end(), bytes.begin(), bytes.end()); }));
    return all;
  });
}

Result<> save_baked(const fs::path& file, const Baked& baked) {
  return guarded([&]() -> Result<> {
    const Result<> saved = replace_file(file, baked);
    return saved ? saved : about(file, saved.error());
  });
}

bool is_baked(std::span<const std::byte> bytes) {
  const auto magic = std::as_bytes(std::span(&baked_magic, 1));
  return bytes.size() >= magic.size() && std::ranges::equal(bytes.first(magic.size()), magic);
}

Result<Baked> load_baked(std::span<const std::byte> bytes) {
  return guarded([&] { return read_baked(BakedReader(bytes)); });
}

Result<Baked> load_baked(const fs::path& file) {
  return guarded([&]() -> Result<Baked> {
    Result<Baked> baked = read_from(file);
    if (!baked) return about(file, baked.error());
    return baked;
  });
}

}  // namespace tileway
