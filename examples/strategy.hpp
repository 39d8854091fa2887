// A strategy game's loop: 500 units of two sizes march across a map on which buildings come and go.
#pragma once

#include <algorithm>
#include <deque>
#include <random>
#include <tileway/tileway.hpp>
#include <vector>

class StrategyGame {
 public:
  static constexpr int side = 512;
  static constexpr std::size_t orders_per_frame = 20;

  struct Unit {
    int size = 1;
    tileway::Cell at{};
    tileway::Cell target{};
    std::vector<tileway::Cell> route{};  // the cells ahead, last first
  };

  explicit StrategyGame(int threads) {
    for (const int size : {1, 2}) {
      const tileway::Mover mover{.size = size};
      kinds_.push_back({tileway::Planner::create(map_, mover).value(),
                        tileway::Batch::create(map_, mover, {.threads = threads}).value()});
    }
    while (units_.size() < 500) {
      const Unit unit{.size = units_.size() % 4 == 0 ? 2 : 1, .at = anywhere(), .target = anywhere()};
      if (planner_of(unit).cell_cost(unit.at) != tileway::wall) units_.push_back(unit);
    }
  }

  void play_frame() {
    build_or_demolish();
    march();
    give_orders();
  }

  [[nodiscard]] const tileway::Map& map() const { return map_; }
  /// The units that got a new route in this frame.
  [[nodiscard]] const std::vector<Unit*>& ordered() const { return ordered_; }
  [[nodiscard]] int steps() const { return steps_; }
  [[nodiscard]] int detours() const { return detours_; }

 private:
  struct Kind {
    tileway::Planner planner;
    tileway::Batch batch;
  };

  int below(int bound) { return static_cast<int>(random_() % bound); }
  tileway::Cell anywhere() { return {below(side), below(side)}; }
  tileway::Rect site(int width, int height) {
    return {below(side - width), below(side - height), width, height};
  }
  tileway::Planner& planner_of(const Unit& unit) { return kinds_[unit.size - 1].planner; }

  tileway::Map make_land() {
    tileway::Map land = tileway::Map::filled(side, side).value();
    for (int ridge = 0; ridge < 300; ++ridge) {
      const int length = 8 + below(50);
      const int width = 2 + below(6);
      land.set_cost(ridge % 2 == 0 ? site(length, width) : site(width, length), tileway::wall).value();
    }
    land.add_layer("buildings").value();  // so that demolishing one brings back the ground under it
    return land;
  }

  void build_or_demolish() {
    if (buildings_.size() > 40 && below(2) == 0) {
      map_.edit_layer("buildings", buildings_.front(), true).value();
      buildings_.pop_front();
      return;
    }
    tileway::Rect plot = site(4, 4);
    while (!is_vacant(plot)) plot = site(4, 4);
    map_.edit_layer("buildings", plot, false).value();
    buildings_.push_back(plot);
  }

  [[nodiscard]] bool is_vacant(tileway::Rect plot) const {
    const auto overlaps = [plot](tileway::Cell corner, int size) {
      return tileway::Rect(plot.x - size + 1, plot.y - size + 1, plot.width + size - 1,
                           plot.height + size - 1)
          .contains(corner);
    };
    return std::ranges::none_of(units_, [&](const Unit& unit) { return overlaps(unit.at, unit.size); }) &&
           std::ranges::none_of(buildings_,
                                [&](tileway::Rect old) { return overlaps({old.x, old.y}, old.width); });
  }

  void march() {
    ordered_.clear();
    for (Unit& unit : units_) {
      if (unit.route.empty()) continue;
      const tileway::Direction ahead = *tileway::direction_between(unit.at, unit.route.back());
      if (planner_of(unit).step_cost(unit.at, ahead).value() != tileway::wall) {
        unit.at = unit.route.back();
        unit.route.pop_back();
        ++steps_;
      } else if (ordered_.size() < orders_per_frame) {
        ordered_.push_back(&unit);  // a building has gone up in its way
        ++detours_;
      }
    }
  }

  void give_orders() {
    while (ordered_.size() < orders_per_frame) {
      Unit& unit = units_[next_in_turn_++ % units_.size()];
      unit.target = anywhere();
      ordered_.push_back(&unit);
    }
    for (const int size : {1, 2}) {
      std::vector<Unit*> squad = ordered_;
      std::erase_if(squad, [size](const Unit* unit) { return unit->size != size; });
      std::vector<tileway::Query> queries;
      queries.reserve(squad.size());
      // A click on a ridge, or behind a gap that is too narrow, leads as near as the unit can get.
      for (const Unit* unit : squad)
        queries.push_back({.start = unit->at, .goal = unit->target, .nearest = true});
      const auto paths = kinds_[size - 1].batch.find(queries).value();
      for (std::size_t i = 0; i < squad.size(); ++i) {
        squad[i]->route.assign(paths[i]->cells.rbegin(), paths[i]->cells.rend() - 1);
      }
    }
  }

  std::mt19937 random_{1};
  tileway::Map map_ = make_land();
  std::vector<Kind> kinds_;
  std::vector<Unit> units_;
  std::vector<Unit*> ordered_;
  std::deque<tileway::Rect> buildings_;
  std::size_t next_in_turn_ = 0;
  int steps_ = 0;
  int detours_ = 0;
};
