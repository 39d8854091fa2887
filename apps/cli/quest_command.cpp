// tileway quest: a quest file's plan as an itinerary, an animation or JSON.
#include <fmt/format.h>

#include <map>
#include <memory>
#include <stdexcept>

#include "command.hpp"
#include "flags.hpp"
#include "image_flags.hpp"
#include "json_output.hpp"
#include "map_flags.hpp"
#include "path_text.hpp"
#include "places.hpp"
#include "progress.hpp"
#include "quest_drawing.hpp"
#include "quest_replay.hpp"
#include "quest_scene.hpp"
#include "quest_watch.hpp"
#include "replay_page.hpp"
#include "tileway/io/places.hpp"

namespace tileway::cli {
namespace {

struct QuestFlags {
  std::optional<std::string> file;
  std::optional<std::string> delay;
  std::optional<std::string> html;
  bool watch = false;
  bool json = false;
  ImageFlags images;
};

Json plan_json(const io::QuestFile& file, const Plan& plan) {
  Json legs = Json::array();
  for (const Leg& leg : plan.legs) {
    Json moves = Json::array();
    Json hops = Json::array();
    for (const Move& move : leg.moves) {
      if (move.is_hop()) {
        const Cell cell = io::editor_cell(file.grids[move.to.map], move.to.cell);
        const Json to = Json::array({file.world.map_name(move.to.map).value(), cell.x, cell.y});
        hops.push_back({{"move", moves.size()}, {"to", to}});
      }
      moves.push_back(name(move));
    }
    legs.push_back({{"to", leg.to},
                    {"cost", leg.cost},
                    {"total", leg.total},
                    {"moves", std::move(moves)},
                    {"hops", hops}});
  }
  Json document = json_document();
  document["status"] = name(plan.status);
  document["cost"] = plan.found() ? Json(plan.cost) : Json();
  document["optimal"] = plan.optimal;
  document["order"] = plan.order();
  document["legs"] = std::move(legs);
  document["out_of_reach"] = plan.out_of_reach;
  return document;
}

/// The first few maps visited, with the whole route on each.
void print_maps(const QuestScene& scene, const Quest& quest, const Plan& plan) {
  constexpr std::size_t most_maps = 6;
  std::vector<int> visited;
  std::map<int, std::vector<Cell>> trodden;
  std::vector<Move> moves{{.to = quest.start}};
  for (const Leg& leg : plan.legs) moves.insert(moves.end(), leg.moves.begin(), leg.moves.end());
  for (const Move& move : moves) {
    if (!trodden.contains(move.to.map)) visited.push_back(move.to.map);
    trodden[move.to.map].push_back(move.to.cell);
  }
  for (const int map : std::span(visited).first(std::min(visited.size(), most_maps))) {
    Picture picture = scene.ground(map, trodden[map]);
    picture.mark(trodden[map], Ink::path, '*');
    scene.mark_landmarks(picture, map, {});
    if (map == quest.start.map) picture.mark(quest.start.cell, Ink::start, 'S');
    const Rect view = picture.view();
    fmt::print("{}, {} - {}\n{}\n", scene.map_name(map), cell_text({view.x, view.y}, scene.grid(map)),
               cell_text({view.x + view.width - 1, view.y + view.height - 1}, scene.grid(map)),
               picture.text());
  }
  if (visited.size() > most_maps)
    fmt::print("Not drawn: {}.\n\n", counted(visited.size() - most_maps, "more map"));
}

std::string success_text(const Plan& plan) {
  std::size_t moves = 0;
  for (const Leg& leg : plan.legs) moves += leg.moves.size();
  return fmt::format("Cost {} in {}: {}.", cost_text(plan.cost), counted(moves, "move"),
                     plan.optimal ? "proven the cheapest" : "a good order, not proven the cheapest");
}

void print_itinerary(const QuestScene& scene, Place at, const Plan& plan) {
  fmt::print("Start at {}.\n", scene.place_text(at));
  for (int number = 1; const Leg& leg : plan.legs) {
    const std::vector<Stretch> stretches = stretches_of(at, leg.moves);
    at = stretches.back().end();
    fmt::print("{}. {} at {}: cost {}, total {}\n", number++, printable(leg.to), scene.place_text(at),
               cost_text(leg.cost), cost_text(leg.total));
    for (const Stretch& stretch : stretches) {
      if (!stretch.steps.empty())
        fmt::print("     {}\n", moves_text(stretch.steps, scene.layout(stretch.map)));
      if (stretch.hop == nullptr) continue;
      fmt::print("     portal {} to {}\n", name(*stretch.hop), scene.place_text(stretch.hop->to));
    }
  }
  fmt::print("{}\n", success_text(plan));
}

std::string failure_text(const QuestScene& scene, Place start, const Plan& plan) {
  std::string why = "out of reach: " + names_text(plan.out_of_reach);
  if (plan.status == QuestStatus::start_blocked) why = "the start " + scene.place_text(start) + " is blocked";
  if (plan.status == QuestStatus::undecided) {
    why = "no order was found, though one may exist; the furthest attempt missed " +
          names_text(plan.out_of_reach);
  }
  return fmt::format("No plan ({}); {}.", name(plan.status), why);
}

double delay_of(const QuestFlags& flags) {
  if (flags.watch && flags.json) throw std::runtime_error("--watch and --json exclude each other; give one");
  if (!flags.delay) return 35;
  const double delay = parse_number("--delay", *flags.delay);
  if (!(delay >= 0 && delay <= 10'000)) refuse("--delay", *flags.delay, "give milliseconds from 0 to 10000");
  return delay;
}

std::pair<io::QuestFile, Walk> solve(const std::string& path) {
  Progress progress("Reading the quest");
  io::QuestFile file = io::read_quest(path).value();
  for (io::Grid& grid : file.grids) {
    print_notes(grid);
    grid.other_files.push_back(path);
  }
  progress.now("Planning");
  Result<Walk> walk = Walk::begin(file.world, file.quest);
  if (!walk) throw std::runtime_error(path + ": " + walk.error().message);
  return {std::move(file), std::move(*walk)};
}

Exit run_quest(const QuestFlags& flags) {
  const std::chrono::duration<double, std::milli> frame_time(delay_of(flags));
  const auto [file, walk] = solve(*flags.file);
  const Plan& plan = walk.plan();
  const QuestScene scene(file, 2);
  for (const io::Grid& grid : file.grids) flags.images.spare(grid, flags.html);
  if (flags.images.wanted()) flags.images.save(drawings_of(file, plan));
  if (flags.html) {
    const std::string summary =
        plan.found() ? success_text(plan) : failure_text(scene, file.quest.start, plan);
    save_replay(*flags.html, quest_run(*flags.file, file, walk, summary));
  }
  if (flags.json) {
    print_json(plan_json(file, plan));
  } else if (!plan.found()) {
    fmt::print("{}\n", failure_text(scene, file.quest.start, plan));
  } else {
    if (flags.watch && Terminal::of(stdout).interactive) {
      watch_quest(file, walk, frame_time);
    } else {
      print_maps(scene, file.quest, plan);
    }
    print_itinerary(scene, file.quest.start, plan);
  }
  return plan.found() ? Exit::success : Exit::no_answer;
}

}  // namespace

Command quest_command() {
  const auto flags = std::make_shared<QuestFlags>();
  return {
      "quest",
      "Collect objectives across maps in the best order",
      "  tileway quest examples/adventure/quest.yaml --watch\n"
      "  tileway quest deliveries.yaml --json\n",
      {{"Options",
        {{"FILE", &flags->file, "", "A quest in YAML or JSON"},
         {"--watch", &flags->watch, "", "In a terminal, animate each search and walk"},
         {"--delay", &flags->delay, "MS", "Milliseconds for each frame of --watch (default: 35)"},
         {"--json", &flags->json, "", "Print JSON instead of maps and an itinerary"}}},
       flags->images.options(flags->html)},
      [flags] { return run_quest(*flags); },
  };
}

}  // namespace tileway::cli
