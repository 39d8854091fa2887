#include "replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "image_flags.hpp"
#include "tileway/io/places.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {
namespace {

/// Without the digits that the page never shows.
double shortened(double cost) {
  return cost < 1 || cost > 1e12 ? cost : std::round(cost * 1e3) / 1e3;
}

/// Keeps visits in columns, and each cell as a step from the last, which compress well.
class VisitColumns : public Observer {
 public:
  VisitColumns(Cell start, std::size_t room) : least_(start), most_(start), room_(room) {}

  void opened(const Visit& visit) override { add(visit, 0); }
  void closed(const Visit& visit) override { add(visit, 1); }

  [[nodiscard]] bool is_cut() const { return is_cut_; }
  [[nodiscard]] std::size_t size() const { return g_.size(); }
  [[nodiscard]] std::array<Cell, 2> corners() const { return {least_, most_}; }
  [[nodiscard]] Json json() const {
    return {{"dx", dx_}, {"dy", dy_}, {"closed", closed_}, {"g", g_}, {"h", h_}, {"cut", is_cut_}};
  }

 private:
  void add(const Visit& visit, int closed) {
    is_cut_ = size() == room_;
    if (is_cut_) return;
    const auto [x, y] = visit.cell;
    dx_.push_back(x - std::exchange(last_.x, x));
    dy_.push_back(y - std::exchange(last_.y, y));
    closed_.push_back(closed);
    g_.push_back(shortened(visit.g));
    h_.push_back(shortened(visit.h));
    least_ = {std::min(least_.x, x), std::min(least_.y, y)};
    most_ = {std::max(most_.x, x), std::max(most_.y, y)};
  }

  std::vector<int> dx_;
  std::vector<int> dy_;
  std::vector<int> closed_;
  std::vector<double> g_;
  std::vector<double> h_;
  Cell last_;
  Cell least_;
  Cell most_;
  std::size_t room_;
  bool is_cut_ = false;
};

/// It begins on an even row and column, so that the same ones are shifted.
Rect part_shown(io::Drawing& drawing) {
  const Rect whole(0, 0, drawing.map.width(), drawing.map.height());
  if (std::int64_t{whole.width} * whole.height > replay_limits::whole_map_cells) zoom_in(drawing);
  const auto [x, y, width, height] = drawing.view.value_or(whole);
  return {x - (x % 2), y - (y % 2), width + (x % 2), height + (y % 2)};
}

/// Costs in runs, and barriers. JSON writes a wall's infinity as null.
Json ground_json(const Map& map, Rect part) {
  // The other sides of a cell are among these of its neighbours.
  constexpr std::array sides{Direction::right, Direction::down, Direction::down_right, Direction::down_left};
  std::vector<double> costs;
  std::vector<int> lengths;
  std::vector<std::array<int, 3>> thin_walls;
  std::vector<std::array<int, 3>> one_ways;
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) {
      const Cell cell{part.x + x, part.y + y};
      if (const double cost = map.cost(cell); costs.empty() || cost != costs.back()) {
        costs.push_back(cost);
        lengths.push_back(0);
      }
      ++lengths.back();
      for (const Direction side : sides) {
        if (map.has_thin_wall(cell, side)) thin_walls.push_back({x, y, static_cast<int>(side)});
      }
      if (const auto flow = map.one_way(cell)) one_ways.push_back({x, y, static_cast<int>(*flow)});
    }
  }
  return {{"costs", costs}, {"lengths", lengths}, {"thinWalls", thin_walls}, {"oneWays", one_ways}};
}

Json points_json(std::span<const Cell> cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back(point_json(cell));
  return list;
}

}  // namespace

Json ReplayRecorder::search(io::Drawing& drawing, const Mover& mover, const Query& query, bool plain_a_star) {
  constexpr std::uint64_t slice = 1'024;
  VisitColumns visits(query.start, visits_left_);
  Planner planner = Planner::create(drawing.map, mover).value();
  planner.begin(query, {.observer = &visits, .plain_a_star = plain_a_star}).value();
  while (!planner.step(slice).value() && !visits.is_cut()) {
  }
  visits_left_ -= visits.size();
  std::ranges::copy(visits.corners(), std::back_inserter(drawing.explored));
  return visits.json();
}

Json ReplayRecorder::map(io::Drawing drawing, const io::Grid& grid) {
  const Rect part = part_shown(drawing);
  cells_left_ -= std::int64_t{part.width} * part.height;
  if (cells_left_ < 0) {
    throw std::runtime_error(fmt::format(
        "--html: this run spans more than the {} cells that a page holds; --png draws a run of any size",
        replay_limits::cells));
  }
  Json stored = ground_json(drawing.map, part);
  stored["name"] = drawing.title;
  stored["corner"] = point_json({part.x, part.y});
  stored["origin"] = point_json(io::editor_cell(grid, {part.x, part.y}));
  stored["width"] = part.width;
  stored["height"] = part.height;
  stored["layout"] = static_cast<int>(drawing.map.layout());
  Json& names = stored["terrainNames"] = Json::array();
  for (const auto& [terrain, cost] : drawing.map.terrain_costs().value()) {
    const auto named = drawing.terrain_names.find(terrain);
    if (named != drawing.terrain_names.end()) names.push_back(Json::array({cost, named->second}));
  }
  return stored;
}

Json point_json(Cell cell) {
  return {{"x", cell.x}, {"y", cell.y}};
}

Json pin_json(const io::Pin& pin) {
  // In the order of Pin::Kind. A source has the start's sign.
  constexpr std::array signs{"start",  "goal", "start",   "objective",
                             "portal", "door", "blocker", "no stopping"};
  return {{"kind", signs[static_cast<std::size_t>(pin.kind)]}, {"cell", point_json(pin.cell)}};
}

Json path_run(io::Drawing drawing, const Setting& setting, const Query& query, const Path& path,
              const std::string& summary) {
  Json run{
      {"kind", "path"}, {"title", drawing.title}, {"summary", summary}, {"unitSize", setting.mover.size}};
  run["path"] = {{"status", name(path.status)},
                 {"cost", path.cost},
                 {"cells", points_json(path.cells)},
                 {"turns", path.turns()}};
  run["smoothed"] = points_json(drawing.smoothed);
  run["pins"] = Json::array();
  for (const io::Pin& pin : drawing.pins) run["pins"].push_back(pin_json(pin));

  // Where the live search is long it is much like the plain one, so it gets less room.
  ReplayRecorder recorder;
  run["searches"]["live"] =
      ReplayRecorder(replay_limits::visits / 3).search(drawing, setting.mover, query, false);
  run["searches"]["plain"] = recorder.search(drawing, setting.mover, query, true);
  run["map"] = recorder.map(std::move(drawing), setting.grid);
  return run;
}

}  // namespace tileway::cli
