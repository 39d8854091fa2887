// Wider vectors for the loops that set a map up, where the loader can choose them by the processor.
#pragma once

#include <cstdint>  // for __GLIBC__

// These loops only convert, compare and shift, so both versions give the same bits.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define TILEWAY_WIDE_LOOPS [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define TILEWAY_WIDE_LOOPS
#endif
