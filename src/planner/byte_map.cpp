#include "tileway/byte_map.hpp"

#include "core/errors.hpp"
#include "map/checks.hpp"
#include "map/map_state.hpp"
#include "tileway/planner.hpp"

namespace tileway {

using namespace detail;

Result<Path> find_path_in_bytes(std::span<std::uint8_t> bytes, int width, int height, Cell start,
                                const ByteCodes& codes, const Mover& mover) {
  return guarded([&]() -> Result<Path> {
    TILEWAY_TRY(check_length(bytes.size(), width, height, "bytes"));
    if (codes.wall == codes.goal)
      return invalid("the wall code and the goal code are both " + std::to_string(codes.wall));

    Ground ground(width, height, {});
    const std::uint8_t* next = bytes.data();
    ground.lattice().for_each_cell({0, 0, width, height}, [&](CellId id) {
      ground.fill(id, *next, *next == codes.wall ? wall : 1);
      ++next;
    });
    Result<Path> path =
        find_path(MapState::make_map(std::move(ground)), start, Goal::on_terrain(codes.goal), mover);
    if (!path || !codes.path) return path;

    for (const Cell cell : path->cells) {
      if (cell == start || cell == path->cells.back()) continue;
      bytes[(static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width)) +
            static_cast<std::size_t>(cell.x)] = *codes.path;
    }
    return path;
  });
}

}  // namespace tileway
