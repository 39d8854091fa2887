// Working on eight cells at a time, one in each byte of a word, the first in the lowest.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace tileway::detail {

static_assert(std::endian::native == std::endian::little, "bytes are read as little-endian words");

using Lanes = std::uint64_t;

constexpr Lanes in_each_lane(unsigned byte) {
  return Lanes{0x0101010101010101} * byte;
}

inline Lanes load_lanes(const std::uint8_t* bytes) {
  Lanes lanes = 0;
  std::memcpy(&lanes, bytes, sizeof lanes);
  return lanes;
}

inline void store_lanes(std::uint8_t* bytes, Lanes lanes) {
  std::memcpy(bytes, &lanes, sizeof lanes);
}

/// Bit `which` of each lane, as its lowest bit.
constexpr Lanes lane_bits(Lanes lanes, unsigned which) {
  return (lanes >> which) & in_each_lane(1);
}

/// Compilers make one instruction of this.
constexpr Lanes reversed(Lanes lanes) {
  lanes = ((lanes & 0x00FF00FF00FF00FFU) << 8U) | ((lanes >> 8U) & 0x00FF00FF00FF00FFU);
  lanes = ((lanes & 0x0000FFFF0000FFFFU) << 16U) | ((lanes >> 16U) & 0x0000FFFF0000FFFFU);
  return (lanes << 32U) | (lanes >> 32U);
}

}  // namespace tileway::detail
