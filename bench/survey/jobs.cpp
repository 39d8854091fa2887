// The survey's maps and jobs, each with its baseline's time and answer.
#include <filesystem>
#include <map>

#include "land_files.hpp"
#include "lots.hpp"
#include "survey.hpp"
#include "textbook_jobs.hpp"

namespace tileway::bench {
namespace {

/// An open cell that walls cut off from the rest.
constexpr Cell island{0, 0};

Land land_of(const std::string& kind, int side) {
  const std::map<std::string, Land (*)(int)> kinds = {
      {"caves", caves}, {"scattered_trees", scattered_trees}, {"spiral", spiral},
      {"hills", hills}, {"one_dear_cell", one_dear_cell},     {"tiny_regions", tiny_regions}};
  Land land = kinds.at(kind)(side);
  land.at(0, 1) = land.at(1, 0) = land.at(1, 1) = wall;
  land.at(island.x, island.y) = 1;
  return land;
}

class Jobs {
 public:
  Jobs(std::string folder, Land land, std::span<const std::string> wanted)
      : folder_(std::move(folder)), land_(std::move(land)), wanted_(wanted) {}

  void make() {
    const int side = land_.width;
    const Map map = land_.map();
    write_file(folder_ + "/costs.bin", land_.costs);
    write_text(folder_, land_);

    Lots lots(land_, Planner::create(map).value());
    const std::vector<Cells> near = lots.pairs(100, 10);
    const std::vector<Cells> far = lots.pairs(side > 1000 ? 1 : 10, side);
    const Timing near_baseline = add("short", "path", near);
    const Timing far_baseline = add("long", "path", far);
    add("impossible", "path", {{far[0][0], island}});
    add("one_call/short", "one_call", {near[0]});
    add("one_call/long", "one_call", {far[0]});
    add("field", "field", {far[0]});
    add("range", "range", {near.begin(), near.begin() + 10}, 20.25);
    add("nearest", "nearest", {{lots.near_corner(std::min(side, 200)), island}});

    // These suit every setting. A wide unit fits no door of the spiral, so they take no long way round.
    Lots roomy(land_, Planner::create(map, {.size = 2}).value());
    lengths_ = {{"/short", roomy.pairs(100, 10)}, {"/mid", roomy.pairs(3, std::min(side, 200))}};
    add_query_options(roomy);
    add_settings();

    if ((wants("index/short") || wants("index/long")) && write_index(folder_, map)) {
      use("index");
      add("index/short", "path", near, 0, near_baseline);
      add("index/long", "path", far, 0, far_baseline);
    }
  }

 private:
  void add_query_options(Lots& lots) {
    for (const auto& [length, pairs] : lengths_) {
      add("goals" + length, "goals", lots.with_more_goals(pairs, 17, length == "/short" ? 5 : 50));
      add("within" + length, "within", pairs, 3);
      add("blockers" + length, "blockers", lots.with_obstacles(pairs, 7));
      add("paused" + length, "paused", pairs, 100);
    }
    const std::vector<Cells>& near = lengths_[0].second;
    Cells all;
    for (const Cells& pair : near) all.insert(all.end(), pair.begin(), pair.end());
    add("batch", "batch", {all});
    const std::vector<Cells> places = lots.with_more_goals(lots.pairs(1, 50), 7, 50);
    add("matrix", "matrix", places);
    add("quest", "quest", places);
    add("edit", "edit", lots.with_obstacles(near, 0));
  }

  void add_settings() {
    open_.resize(land_.costs.size());
    for (std::size_t at = 0; at < open_.size(); ++at)
      open_[at] = white_noise(static_cast<int>(at), -1) >= 0.01;
    for (const auto& [length, pairs] : lengths_) {
      for (const Cells& pair : pairs) {
        for (const Cell cell : pair) open_[(cell.y * land_.width) + cell.x] = 1;
      }
    }
    write_file(folder_ + "/layer.bin", open_);
    for (const std::string setting :
         {"four_moves", "corners", "size_2", "turn_cost", "fewest_turns", "hexes", "layer"}) {
      use(setting);
      for (const auto& [length, pairs] : lengths_) add(setting + length, "path", pairs);
    }
  }

  void use(const std::string& setting) {
    setting_ = setting;
    baseline_.reset();
  }

  [[nodiscard]] bool wants(const std::string& name) const {
    return wanted_.empty() || std::ranges::any_of(wanted_, [&](const std::string& wanted) {
             return name == wanted || name.starts_with(wanted + '/');
           });
  }

  /// `known` is the baseline of the same queries, if that has been timed.
  Timing add(const std::string& name, const std::string& action, std::vector<Cells> queries,
             double amount = 0, Timing known = {}) {
    if (!wants(name)) return {};
    const Request request{folder_, land_.width, setting_, action, amount, std::move(queries)};
    const Timing timing = std::isfinite(known.seconds) ? known : time_baseline(request);
    std::printf("%s\t%.17g\t%.17g\t%s\n", name.c_str(), timing.seconds, timing.answer,
                request.line().c_str());
    return timing;
  }

  Timing time_baseline(const Request& request) {
    if (!baseline_) {
      const Turns turns{.cost = setting_ == "turn_cost" ? 2.0 : 0.0, .fewest = setting_ == "fewest_turns"};
      baseline_.emplace(land_.width, settled_costs(), turns);
    }
    const auto time = [&](bool by_pairs) {
      return time_queries(
          request, [&, answer = textbook_job(request, *baseline_, land_.costs, by_pairs)](std::size_t at) {
            const double cost = answer(request.queries[at]);
            return cost == wall ? 0 : cost;  // as Path::cost is without a path
          });
    };
    // Which way of filling a matrix is faster depends on the map.
    if (request.action != "matrix" && request.action != "quest") return time(true);
    return std::ranges::min(time(true), time(false), {}, &Timing::seconds);
  }

  /// What each position costs the setting's unit. The baseline is given this for nothing.
  std::vector<double> settled_costs() {
    const int side = land_.width;
    if (setting_ == "layer") {
      return make_land(side, [&](int x, int y) { return open_[(y * side) + x] ? land_.at(x, y) : wall; })
          .costs;
    }
    if (setting_ != "size_2") return land_.costs;
    const auto dearest = [&](int x, int y) {
      if (std::max(x, y) == side - 1) return wall;
      return std::max({land_.at(x, y), land_.at(x + 1, y), land_.at(x, y + 1), land_.at(x + 1, y + 1)});
    };
    return make_land(side, dearest).costs;
  }

  std::string folder_;
  Land land_;
  std::span<const std::string> wanted_;
  std::vector<std::pair<std::string, std::vector<Cells>>> lengths_;
  std::vector<std::uint8_t> open_;  // the layer
  std::string setting_ = "plain";
  std::optional<Baseline> baseline_;
};

}  // namespace

void make_jobs(const std::string& folder, const std::string& kind, int side,
               std::span<const std::string> wanted) {
  std::filesystem::create_directories(folder);
  Jobs(folder, land_of(kind, side), wanted).make();
}

}  // namespace tileway::bench
