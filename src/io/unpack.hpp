// The cells in a Tiled layer's text. Anything but exactly `count` of them is a Fault at `place`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tileway::io::detail {

/// Deflate cannot shrink anything further, so a shorter stream is refused before room is made for it.
inline constexpr std::size_t best_deflate_ratio = 1032;

void check_count(std::size_t found, std::size_t count, std::string_view place);

std::vector<std::uint32_t> unpack_csv(std::string_view text, std::size_t count, std::string_view place);
/// `compression` is "zlib", "gzip", "zstd" or empty.
std::vector<std::uint32_t> unpack_base64(std::string_view text, std::string_view compression,
                                         std::size_t count, std::string_view place);

}  // namespace tileway::io::detail
