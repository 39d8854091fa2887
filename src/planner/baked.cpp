// Baked files in memory and on disk.
#include "tileway/baked.hpp"

#include <algorithm>
#include <fstream>
#include <system_error>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "planner/baked_format.hpp"

namespace tileway {

using namespace detail;
namespace fs = std::filesystem;

namespace {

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
    return replace_file(file, [&](std::ostream& stream) {
      const auto write = [&](std::span<const std::byte> bytes) {
        stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
      };
      return write_baked(baked, [](std::size_t) {}, write);
    });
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
