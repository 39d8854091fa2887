// What the survey asks of a runner. Each language's runner reads these from its input, a line each:
//
//     FOLDER SIDE SETTING ACTION AMOUNT LENGTH X Y X Y ...
//
// and answers each with a line of the seconds taken and the sum of the answers, or "-" if it cannot do that.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "tileway/geometry.hpp"

namespace tileway::bench {

using Cells = std::vector<Cell>;

struct Request {
  /// Holds costs.bin, layer.bin and perhaps index.tileway.
  std::string folder{};
  int side = 0;
  /// The kind of map and of unit. A runner keeps its planner until this or the folder changes.
  std::string setting{};
  std::string action{};
  /// The action's number, such as a budget.
  double amount = 0;
  /// LENGTH cells each: the start, the goal and any others that the action needs.
  std::vector<Cells> queries{};

  static Request parse(const std::string& line) {
    std::istringstream in(line);
    Request request;
    std::size_t length = 0;
    in >> request.folder >> request.side >> request.setting >> request.action >> request.amount >> length;
    for (Cell cell; in >> cell.x >> cell.y;) {
      if (request.queries.empty() || request.queries.back().size() == length) request.queries.emplace_back();
      request.queries.back().push_back(cell);
    }
    return request;
  }

  [[nodiscard]] std::string line() const {
    std::ostringstream out;
    out << folder << ' ' << side << ' ' << setting << ' ' << action << ' ' << amount << ' '
        << queries[0].size();
    for (const Cells& query : queries) {
      for (const Cell cell : query) out << ' ' << cell.x << ' ' << cell.y;
    }
    return out.str();
  }
};

}  // namespace tileway::bench
