// The sizes past which Tileway refuses with ErrorCode::too_large.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tileway::limits {

inline constexpr int map_side = 65'535;
inline constexpr std::int64_t map_cells = std::int64_t{16'384} * 16'384;
inline constexpr int layers = 255;
/// For a mover's size, and for its radius and clearance distance together.
inline constexpr int unit_extent = 255;
inline constexpr std::size_t matrix_entries = std::size_t{1} << 28U;
/// For a batch, and for building an index.
inline constexpr int threads = 256;
inline constexpr std::size_t file_bytes = std::size_t{1} << 30;
/// What all the layers of one file may unpack to.
inline constexpr std::int64_t file_cells = 2 * map_cells;
/// For brackets in JSON and groups in a Tiled map.
inline constexpr int file_nesting = 100;
/// The tiles in all the distinct piles that a level's layers make.
inline constexpr std::size_t piled_tiles = std::size_t{1} << 22U;
/// The work of drawing wall objects, for each cell of the map. A rectangle takes 4 for each cell it covers.
inline constexpr std::int64_t object_steps_per_cell = 128;

/// No refusal: find_path() on a larger CostArray gives its working memory back.
inline constexpr std::size_t reused_cells = std::size_t{2'048} * 2'048;

inline constexpr std::int64_t index_cells = std::int64_t{4'096} * 4'096;
/// No refusal: a query with more goals than this is answered by a search.
inline constexpr std::size_t index_goals = 256;

/// In one picture.
inline constexpr std::size_t drawings = 64;

inline constexpr int world_maps = 65'535;
inline constexpr int world_portals = 1'000'000;
inline constexpr std::size_t quest_objectives = 2'000;
inline constexpr std::size_t quest_doors = 2'000;
/// A door closes each position at which a wide unit would be on it.
inline constexpr std::size_t quest_door_positions = 20'000;
/// No refusal: up to this many objectives, every quest is settled with proof.
inline constexpr std::size_t exact_objectives = 16;

}  // namespace tileway::limits
