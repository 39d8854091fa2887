// The order of a baked file's contents.
#pragma once

#include <cstdint>

#include "planner/baked_stream.hpp"
#include "tileway/baked.hpp"

namespace tileway::detail {

/// The bytes 0x89 and "TILEWAY". No text file begins with them.
inline constexpr std::uint64_t baked_magic = 0x594157454C495489;
inline constexpr std::uint64_t baked_version = 1;

/// It tells `expect` how many bytes will come before any reach the sink.
Result<> write_baked(const Baked& baked, const std::function<void(std::size_t)>& expect,
                     BakedWriter::Sink sink);
Result<Baked> read_baked(BakedReader reader);

}  // namespace tileway::detail
