// A path without a search: the steps of the direct way, all over the cheapest ground. Nothing can beat it,
// and most short paths are one.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "map/nav_grid.hpp"
#include "search/direct_way.hpp"
#include "search/legal_moves.hpp"
#include "search/metric.hpp"
#include "search/path_writer.hpp"
#include "search/task.hpp"
#include "tileway/path.hpp"

namespace tileway::detail {

/// Further apart, jumping is quicker than trying each step.
inline bool is_near(Cell a, Cell b) {
  return rows_or_columns_apart(a, b) <= 32;
}

class Beeline {
 public:
  /// The mover must outlive it.
  Beeline(Shape shape, const Mover& mover)
      : shape_(shape), mover_(mover), length_(Lengths::exact(mover), 1) {}

  /// To the task's nearest goal. These return whether there is one.
  bool find(const NavGrid& grid, LegalMoves legal, const Task& task);
  /// `is_clear(from, dir, to)` says whether a step is legal and enters a cell that costs `cheapest`.
  template <class IsClear>
  bool find(Cell start, Cell goal, std::optional<Direction> facing, double cheapest, IsClear is_clear) {
    if (!is_worth_trying(start, goal)) return false;
    DirectWay way = DirectWay::on(shape_, start, goal, mover_.moves);
    for (int tries = way.bends() ? 2 : 1; tries > 0; --tries, way.swap_runs()) {
      if (suits(way, facing) && follow(way, start, is_clear)) return set_cost(way, cheapest);
    }
    return false;
  }

  [[nodiscard]] double cost() const { return cost_; }
  [[nodiscard]] StepCounts steps() const { return steps_; }
  [[nodiscard]] Cell end() const { return cells_[count_ - 1]; }
  /// Sets the cells and the cost.
  void write(Path& path) const;
  [[nodiscard]] std::size_t memory_bytes() const { return capacity_bytes(cells_); }

 private:
  [[nodiscard]] Cell nearest_goal(const Lattice& lattice, Cell start, std::span<const CellId> goals) const;
  [[nodiscard]] bool is_worth_trying(Cell start, Cell goal) const;
  [[nodiscard]] bool suits(const DirectWay& way, std::optional<Direction> facing) const;
  /// Returns whether a double can hold it.
  bool set_cost(const DirectWay& way, double cheapest);

  /// Takes the first run's steps first, and one of the second's to get round an obstacle, if turns are free.
  template <class IsClear>
  bool follow(DirectWay way, Cell at, IsClear is_clear) {
    count_ = std::size_t{1} + way.sweep_steps + way.ray_steps;
    if (cells_.size() < count_) cells_.resize(count_);
    const Shape shape = shape_;
    const bool may_sidestep = !minds_turns(mover_);
    const auto step = [&](Dir dir, unsigned& steps_left) {
      const Cell to = shape.after(at, dir);
      if (steps_left == 0 || !is_clear(at, dir, to)) return false;
      at = to;
      --steps_left;
      return true;
    };
    cells_[0] = at;
    for (Cell& cell : std::span(cells_).subspan(1, count_ - 1)) {
      if (!step(way.sweep, way.sweep_steps) &&
          !((may_sidestep || way.sweep_steps == 0) && step(way.ray, way.ray_steps)))
        return false;
      cell = at;
    }
    return true;
  }

  Shape shape_;
  const Mover& mover_;
  Octile length_;
  std::vector<Cell> cells_;
  std::size_t count_ = 0;
  StepCounts steps_;
  double cost_ = 0;
};

}  // namespace tileway::detail
