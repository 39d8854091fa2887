// tileway reach: every cell within a budget, drawn or as JSON.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "command.hpp"
#include "image_flags.hpp"
#include "json_output.hpp"
#include "path_text.hpp"
#include "picture.hpp"
#include "places.hpp"
#include "setting.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {
namespace {

struct ReachFlags {
  SettingFlags setting;
  StartFlags start;
  ImageFlags images;
  std::optional<std::string> budget;
  std::optional<std::string> to;
  bool json = false;
};

struct Reached {
  Setting setting;
  RangeQuery query;
  Range range;
  std::optional<Path> path{};  // to the cell of --to
};

Reached find_range(const ReachFlags& flags) {
  if (!flags.budget) throw std::runtime_error("give --budget COST, the most that the unit may spend");
  Progress progress("Reading the map");
  Setting setting = flags.setting.read(progress);
  RangeQuery query{flags.start.cell(setting.grid), parse_number("--budget", *flags.budget),
                   flags.start.facing(), flags.start.occupied(setting.grid)};
  progress.now("Searching");
  Range range = Planner::create(setting.map, setting.mover)->range(query).value();
  Reached reached{std::move(setting), std::move(query), std::move(range)};
  if (flags.to) reached.path = reached.range.path_to(parse_cell("--to", *flags.to, reached.setting.grid));
  return reached;
}

Json range_json(const Reached& reached) {
  std::vector<Cell> cells;
  std::vector<double> costs;
  for (const auto& [cell, cost] : reached.range.cells()) {
    cells.push_back(cell);
    costs.push_back(cost);
  }
  Json document = json_document();
  document["status"] = name(cells.empty() ? Status::start_blocked : Status::found);
  document["cells"] = cells_json(cells, reached.setting.grid);
  document["costs"] = costs;
  if (reached.path) document["path"] = path_json(*reached.path, reached.setting.grid);
  return document;
}

void print_range(const Reached& reached) {
  constexpr int rows_of_text = 6;
  const auto& [setting, query, range, path] = reached;
  Picture picture(setting.grid, setting.map, {&query.start, 1}, Terminal::of(stdout), rows_of_text);
  for (const Reach& reach : range.cells()) picture.mark(reach.cell, Ink::opened, 'o');
  picture.mark(query.occupied.blockers, Ink::landmark, 'X');
  if (path) picture.mark(path->cells, Ink::path, '*');
  picture.mark(query.start, Ink::start, 'S');
  fmt::print("{}", picture.text());
  if (const std::string note = crop_text(picture.view(), setting.grid); !note.empty()) {
    fmt::print("{}.\n", note);
  }

  const std::string start = cell_text(query.start, setting.grid);
  if (range.cells().empty()) return fmt::print("No range (start_blocked): the start {} is blocked.\n", start);
  fmt::print("{} within {} of {}.\n", counted(range.cells().size(), "cell"), cost_text(query.budget), start);
  if (!path) return;
  if (!path->found()) return fmt::print("The cell of --to is not among them.\n");
  fmt::print("Cost {} to {}: {}\n", cost_text(path->cost), cell_text(path->cells.back(), setting.grid),
             moves_text(path->moves(), path->layout));
}

io::Drawing range_drawing(const Reached& reached) {
  const auto& [setting, query, range, path] = reached;
  io::Drawing drawing = drawing_of(setting.grid, setting.map);
  drawing.title +=
      fmt::format(": {} within {}", counted(range.cells().size(), "cell"), cost_text(query.budget));
  drawing.range = range;
  if (path && path->found()) drawing.paths = {path->cells};
  add_pins(drawing, query.start, query.occupied);
  zoom_in(drawing);
  return drawing;
}

Exit run_reach(const ReachFlags& flags) {
  const Reached reached = find_range(flags);
  flags.images.spare(reached.setting.grid);
  if (flags.images.wanted()) flags.images.save(range_drawing(reached));
  if (flags.json) {
    print_json(range_json(reached));
  } else {
    print_range(reached);
  }
  const bool answered = reached.path ? reached.path->found() : !reached.range.cells().empty();
  return answered ? Exit::success : Exit::no_answer;
}

}  // namespace

Command reach_command() {
  const auto flags = std::make_shared<ReachFlags>();
  return {
      "reach",
      "Show every cell that a unit can reach within a budget",
      "  tileway reach level.txt --from 5,5 --budget 6\n"
      "  tileway reach battle.txt --layout hex-odd-rows --budget 4 --block 7,3 --no-stop 4,4 --to 6,2\n",
      flags->setting.around({{"Options",
                              {{"--budget", &flags->budget, "COST", "The most that the unit may spend"},
                               {"--to", &flags->to, "PLACE", "Also give the path to this cell of the range"},
                               {"--json", &flags->json, "", "Print JSON instead of a picture"}}},
                             flags->start.options(),
                             flags->images.options()}),
      [flags] { return run_reach(*flags); },
  };
}

}  // namespace tileway::cli
