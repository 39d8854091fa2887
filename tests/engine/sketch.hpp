// Small maps written as text, in each of their eight rotations and mirrors.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/model.hpp"

namespace tileway::test {

/// '/' separates rows, '#' is a wall, a digit is a cost, 'r' costs 0.25, and all else costs 1.
class Sketch {
 public:
  Sketch(const std::string& text, unsigned symmetry) : symmetry_(symmetry) {
    std::vector<std::string> given(1);
    for (const char symbol : text) {
      if (symbol == '/') {
        given.emplace_back();
      } else {
        given.back() += symbol;
      }
    }
    size_ = {static_cast<int>(given[0].size()), static_cast<int>(given.size())};
    const Cell turned = (symmetry & 4U) != 0 ? Cell{size_.y, size_.x} : size_;
    rows_.assign(turned.y, std::string(turned.x, ' '));
    for (int y = 0; y < size_.y; ++y) {
      for (int x = 0; x < size_.x; ++x) rows_[place({x, y}).y][place({x, y}).x] = given[y][x];
    }
  }

  /// Where a cell of the text as written has gone.
  [[nodiscard]] Cell place(Cell cell) const {
    if ((symmetry_ & 1U) != 0) cell.x = size_.x - 1 - cell.x;
    if ((symmetry_ & 2U) != 0) cell.y = size_.y - 1 - cell.y;
    return (symmetry_ & 4U) != 0 ? Cell{cell.y, cell.x} : cell;
  }
  [[nodiscard]] Cell find(char symbol) const {
    const auto row =
        std::ranges::find_if(rows_, [=](const auto& r) { return r.find(symbol) != std::string::npos; });
    return {static_cast<int>(row->find(symbol)), static_cast<int>(row - rows_.begin())};
  }
  [[nodiscard]] Map map() const {
    CostTable costs = {{'#', wall}, {'r', 0.25}, {'.', 1}, {'S', 1}, {'G', 1}};
    for (int digit = 0; digit <= 9; ++digit) costs[static_cast<Terrain>('0' + digit)] = digit;
    return Map::from_rows(rows_, costs).value();
  }
  [[nodiscard]] Path solve(const Mover& mover = {.moves = Moves::four}) const {
    return find_path(map(), find('S'), find('G'), mover).value();
  }
  /// The path's moves, run together, as they would be on the text as written.
  [[nodiscard]] std::string moves(const Path& path) const {
    std::string letters;
    for (const Direction move : path.moves()) letters += name(move);
    const auto swap = [&](char a, char b) {
      for (char& letter : letters) {
        if (letter == a || letter == b) letter = letter == a ? b : a;
      }
    };
    if ((symmetry_ & 4U) != 0) {
      swap('L', 'U');
      swap('R', 'D');
    }
    if ((symmetry_ & 1U) != 0) swap('L', 'R');
    if ((symmetry_ & 2U) != 0) swap('U', 'D');
    return letters;
  }

 private:
  unsigned symmetry_;
  Cell size_;
  std::vector<std::string> rows_;
};

}  // namespace tileway::test
