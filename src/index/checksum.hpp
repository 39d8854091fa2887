// A quick 64-bit hash, against accidents and not against forgers.
#pragma once

#include <bit>
#include <cstdint>

namespace tileway::detail {

/// A change to `word` alone, or to `hash` alone, always changes the result.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
  return std::rotl((hash ^ word) * 0x9E3779B97F4A7C15U, 29) * 0xBF58476D1CE4E5B9U;
}

}  // namespace tileway::detail
