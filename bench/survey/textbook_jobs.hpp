// The baseline's way of answering each kind of request.
#pragma once

#include <functional>
#include <numeric>
#include <span>
#include <string>

#include "baseline.hpp"

namespace tileway::bench {

/// `by_pairs` is as for Baseline::matrix().
inline std::function<double(const Cells&)> textbook_job(const Request& request, Baseline& book,
                                                        std::span<const double> costs, bool by_pairs) {
  const std::string& action = request.action;
  const int side = request.side;
  const double amount = request.amount;
  if (action == "one_call") {
    return [costs, side, path = Cells()](const Cells& cells) mutable {
      return TextbookAStar(side, side, costs).find(cells[0], cells[1], path);
    };
  }
  if (action == "field") {
    return [costs, side](const Cells& cells) {
      return textbook_flood(side, side, costs, cells[0], Moves::eight)[(cells[1].y * side) + cells[1].x];
    };
  }
  if (action == "range")
    return [&book, amount](const Cells& cells) {
      return static_cast<double>(book.range(cells[0], amount).size());
    };
  if (action == "nearest") return [&](const Cells& cells) { return book.nearest(cells[0], cells[1]); };
  if (action == "goals")
    return [&](const Cells& cells) { return book.any_of(cells[0], std::span(cells).subspan(1)); };
  if (action == "within")
    return [&book, amount](const Cells& cells) { return book.within(cells[0], cells[1], amount); };
  if (action == "blockers" || action == "edit")
    return [&](const Cells& cells) { return book.around(cells[0], cells[1], std::span(cells).subspan(2)); };
  if (action == "batch") {
    return [&](const Cells& cells) {
      double sum = 0;
      for (std::size_t at = 0; at < cells.size(); at += 2) sum += book.path(cells[at], cells[at + 1]);
      return sum;
    };
  }
  if (action == "matrix") {
    return [&book, by_pairs](const Cells& cells) {
      const std::vector<double> matrix = book.matrix(cells, by_pairs);
      return std::reduce(matrix.begin(), matrix.end());
    };
  }
  if (action == "quest") return [&book, by_pairs](const Cells& cells) { return book.quest(cells, by_pairs); };
  if (request.setting == "four_moves")
    return [&](const Cells& cells) { return book.four_moves(cells[0], cells[1]); };
  if (request.setting == "corners")
    return [&](const Cells& cells) { return book.cutting_corners(cells[0], cells[1]); };
  if (request.setting == "hexes") return [&](const Cells& cells) { return book.hexes(cells[0], cells[1]); };
  return [&](const Cells& cells) { return book.path(cells[0], cells[1]); };
}

}  // namespace tileway::bench
