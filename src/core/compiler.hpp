// Hints for the few loops whose speed is the library's.
#pragma once

#if defined(__GNUC__) || defined(__clang__)
/// Inlines everything that a function calls, so that a loop's state stays in registers.
#define TILEWAY_FLATTEN [[gnu::flatten]]
#define TILEWAY_NOINLINE [[gnu::noinline]]
#define TILEWAY_PREFETCH(address) __builtin_prefetch(address)
#else
#define TILEWAY_PREFETCH(address) static_cast<void>(address)
#define TILEWAY_FLATTEN
#define TILEWAY_NOINLINE
#endif

/// For a large step that many kinds of search share. In WebAssembly, size matters more than a call.
#ifdef __wasm__
#define TILEWAY_ONE_COPY TILEWAY_NOINLINE
#else
#define TILEWAY_ONE_COPY
#endif
