// How the command asks the system for memory.
#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tileway::cli {

/// A fresh page costs more than most of what is done in it, so later arrays had better reuse earlier ones'.
inline void keep_freed_memory() {
#ifdef __GLIBC__
  constexpr int largest_kept = 16 << 20;
  mallopt(M_MMAP_THRESHOLD, largest_kept);
  mallopt(M_TRIM_THRESHOLD, 4 * largest_kept);
#endif
}

}  // namespace tileway::cli
