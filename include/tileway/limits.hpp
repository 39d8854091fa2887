// The sizes past which Tileway refuses with ErrorCode::too_large.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tileway::limits {

inline constexpr int map_side = 65'535;
inline constexpr std::int64_t map_cells = std::int64_t{16'384} * 16'384;
inline constexpr int layers = 255;
inline constexpr std::size_t matrix_entries = std::size_t{1} << 28U;
inline constexpr std::size_t file_bytes = std::size_t{1} << 30;

}  // namespace tileway::limits
