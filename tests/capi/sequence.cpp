#include "capi/sequence.hpp"

#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>

#include "engine/model.hpp"
#include "support/c_handles.hpp"

namespace tileway::test {
namespace {

void require(bool condition, const std::string& what) {
  if (!condition) throw std::logic_error(what);
}
void require_ok(tw_error error) {
  require(error == TW_OK, tw_error_message());
}
void require_cost(double cost, double optimum, const char* what) {
  require(cost == optimum || std::abs(cost - optimum) <= 1e-6 * std::min(cost, optimum),
          std::string(what) + " costs " + std::to_string(cost) + ", not " + std::to_string(optimum));
}

tw_cell c_cell(Cell cell) {
  return {cell.x, cell.y};
}

/// What a map should hold. It lives as long as anything that was made from the map.
struct Truth {
  Model ground;
  Model layer;  // `wall` where it blocks
  bool layer_enabled = true;

  [[nodiscard]] Model seen() const {
    Model model = ground;
    for (std::size_t i = 0; layer_enabled && i < model.costs.size(); ++i) model.costs[i] += layer.costs[i];
    return model;
  }
};

/// A planner, which may outlive the handle of its map.
struct Agent {
  std::shared_ptr<const Truth> truth;
  Mover mover;
  tw_mover options = defaults(tw_mover_defaults);
  CPlanner planner;
  CWorld world;
  std::optional<Query> paused;

  [[nodiscard]] bool pays_for_turns() const {
    return mover.turns.cost > 0 || mover.turns.straight_factor < 1;
  }
  [[nodiscard]] double optimum(Cell from, Cell to) const {
    const Model model = truth->seen();
    if (model.cost(from) == wall) return wall;
    return model.flood(mover, from)[(static_cast<std::size_t>(to.y) * model.width) + to.x].cost;
  }
};

class Sequence {
 public:
  explicit Sequence(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  int play() {
    constexpr std::array edits = {&Sequence::paint,
                                  &Sequence::paint,
                                  &Sequence::paint,
                                  &Sequence::edit_layer,
                                  &Sequence::edit_wrongly,
                                  &Sequence::save_and_load,
                                  &Sequence::replace_or_drop_map};
    constexpr std::array uses = {&Sequence::find,  &Sequence::find,      &Sequence::begin, &Sequence::step,
                                 &Sequence::step,  &Sequence::use_index, &Sequence::range, &Sequence::field,
                                 &Sequence::batch, &Sequence::route};
    make_map();
    for (int calls = 0; !bytes_.empty() && calls < 200; ++calls) {
      const std::size_t choice = below(edits.size() + uses.size() + 1);
      Agent& agent = agents_[below(agents_.size())];
      if (map_ == nullptr && (choice < edits.size() || agent.planner == nullptr)) make_map();
      if (choice < edits.size()) {
        (this->*edits[choice])();
      } else if (choice == edits.size() + uses.size()) {
        agent = {};
      } else {
        if (agent.planner == nullptr) make_agent(agent);
        (this->*uses[choice - edits.size()])(agent);
      }
    }
    return checked_;
  }

 private:
  int below(std::size_t count) {
    if (bytes_.empty()) return 0;
    const std::size_t byte = bytes_.front();
    bytes_ = bytes_.subspan(1);
    return static_cast<int>(byte % count);
  }
  template <class T>
  T pick(std::initializer_list<T> items) {
    return items.begin()[below(items.size())];
  }
  Cell any_cell(const Truth& truth) { return {below(truth.ground.width), below(truth.ground.height)}; }
  Rect any_rect() {
    const Cell at = any_cell(*truth_);
    return {at.x, at.y, std::min(pick({1, 1, 2, 5, 99}), truth_->ground.width - at.x),
            std::min(pick({1, 1, 2, 5, 99}), truth_->ground.height - at.y)};
  }

  void make_map() {
    const int side = 1 + below(70);  // past the 64 cells of a word
    const Cell size =
        pick<Cell>({{side, 1 + below(6)}, {1 + below(6), side}, {1 + (side / 4), 1 + below(18)}});
    const Model clear{size.x, size.y, std::vector<double>(static_cast<std::size_t>(size.x) * size.y, 0)};
    truth_ = std::make_shared<Truth>(Truth{clear, clear});
    weighted_ = below(2) == 0;
    Random scatter(below(256));
    const int density = pick({0, 5, 20, 35});
    for (double& cost : truth_->ground.costs) cost = scatter.percent(density) ? wall : 1;
    const std::vector<double>& costs = truth_->ground.costs;
    require_ok(tw_map_from_costs(size.x, size.y, costs.data(), costs.size(), TW_ZERO_IS_FREE, TW_SQUARE,
                                 map_.out()));
    require_ok(tw_map_add_layer(map_, "doors", nullptr, 0));
  }

  void make_agent(Agent& agent) {
    Mover& mover = agent.mover;
    mover.moves = pick({Moves::eight, Moves::eight, Moves::four});
    mover.corners = pick({Corners::never, Corners::one, Corners::always});
    mover.diagonal = pick({mover.diagonal, mover.diagonal, 1.0, 1.4, 2.0});
    mover.turns = pick<Turns>({{}, {}, {}, {}, {.fewest = true}, {.cost = 2}, {.straight_factor = 0.5}});
    agent.options.moves = static_cast<int>(mover.moves);
    agent.options.corners = static_cast<int>(mover.corners);
    agent.options.diagonal = mover.diagonal;
    agent.options.turn_cost = mover.turns.cost;
    agent.options.straight_factor = mover.turns.straight_factor;
    agent.options.fewest_turns = mover.turns.fewest;
    agent.truth = truth_;
    require_ok(tw_planner_create(map_, &agent.options, agent.planner.out()));
    if (agent.pays_for_turns()) return;
    require_ok(tw_world_create(&agent.options, agent.world.out()));
    require_ok(tw_world_add_map(agent.world, "only", map_, nullptr));
  }

  void paint() {
    const Rect area = any_rect();
    const double cost = weighted_ ? pick({wall, wall, 1.0, 1.0, 2.0, 7.0, 0.25, 0.0}) : pick({wall, 1.0});
    truth_->ground.paint(area, cost);
    require_ok(tw_map_set_cost(map_, {area.x, area.y, area.width, area.height}, cost));
  }

  void edit_layer() {
    const Rect area = any_rect();
    const bool open = below(2) == 0;
    truth_->layer.paint(area, open ? 0 : wall);
    truth_->layer_enabled = below(4) != 0;
    require_ok(tw_map_edit_layer(map_, "doors", {area.x, area.y, area.width, area.height}, open));
    require_ok(tw_map_enable_layer(map_, "doors", truth_->layer_enabled));
  }

  void edit_wrongly() {
    const int far = pick({-1, 71, INT32_MAX, INT32_MIN});
    const auto off = pick<tw_rect>({{far, 0, 1, 1}, {0, far, 1, 1}, {0, 0, far, 1}, {1, 1, far, far}});
    require(tw_map_set_cost(map_, off, wall) != TW_OK &&
                tw_map_edit_layer(map_, "doors", off, false) != TW_OK &&
                tw_map_set_cost(map_, {0, 0, 1, 1}, pick<double>({-1, NAN})) != TW_OK,
            "a wrong edit was taken");
    require(list_of(tw_map_costs, map_) == truth_->seen().costs, "the map's costs differ");
  }

  // Planners stay on the old map, which no longer changes.
  void save_and_load() {
    CBaked baked;
    CBytes file;
    require_ok(tw_baked_create(map_, baked.out()));
    require_ok(tw_bake(baked, file.out()));
    require(
        tw_baked_load(tw_bytes_data(file), tw_bytes_size(file) - 1 - below(16), baked.out()) == TW_BAD_FILE,
        "a truncated file was taken");
    require_ok(tw_baked_load(tw_bytes_data(file), tw_bytes_size(file), baked.out()));
    if (below(4) != 0) return;
    require_ok(tw_baked_map(baked, map_.out()));
    truth_ = std::make_shared<Truth>(*truth_);
  }

  void replace_or_drop_map() {
    if (below(4) == 0) map_ = {};
  }

  Query any_query(const Agent& agent) {
    Query query{any_cell(*agent.truth)};
    std::vector<Cell> goals(pick({1, 1, 1, 3}));
    for (Cell& goal : goals) goal = any_cell(*agent.truth);
    query.goal = Goal::any_of(goals);
    return query;
  }
  static tw_query c_query(const Query& query) {
    tw_query asked = defaults(tw_query_defaults);
    asked.start = c_cell(query.start);
    asked.goal_kind = TW_GOAL_ANY_OF;
    asked.goals = reinterpret_cast<const tw_cell*>(query.goal.cells().data());
    asked.goal_count = query.goal.cells().size();
    return asked;
  }
  void check(const Agent& agent, const Query& query, const tw_path& found) {
    Path path;
    path.status = static_cast<Status>(found.status);
    path.cost = found.cost;
    for (const auto [x, y] : std::span(found.cells, found.count)) path.cells.push_back({x, y});
    const testing::AssertionResult right = agent.truth->seen().accepts(agent.mover, query, path);
    require(right, right.message());
    ++checked_;
  }

  void find(Agent& agent) {
    const Query query = any_query(agent);
    const tw_query asked = c_query(query);
    CPath small(1 + below(8));
    const tw_error error = tw_planner_find_query(agent.planner, &asked, &small);
    require(error == (small.count > small.capacity ? TW_BUFFER_TOO_SMALL : TW_OK), tw_error_message());
    require_ok(tw_planner_last_path(agent.planner, &path_));
    check(agent, query, path_);
  }

  void begin(Agent& agent) {
    const tw_query asked = c_query(agent.paused.emplace(any_query(agent)));
    const tw_watch watch{sizeof watch, below(2) == 0, below(4) == 0};
    require_ok(tw_planner_begin(agent.planner, &asked, &watch));
  }

  void step(Agent& agent) {
    if (!agent.paused) begin(agent);
    bool over = false;
    require_ok(tw_planner_step(agent.planner, pick({0, 1, 3, 20, 5000}), &over));
    if (!over) return;
    require_ok(tw_planner_path(agent.planner, &path_));
    check(agent, *std::exchange(agent.paused, std::nullopt), path_);
  }

  // The index may be of another map than the planner's, which must then go on without it.
  void use_index(Agent& agent) {
    if (map_ == nullptr) return tw_planner_drop_index(agent.planner);
    CIndex index;
    const tw_error error = tw_index_build(map_, &agent.options, nullptr, index.out());
    require((error == TW_OK) == (agent.mover.turns == Turns{}), "an index and turn options");
    if (error == TW_OK) require_ok(tw_planner_use_index(agent.planner, index));
  }

  void range(Agent& agent) {
    const Cell start = any_cell(*agent.truth);
    const Cell cell = any_cell(*agent.truth);
    const double budget = below(30) + 0.123;
    CRange range;
    require_ok(tw_planner_range(agent.planner, c_cell(start), budget, TW_NO_DIRECTION, nullptr, range.out()));
    const double optimum = agent.optimum(start, cell);
    require_cost(tw_range_cost(range, c_cell(cell)), optimum <= budget ? optimum : wall, "a cell in range");
    ++checked_;
  }

  void field(Agent& agent) {
    if (agent.pays_for_turns()) return;
    const Cell from = any_cell(*agent.truth);
    const Cell to = any_cell(*agent.truth);
    const tw_seed seed{c_cell(to), 0};
    CField field;
    require_ok(tw_planner_field_toward(agent.planner, &seed, 1, field.out()));
    require_cost(tw_field_value(field, c_cell(from)), agent.optimum(from, to), "a cell of a field");
    ++checked_;
  }

  void batch(Agent& agent) {
    if (map_ == nullptr || agent.truth != truth_) return;
    const std::array queries = {any_query(agent), any_query(agent)};
    const std::array asked = {c_query(queries[0]), c_query(queries[1])};
    tw_batch_options options = defaults(tw_batch_options_defaults);
    options.threads = 1;
    CBatch batch;
    require_ok(tw_batch_create(map_, &agent.options, &options, batch.out()));
    require_ok(tw_batch_find_queries(batch, asked.data(), asked.size()));
    for (std::size_t i = 0; i < asked.size(); ++i) {
      require_ok(tw_batch_path(batch, i, &path_));
      check(agent, queries[i], path_);
    }
  }

  void route(Agent& agent) {
    if (agent.world == nullptr) return;
    const Cell from = any_cell(*agent.truth);
    const Cell to = any_cell(*agent.truth);
    CRoute route;
    require_ok(tw_world_route(agent.world, {0, c_cell(from)}, {0, c_cell(to)}, route.out()));
    require_cost(tw_route_status(route) == TW_FOUND ? tw_route_cost(route) : wall, agent.optimum(from, to),
                 "a route");
    ++checked_;
  }

  std::span<const std::uint8_t> bytes_;
  std::shared_ptr<Truth> truth_;
  bool weighted_ = false;
  CMap map_;
  std::array<Agent, 2> agents_;
  CPath path_;
  int checked_ = 0;
};

}  // namespace

int play_sequence(std::span<const std::uint8_t> bytes) {
  return Sequence(bytes).play();
}

}  // namespace tileway::test
