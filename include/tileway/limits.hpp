// The sizes past which Tileway refuses with ErrorCode::too_large.
#pragma once

#include <cstdint>

namespace tileway::limits {

inline constexpr int map_side = 65'535;
inline constexpr std::int64_t map_cells = std::int64_t{16'384} * 16'384;
inline constexpr int layers = 255;

}  // namespace tileway::limits
