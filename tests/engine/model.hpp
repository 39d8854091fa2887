// The rules of a right answer as a plain Dijkstra, which shares no code with the engine.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/random.hpp"
#include "tileway/tileway.hpp"

namespace tileway::test {

struct Optimum {
  double cost = wall;
  int turns = 0;  ///< The fewest among the cheapest paths.
};

struct Model {
  int width = 0;
  int height = 0;
  std::vector<double> costs;

  [[nodiscard]] double cost(Cell cell) const;
  void paint(Rect area, double cost);
  [[nodiscard]] Map map() const;
  [[nodiscard]] std::vector<Cell> cells() const;
  [[nodiscard]] Cell any_cell(Random& random) const { return {random.below(width), random.below(height)}; }
  [[nodiscard]] Rect any_rect(Random& random, int longest) const;
  [[nodiscard]] std::string picture() const;

  /// The price of one step, or `wall` if it is not legal.
  [[nodiscard]] double step(const Mover& mover, Cell from, Direction move,
                            std::optional<Direction> heading) const;
  /// For each cell, row by row.
  [[nodiscard]] std::vector<Optimum> flood(const Mover& mover, Cell start,
                                           std::optional<Direction> facing = {}) const;

  /// Whether `path` is a right answer in every respect. `flooded` is flood() from the query's start.
  [[nodiscard]] testing::AssertionResult accepts(const Mover& mover, const Query& query, const Path& path,
                                                 const std::vector<Optimum>& flooded) const;
  [[nodiscard]] testing::AssertionResult accepts(const Mover& mover, const Query& query,
                                                 const Path& path) const {
    return accepts(mover, query, path, flood(mover, query.start, query.facing));
  }
};

/// Scattered walls, or rooms and patches, with costs from `palette`.
Model random_model(Random& random, const std::vector<double>& palette, int longest_side = 70);
std::vector<double> random_palette(Random& random);
/// With no turn options.
Mover random_mover(Random& random);
const std::vector<Mover>& every_move_rule();

std::string spell(const Path& path);
bool same_path(const Path& a, const Path& b);

}  // namespace tileway::test
