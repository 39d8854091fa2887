// The survey's queries, drawn at random and the same on every platform.
#pragma once

#include "lands.hpp"
#include "request.hpp"

namespace tileway::bench {

class Lots {
 public:
  /// Every query can be answered by this planner's unit.
  Lots(const Land& land, Planner planner) : land_(&land), planner_(std::move(planner)) {}

  /// Reachable pairs at most `reach` apart on each axis: of every twenty, the one furthest apart.
  std::vector<Cells> pairs(std::size_t count, int reach) {
    std::vector<Cells> queries(count);
    for (Cells& query : queries) {
      double furthest = 0;
      for (int drawn = 0; drawn < 20;) {
        const Cell start = land_->any_cell(random_);
        const Cell goal = near(start, reach);
        if (!joined(start, goal)) continue;
        ++drawn;
        if (distance(start, goal) > furthest) query = {start, goal};
        furthest = std::max(furthest, distance(start, goal));
      }
    }
    return queries;
  }

  /// Adds reachable cells at most `reach` from each goal, until each query has `length` cells.
  std::vector<Cells> with_more_goals(std::vector<Cells> queries, std::size_t length, int reach) {
    for (Cells& query : queries) {
      while (query.size() < length) {
        if (const Cell cell = near(query[1], reach); joined(query[0], cell)) query.push_back(cell);
      }
    }
    return queries;
  }

  /// Adds the middle cell of each path, and `others` within ten cells of that.
  std::vector<Cells> with_obstacles(std::vector<Cells> queries, std::size_t others) {
    for (Cells& query : queries) {
      const Cells path = planner_.find(query[0], query[1])->cells;
      const Cell middle = path[path.size() / 2];
      for (Cell cell = middle; query.size() < 3 + others; cell = near(middle, 10)) {
        if (on_map(cell) && cell != query[0] && cell != query[1]) query.push_back(cell);
      }
    }
    return queries;
  }

  /// A cell that has a neighbour, from `reach` / 2 to `reach` from the top left corner on each axis.
  Cell near_corner(int reach) {
    for (;;) {
      const Cell cell = near({reach * 3 / 4, reach * 3 / 4}, reach / 4);
      if (joined(cell, {cell.x + 1, cell.y})) return cell;
    }
  }

 private:
  Cell near(Cell cell, int reach) {
    const auto shifted = [&](int at) { return at - reach + static_cast<int>(random_() % ((2 * reach) + 1)); };
    return {shifted(cell.x), shifted(cell.y)};
  }
  [[nodiscard]] bool on_map(Cell cell) const {
    return Rect(0, 0, land_->width, land_->height).contains(cell);
  }
  [[nodiscard]] bool joined(Cell a, Cell b) const {
    return a != b && on_map(a) && on_map(b) && planner_.connected(a, b).value();
  }

  const Land* land_;
  Planner planner_;
  std::mt19937 random_{5};
};

}  // namespace tileway::bench
