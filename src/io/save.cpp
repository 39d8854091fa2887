#include "tileway/io/save.hpp"

#include <ostream>

#include "core/errors.hpp"
#include "core/files.hpp"

namespace tileway::io {

Result<> save_file(const std::filesystem::path& file, std::string_view bytes) {
  return tileway::detail::guarded([&] {
    return tileway::detail::replace_file(file, [&](std::ostream& stream) -> Result<> {
      stream << bytes;
      return {};
    });
  });
}

}  // namespace tileway::io
