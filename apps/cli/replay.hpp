// Runs as the data of a replay. apps/playground/src/replay/run.js describes the format.
#pragma once

#include <cstddef>
#include <string>

#include "json_output.hpp"
#include "setting.hpp"
#include "tileway/io/drawing.hpp"

namespace tileway::cli {

/// What one page holds at most, so that it stays small enough to send and to open.
namespace replay_limits {
/// Past this, searches are cut short.
inline constexpr std::size_t visits = 600'000;
/// Past this, a map is cropped to the run's surroundings.
inline constexpr std::int64_t whole_map_cells = std::int64_t{1'024} * 1'024;
/// Past this, for all maps together, the page is refused.
inline constexpr std::int64_t cells = std::int64_t{4'096} * 4'096;
}  // namespace replay_limits

/// Records the searches and maps of one page.
class ReplayRecorder {
 public:
  explicit ReplayRecorder(std::size_t visits = replay_limits::visits) : visits_left_(visits) {}

  /// Runs a search on the drawing's map. Its explored cells gain the corners of what was recorded.
  Json search(io::Drawing& drawing, const Mover& mover, const Query& query, bool plain_a_star);
  /// The drawing's map, with room for all that is on it. Too many cells throw.
  Json map(io::Drawing drawing, const io::Grid& grid);

  [[nodiscard]] bool has_room() const { return visits_left_ > 0; }

 private:
  std::size_t visits_left_;
  std::int64_t cells_left_ = replay_limits::cells;
};

Json point_json(Cell cell);
Json pin_json(const io::Pin& pin);

Json path_run(io::Drawing drawing, const Setting& setting, const Query& query, const Path& path,
              const std::string& summary);

}  // namespace tileway::cli
