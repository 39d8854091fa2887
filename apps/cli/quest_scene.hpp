// A quest's maps as pictures, and its legs as stretches on one map each.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "picture.hpp"
#include "tileway/io/quest_file.hpp"
#include "tileway/query.hpp"

namespace tileway::cli {

/// Steps on one map, and the hop that follows them, if any.
struct Stretch {
  int map = 0;
  std::vector<Cell> cells{};  ///< With the one it begins on.
  std::vector<Direction> steps{};
  const Move* hop = nullptr;

  [[nodiscard]] Place end() const { return {map, cells.back()}; }
};

std::vector<Stretch> stretches_of(Place start, std::span<const Move> moves);

/// The search that a stretch answers, with the doors that are still shut as blockers.
Query query_for(const Stretch& stretch, const Quest& quest, const std::vector<std::string>& held);

/// "key, lens", safe to print.
std::string names_text(const std::vector<std::string>& names);

class QuestScene {
 public:
  QuestScene(const io::QuestFile& file, int spare_rows);

  [[nodiscard]] std::string map_name(int map) const;
  [[nodiscard]] Layout layout(int map) const { return file_.world.map(map)->layout(); }
  [[nodiscard]] const io::Grid& grid(int map) const { return file_.grids[map]; }
  /// "town 3,4".
  [[nodiscard]] std::string place_text(Place place) const;
  [[nodiscard]] Picture ground(int map, std::span<const Cell> focus) const;
  /// Portals, the end, and the doors and objectives that remain. An objective shows its first letter.
  void mark_landmarks(Picture& picture, int map, const std::vector<std::string>& held) const;

 private:
  const io::QuestFile& file_;
  std::vector<Portal> portals_;
  std::vector<double> costs_;  // of all maps, so that a terrain has one colour throughout
  Terminal terminal_ = Terminal::of(stdout);
  int spare_rows_;
};

}  // namespace tileway::cli
