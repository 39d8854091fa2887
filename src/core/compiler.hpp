// Hints for the few loops whose speed is the library's.
#pragma once

#if defined(__GNUC__) || defined(__clang__)
/// Inlines everything that a function calls, so that a loop's state stays in registers.
#define TILEWAY_FLATTEN [[gnu::flatten]]
#define TILEWAY_NOINLINE [[gnu::noinline]]
#else
#define TILEWAY_FLATTEN
#define TILEWAY_NOINLINE
#endif
