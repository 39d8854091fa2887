#include "core/disk.hpp"

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <cerrno>

namespace tileway::detail {

std::error_code flush_to_disk(const std::filesystem::path& file) {
#ifdef _WIN32
  const int descriptor = ::_wopen(file.c_str(), _O_WRONLY | _O_NOINHERIT);
  const int fault = descriptor >= 0 && ::_commit(descriptor) == 0 ? 0 : errno;
  if (descriptor >= 0) ::_close(descriptor);
#else
  const int descriptor = ::open(file.c_str(), O_WRONLY | O_CLOEXEC);
  const int fault = descriptor >= 0 && ::fsync(descriptor) == 0 ? 0 : errno;
  if (descriptor >= 0) ::close(descriptor);
#endif
  return {fault == EINVAL || fault == ENOSYS || fault == ENOTSUP ? 0 : fault, std::generic_category()};
}

}  // namespace tileway::detail
