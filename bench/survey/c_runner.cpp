// The survey's jobs through the C library.
#include <memory>
#include <numeric>
#include <stdexcept>

#include "survey.hpp"
#include "tileway/tileway.h"

namespace tileway::bench {
namespace {

void check(tw_error error) {
  if (error != TW_OK) throw std::runtime_error(tw_error_message());
}

/// Owns the handle that `create(arguments..., &handle)` makes.
template <class Handle>
auto made(void (*destroy)(Handle*), auto create, auto... arguments) {
  Handle* handle = nullptr;
  check(create(arguments..., &handle));
  return std::unique_ptr<Handle, void (*)(Handle*)>(handle, destroy);
}

class CRunner {
 public:
  CRunner(const Request& request, std::span<const double> costs)
      : array_{.width = request.side,
               .height = request.side,
               .costs = costs.data(),
               .float_costs = nullptr,
               .byte_costs = nullptr,
               .count = costs.size(),
               .zero = TW_ZERO_REFUSE,
               .layout = request.setting == "hexes" ? TW_HEX_ODD_ROWS : TW_SQUARE},
        room_(costs.size()) {
    path_.cells = room_.data();
    path_.capacity = room_.size();
    std::shared_ptr<tw_index> index;
    if (request.setting == "index") {
      const auto baked = made(tw_baked_destroy, tw_baked_read, (request.folder + "/index.tileway").c_str());
      map_ = made(tw_map_destroy, tw_baked_map, baked.get());
      index = made(tw_index_destroy, tw_baked_index, baked.get(), 0U);
    } else {
      map_ = made(tw_map_destroy, tw_map_from_costs, request.side, request.side, costs.data(), costs.size(),
                  array_.zero, array_.layout);
    }
    if (request.setting == "layer") {
      const std::vector<std::uint8_t> open = read_cells<std::uint8_t>(request, "layer.bin");
      check(tw_map_add_layer(map_.get(), "layer", open.data(), open.size()));
    }
    const tw_mover mover = mover_for(request.setting);
    planner_ = made(tw_planner_destroy, tw_planner_create, map_.get(), &mover);
    if (index) check(tw_planner_use_index(planner_.get(), index.get()));
  }

  Work work(const Request& request) {
    const std::string& action = request.action;
    const double amount = request.amount;
    cells_.assign(request.queries.size(), {});
    queries_.clear();
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      for (const Cell cell : request.queries[at]) cells_[at].push_back({cell.x, cell.y});
      queries_.push_back(query_for(request, cells_[at]));
    }

    if (action == "one_call") {
      return [this](std::size_t at) {
        check(tw_find_path_in_costs(&array_, nullptr, &queries_[at], &path_));
        return path_.cost;
      };
    }
    if (action == "field") {
      return [this](std::size_t at) {
        const tw_seed seed{cells_[at][0], 0};
        const auto field = made(tw_field_destroy, tw_planner_field_from, planner_.get(), &seed, 1U);
        return tw_field_value(field.get(), cells_[at][1]);
      };
    }
    if (action == "range") {
      return [this, amount, reached = std::vector<tw_reach>(10'000)](std::size_t at) mutable {
        const auto range = made(tw_range_destroy, tw_planner_range, planner_.get(), cells_[at][0], amount,
                                TW_NO_DIRECTION, nullptr);
        std::size_t count = 0;
        check(tw_range_cells(range.get(), reached.data(), reached.size(), &count));
        return static_cast<double>(count);
      };
    }
    if (action == "paused") {
      return [this, amount](std::size_t at) {
        check(tw_planner_begin(planner_.get(), &queries_[at], nullptr));
        for (bool over = false; !over;)
          check(tw_planner_step(planner_.get(), static_cast<std::uint64_t>(amount), &over));
        check(tw_planner_path(planner_.get(), &path_));
        return path_.cost;
      };
    }
    if (action == "edit") {
      return [this](std::size_t at) {
        const tw_rect cell{cells_[at][2].x, cells_[at][2].y, 1, 1};
        check(tw_map_set_cost(map_.get(), cell, TW_WALL));
        const double cost = find(at);
        check(tw_map_set_cost(map_.get(), cell, array_.costs[(cell.y * array_.width) + cell.x]));
        return cost;
      };
    }
    if (action == "batch") return batch(cells_[0]);
    if (action == "matrix") {
      return [this](std::size_t at) {
        const std::vector<tw_cell>& cells = cells_[at];
        std::vector<double> matrix(cells.size() * cells.size());
        std::size_t count = 0;
        check(tw_planner_cost_matrix(planner_.get(), cells.data(), cells.size(), cells.data(), cells.size(),
                                     nullptr, 0, matrix.data(), matrix.size(), &count));
        return std::reduce(matrix.begin(), matrix.end());
      };
    }
    if (action == "quest") return quest(cells_[0]);
    return [this](std::size_t at) { return find(at); };
  }

 private:
  static tw_mover mover_for(const std::string& setting) {
    tw_mover mover;
    tw_mover_defaults(&mover, sizeof mover);
    if (setting == "four_moves") mover.moves = 4;
    if (setting == "corners") mover.corners = TW_CORNERS_ALWAYS;
    if (setting == "size_2") mover.size = 2;
    if (setting == "turn_cost") mover.turn_cost = 2;
    mover.fewest_turns = setting == "fewest_turns";
    return mover;
  }

  static tw_query query_for(const Request& request, const std::vector<tw_cell>& cells) {
    tw_query query;
    tw_query_defaults(&query, sizeof query);
    query.start = cells[0];
    query.goal = cells[1];
    query.nearest = request.action == "nearest";
    if (request.action == "goals") {
      query.goal_kind = TW_GOAL_ANY_OF;
      query.goals = &cells[1];
      query.goal_count = cells.size() - 1;
    }
    if (request.action == "within") query.most_distance = request.amount;
    if (request.action == "blockers") query.occupied = {&cells[2], cells.size() - 2, nullptr, 0};
    return query;
  }

  double find(std::size_t at) {
    check(tw_planner_find_query(planner_.get(), &queries_[at], &path_));
    return path_.cost;
  }

  Work batch(const std::vector<tw_cell>& cells) {
    std::vector<tw_cell> starts;
    std::vector<tw_cell> goals;
    for (std::size_t at = 0; at < cells.size(); ++at) (at % 2 == 0 ? starts : goals).push_back(cells[at]);
    tw_batch_options options;
    tw_batch_options_defaults(&options, sizeof options);
    options.threads = 1;
    const std::shared_ptr<tw_batch> batch =
        made(tw_batch_destroy, tw_batch_create, map_.get(), nullptr, &options);
    return [this, batch, starts, goals](std::size_t) {
      check(tw_batch_find(batch.get(), starts.data(), goals.data(), starts.size()));
      double sum = 0;
      for (std::size_t at = 0; at < starts.size(); ++at) {
        check(tw_batch_path(batch.get(), at, &path_));
        sum += path_.cost;
      }
      return sum;
    };
  }

  Work quest(const std::vector<tw_cell>& cells) const {
    const std::shared_ptr<tw_world> world = made(tw_world_destroy, tw_world_create, nullptr);
    check(tw_world_add_map(world.get(), "map", map_.get(), nullptr));
    const std::shared_ptr<tw_quest> quest = made(tw_quest_destroy, tw_quest_create, tw_place{0, cells[0]});
    for (std::size_t at = 1; at < cells.size(); ++at) {
      const std::string name = std::to_string(at);
      const tw_objective objective{name.c_str(), nullptr, 0, {0, cells[at]}};
      check(tw_quest_add_objective(quest.get(), &objective));
    }
    return [world, quest](std::size_t) {
      return tw_plan_cost(made(tw_plan_destroy, tw_plan_quest, world.get(), quest.get()).get());
    };
  }

  tw_cost_array array_;
  std::vector<tw_cell> room_;
  tw_path path_{};
  std::shared_ptr<tw_map> map_;
  std::shared_ptr<tw_planner> planner_;
  std::vector<std::vector<tw_cell>> cells_;
  std::vector<tw_query> queries_;
};

}  // namespace

void serve_c() {
  serve<CRunner>();
}

}  // namespace tileway::bench
