// The survey's jobs through C++.
#include <memory>
#include <numeric>

#include "survey.hpp"
#include "tileway/tileway.hpp"

namespace tileway::bench {
namespace {

class CppRunner {
 public:
  CppRunner(const Request& request, std::span<const double> costs)
      : costs_(costs),
        level_(level_for(request, costs)),
        planner_(Planner::create(level_.map, mover_for(request.setting)).value()) {
    for (const Index& index : level_.indexes) planner_.use_index(index).value();
  }

  Work work(const Request& request) {
    const std::string& action = request.action;
    const std::vector<Cells>& cells = request.queries;
    const int side = request.side;
    const double amount = request.amount;
    queries_.clear();
    for (const Cells& each : cells) queries_.push_back(query_for(request, each));

    if (action == "one_call") {
      return [this, side](std::size_t at) { return find_path({side, side, costs_}, queries_[at])->cost; };
    }
    if (action == "field") {
      return [this, &cells](std::size_t at) {
        const Seed seed{cells[at][0]};
        return planner_.field_from({&seed, 1})->value(cells[at][1]);
      };
    }
    if (action == "range") {
      return [this, &cells, amount](std::size_t at) {
        return static_cast<double>(planner_.range({cells[at][0], amount})->cells().size());
      };
    }
    if (action == "paused") {
      return [this, amount](std::size_t at) {
        planner_.begin(queries_[at]).value();
        while (!planner_.step(static_cast<std::uint64_t>(amount)).value()) {
        }
        return planner_.path()->cost;
      };
    }
    if (action == "edit") {
      return [this, &cells, side](std::size_t at) {
        const Cell cell = cells[at][2];
        level_.map.set_cost(cell, wall).value();
        const double cost = find(at);
        level_.map.set_cost(cell, costs_[(cell.y * side) + cell.x]).value();
        return cost;
      };
    }
    if (action == "batch") return batch(cells[0]);
    if (action == "matrix") {
      return [this, &cells](std::size_t at) {
        const std::vector<double> matrix = planner_.cost_matrix(cells[at], cells[at]).value();
        return std::reduce(matrix.begin(), matrix.end());
      };
    }
    if (action == "quest") return quest(cells[0]);
    return [this](std::size_t at) { return find(at); };
  }

 private:
  static Baked level_for(const Request& request, std::span<const double> costs) {
    if (request.setting == "index") return load_baked(request.folder + "/index.tileway").value();
    const Layout layout = request.setting == "hexes" ? Layout::hex_odd_rows : Layout::square;
    Map map = Map::from_costs(request.side, request.side, costs, Zero::refuse, layout).value();
    if (request.setting == "layer")
      map.add_layer("layer", read_cells<std::uint8_t>(request, "layer.bin")).value();
    return {map};
  }

  static Mover mover_for(const std::string& setting) {
    if (setting == "four_moves") return {.moves = Moves::four};
    if (setting == "corners") return {.corners = Corners::always};
    if (setting == "size_2") return {.size = 2};
    if (setting == "turn_cost") return {.turns = {.cost = 2}};
    return {.turns = {.fewest = setting == "fewest_turns"}};
  }

  static Query query_for(const Request& request, const Cells& cells) {
    Query query{.start = cells[0], .goal = cells[1], .nearest = request.action == "nearest"};
    if (request.action == "goals") query.goal = Goal::any_of({cells.begin() + 1, cells.end()});
    if (request.action == "within") query.goal = query.goal.within(request.amount);
    if (request.action == "blockers") query.occupied.blockers = {cells.begin() + 2, cells.end()};
    return query;
  }

  double find(std::size_t at) {
    planner_.find(queries_[at], path_).value();
    return path_.cost;
  }

  Work batch(const Cells& cells) {
    queries_.clear();
    for (std::size_t at = 0; at < cells.size(); at += 2) queries_.push_back({cells[at], cells[at + 1]});
    const auto batch = std::make_shared<Batch>(Batch::create(level_.map, {}, {.threads = 1}).value());
    return [this, batch](std::size_t) {
      batch->find(queries_, answers_).value();
      double sum = 0;
      for (const Result<Path>& answer : answers_) sum += answer->cost;
      return sum;
    };
  }

  Work quest(const Cells& cells) const {
    World world = World::create().value();
    world.add_map("map", level_.map).value();
    Quest quest{.start = {0, cells[0]}};
    for (std::size_t at = 1; at < cells.size(); ++at)
      quest.objectives.push_back({std::to_string(at), {0, cells[at]}});
    return [world, quest](std::size_t) { return plan_quest(world, quest)->cost; };
  }

  std::span<const double> costs_;
  Baked level_;
  Planner planner_;
  std::vector<Query> queries_;
  Path path_;
  std::vector<Result<Path>> answers_;
};

}  // namespace

void serve_cpp() {
  serve<CppRunner>();
}

}  // namespace tileway::bench
