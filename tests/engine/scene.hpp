// Every option of the engine, restated from the manual with no regard for speed: layouts, barriers, bodies,
// occupants and each kind of goal.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <utility>

#include "engine/model.hpp"

namespace tileway::test {

struct Point {
  double x = 0;
  double y = 0;
};

class Scene {
 public:
  /// Small, with a random layout and perhaps barriers.
  static Scene draw(Random& random, int longest_side);
  [[nodiscard]] Mover any_mover(Random& random) const;
  [[nodiscard]] Query any_query(Random& random, const Mover& mover) const;

  [[nodiscard]] Map map() const;
  /// Makes the same random edit here and to `map`.
  void edit(Random& random, Map& map);

  [[nodiscard]] const Model& ground() const { return ground_; }
  [[nodiscard]] Layout layout() const { return layout_; }
  [[nodiscard]] bool has_one_way() const { return !flows_.empty(); }
  [[nodiscard]] bool is_hex() const;
  /// In the plane, where a step across a side has length 1.
  [[nodiscard]] Point centre(Cell cell) const;
  [[nodiscard]] double distance(Cell a, Cell b) const;
  [[nodiscard]] bool has_thin_wall(Cell a, Cell b) const;
  [[nodiscard]] std::string picture() const;

 private:
  friend class Unit;
  using Key = std::pair<int, int>;
  static Key key(Cell cell) { return {cell.x, cell.y}; }

  Model ground_;  // its costs are the terrain codes' own, and so name them
  std::vector<double> palette_;
  Layout layout_ = Layout::square;
  std::set<std::pair<Key, Key>> thin_walls_;
  std::map<Key, Direction> flows_;
};

/// A mover in a scene, with the occupants of one query.
class Unit {
 public:
  Unit(const Scene& scene, Mover mover, Cell start = {}, Occupied occupied = {});

  [[nodiscard]] bool covers(Cell position, Cell cell) const;
  /// `wall` where it cannot stand.
  [[nodiscard]] double cost(Cell position) const { return positions_.cost(position); }
  [[nodiscard]] bool can_stop(Cell position) const;
  [[nodiscard]] std::optional<Cell> after(Cell from, Direction move) const;
  [[nodiscard]] double length(Cell from, Cell to) const;
  /// `wall` if the step is not legal.
  [[nodiscard]] double step(Cell from, Direction move, std::optional<Direction> heading = {}) const;
  /// Whether a step would be legal with no one-way cells and no blockers, if `also_open` positions were open.
  [[nodiscard]] bool could_step(Cell from, Cell to, const std::function<bool(Cell)>& also_open) const;
  /// For each cell, row by row.
  [[nodiscard]] std::vector<Optimum> flood(Cell start, std::optional<Direction> facing = {}) const;
  /// `wall` if some step is not legal.
  [[nodiscard]] Optimum walk(std::span<const Cell> cells, std::optional<Direction> facing) const;

 private:
  [[nodiscard]] double price_position(Cell position) const;
  [[nodiscard]] double room_at(Cell position) const;
  [[nodiscard]] double own_cost(Cell cell) const;
  [[nodiscard]] bool is_barred(Cell from, Cell to, bool heeds_flow) const;
  [[nodiscard]] bool gets_across(Cell from, Cell to, bool heeds_flow,
                                 const std::function<bool(Cell)>& is_open) const;

  const Scene& scene_;
  Mover mover_;
  Cell start_;
  Occupied occupied_;
  Model positions_;
};

testing::AssertionResult is_right(const Scene& scene, const Mover& mover, const Query& query,
                                  const Path& path);

}  // namespace tileway::test
