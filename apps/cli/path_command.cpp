// tileway path: one cheapest path, drawn or as JSON.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "command.hpp"
#include "image_flags.hpp"
#include "json_output.hpp"
#include "near_path.hpp"
#include "path_text.hpp"
#include "picture.hpp"
#include "places.hpp"
#include "prepare.hpp"
#include "replay.hpp"
#include "replay_page.hpp"
#include "setting.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {
namespace {

struct PathFlags {
  SettingFlags setting;
  StartFlags start;
  ImageFlags images;
  std::vector<std::string> to;
  std::vector<std::string> to_tiles;
  std::optional<std::string> within;
  std::optional<std::string> at_least;
  std::optional<std::string> next_to;
  std::optional<std::string> cost_limit;
  std::optional<std::string> html;
  bool nearest = false;
  bool escape = false;
  bool smooth = false;
  bool prepare = false;
  bool json = false;

  [[nodiscard]] bool names_goals() const { return !to.empty() || !to_tiles.empty(); }
  [[nodiscard]] bool wants_only_json() const {
    return json && !smooth && !prepare && !html && !images.wanted();
  }
};

std::vector<Cell> targets_of(const PathFlags& flags, const io::Grid& grid) {
  std::vector<Cell> goals = flags.names_goals() ? std::vector<Cell>{} : cells_marked(grid, "G");
  if (!flags.names_goals() && goals.empty()) {
    throw std::runtime_error(grid.source + " marks no goal with G; give --to X,Y or --to-tile SYMBOL");
  }
  for (const std::string& place : flags.to) {
    const std::vector<Cell> cells = parse_cells("--to", place, grid);
    goals.insert(goals.end(), cells.begin(), cells.end());
  }
  for (const std::string& symbol : flags.to_tiles) {
    const std::vector<Cell> tiles = grid.cells_with(symbol);
    goals.insert(goals.end(), tiles.begin(), tiles.end());
  }
  return goals;
}

Goal goal_of(const PathFlags& flags, const io::Grid& grid) {
  if (flags.at_least && !flags.within) refuse("--at-least", *flags.at_least, "a ring needs --within R too");
  if (flags.next_to) {
    if (flags.names_goals() || flags.within) {
      refuse("--next-to", *flags.next_to, "this is the whole goal; leave out --to, --to-tile and --within");
    }
    return Goal::next_to(parse_area("--next-to", *flags.next_to, grid));
  }
  return Goal::any_of(targets_of(flags, grid))
      .within(parse_length("--within", flags.within.value_or("0"), grid),
              parse_length("--at-least", flags.at_least.value_or("0"), grid));
}

Query query_of(const PathFlags& flags, const io::Grid& grid) {
  return {.start = flags.start.cell(grid),
          .goal = goal_of(flags, grid),
          .facing = flags.start.facing(),
          .occupied = flags.start.occupied(grid),
          .cost_limit = flags.cost_limit ? parse_number("--cost-limit", *flags.cost_limit) : wall,
          .nearest = flags.nearest,
          .escape = flags.escape};
}

/// From the first open cell on, as the way out of a wall has no lines of sight.
Polyline smoothed(Planner& planner, const Query& query, std::span<const Cell> cells) {
  while (planner.first_obstacle(cells.first(1), query.occupied.blockers).value() && cells.size() > 1) {
    cells = cells.subspan(1);
  }
  return planner.smooth(cells, query.occupied.blockers).value();
}

struct Solved {
  Setting setting;
  Query query;
  Path path;
  std::optional<Polyline> line;
};

std::optional<Path> solve_without_map(const PathFlags& flags, const Sources& sources) {
  if (!flags.wants_only_json() || !flags.setting.has_only_costs(sources)) return std::nullopt;
  const io::Grid& grid = sources.files.grid;
  const std::vector<double> costs = io::symbol_costs(grid, sources.files.legend).value();
  return find_near_path(grid, costs, query_of(flags, grid), sources.mover);
}

Solved solve(const PathFlags& flags, Sources sources, Progress& progress) {
  Setting setting = flags.setting.set_up(std::move(sources), progress);
  Query query = query_of(flags, setting.grid);
  Planner planner = Planner::create(setting.map, setting.mover).value();
  if (flags.prepare) {
    prepare(planner, setting.grid, setting.map, setting.mover, 0, progress);
  } else {
    use_baked_index(planner, setting.grid);
  }
  progress.now("Searching");
  Path path = planner.find(query).value();
  std::optional<Polyline> line;
  if (flags.smooth && !path.cells.empty()) line = smoothed(planner, query, path.cells);
  return {std::move(setting), std::move(query), std::move(path), std::move(line)};
}

Json solved_json(const Solved& solved) {
  const io::Grid& grid = solved.setting.grid;
  Json document = path_json(solved.path, grid);
  if (!solved.line) return document;
  const auto& [waypoints, length, cost] = *solved.line;
  document["smoothed"] = {{"waypoints", cells_json(waypoints, grid)}, {"length", length}, {"cost", cost}};
  if (grid.pose) document["smoothed"]["metres"] = metres_json(waypoints, grid);
  return document;
}

std::string why_no_path(const Query& query, Status status, const io::Grid& grid) {
  const std::span<const Cell> goals = query.goal.cells();
  const std::string start = cell_text(query.start, grid);
  if (status == Status::start_blocked) return fmt::format("the start {} is blocked", start);
  if (goals.empty() && !query.goal.area()) return "no cell holds the symbol of --to-tile";
  const bool single = goals.size() == 1 && query.goal.most_distance() == 0;
  const std::string goal = single ? "the goal " + cell_text(goals.front(), grid) : "every goal";
  if (status == Status::goal_blocked) return goal + " is blocked";
  return fmt::format("{} is cut off from the start {}{}", goal, start,
                     query.cost_limit == wall ? "" : ", or past the cost limit");
}

/// The goal that was reached, or else all that were asked for.
std::span<const Cell> goals_shown(const Solved& solved) {
  return solved.path.found() ? std::span(solved.path.cells).last(1) : solved.query.goal.cells();
}

void print_picture(const Solved& solved) {
  constexpr int rows_of_text = 8;
  const auto& [setting, query, path, line] = solved;
  const std::span<const Cell> goals = goals_shown(solved);
  std::vector<Cell> focus = path.cells;
  if (focus.empty()) {
    focus.assign(goals.begin(), goals.end());
    focus.insert(path.status == Status::goal_blocked ? focus.end() : focus.begin(), query.start);
  }

  Picture picture(setting.grid, setting.map, focus, Terminal::of(stdout), rows_of_text);
  picture.mark(query.occupied.blockers, Ink::landmark, 'X');
  picture.mark(path.cells, Ink::path, '*');
  if (line) picture.mark(line->waypoints, Ink::landmark, '+');
  picture.mark(goals, Ink::goal, 'G');
  picture.mark(query.start, Ink::start, 'S');
  fmt::print("{}", picture.text());

  const Rect view = picture.view();
  const std::string note = crop_text(view, setting.grid);
  if (note.empty()) return;
  const bool shows_all = std::ranges::all_of(path.cells, [&](Cell cell) { return view.contains(cell); });
  fmt::print("{}{}.\n", note, shows_all ? "" : "; the path goes on outside");
}

void print_summary(const Solved& solved) {
  const auto& [setting, query, path, line] = solved;
  const io::Grid& grid = setting.grid;
  if (path.cells.empty()) {
    fmt::print("No path ({}): {}.\n", name(path.status), why_no_path(query, path.status, grid));
    return;
  }
  if (!path.found()) fmt::print("No goal can be reached (partial), so this ends at the nearest cell.\n");
  const std::vector<Direction> moves = path.moves();
  fmt::print("Cost {} from {} to {}: {}, {}, {} expanded.\n", cost_text(path.cost),
             cell_text(path.cells.front(), grid), cell_text(path.cells.back(), grid),
             counted(moves.size(), "move"), counted(path.turns(), "turn"), counted(path.expanded, "node"));
  if (!moves.empty()) fmt::print("Moves: {}\n", moves_text(moves, path.layout));
  if (!line) return;
  fmt::print("Smoothed to length {} and cost {}:", cost_text(line->length), cost_text(line->cost));
  for (const Cell cell : line->waypoints) fmt::print(" {}", cell_text(cell, grid));
  fmt::print("\n");
}

io::Drawing path_drawing(const Solved& solved) {
  const auto& [setting, query, path, line] = solved;
  io::Drawing drawing = drawing_of(setting.grid, setting.map);
  drawing.title += fmt::format(": {}", name(path.status));
  if (!path.cells.empty()) {
    drawing.title += ", cost " + cost_text(path.cost);
    drawing.paths = {path.cells};
  }
  if (line) drawing.smoothed = line->waypoints;
  add_explored(drawing, setting.mover, query);
  add_pins(drawing, query.start, query.occupied);
  add_pins(drawing, goals_shown(solved), io::Pin::Kind::goal);
  zoom_in(drawing);
  return drawing;
}

void save_path_replay(const std::string& file, const Solved& solved) {
  constexpr std::size_t most_goals = 1'000;
  const auto& [setting, query, path, line] = solved;
  io::Drawing drawing = drawing_of(setting.grid, setting.map);
  drawing.paths = {path.cells};
  if (line) drawing.smoothed = line->waypoints;
  const std::span<const Cell> goals = query.goal.cells();
  add_pins(drawing, goals.empty() || goals.size() > most_goals ? goals_shown(solved) : goals,
           io::Pin::Kind::goal);
  add_pins(drawing, query.start, query.occupied);
  const std::string summary =
      path.cells.empty() ? "Here " + why_no_path(query, path.status, setting.grid) + "."
                         : fmt::format("The {} expanded {}.",
                                       path.answered_by == AnsweredBy::index ? "index" : "live search",
                                       counted(path.expanded, "node"));
  save_replay(file, path_run(std::move(drawing), setting, query, path, summary));
}

Exit run_path(const PathFlags& flags) {
  std::optional<Progress> progress(std::in_place, "Reading the map");
  Sources sources = flags.setting.read_sources();
  if (const std::optional<Path> path = solve_without_map(flags, sources)) {
    progress.reset();
    print_json(path_json(*path, sources.files.grid));
    return Exit::success;
  }
  const Solved solved = solve(flags, std::move(sources), *progress);
  progress.reset();
  flags.images.spare(solved.setting.grid, flags.html);
  if (flags.images.wanted()) flags.images.save(path_drawing(solved));
  if (flags.html) save_path_replay(*flags.html, solved);
  if (flags.json) {
    print_json(solved_json(solved));
  } else {
    print_picture(solved);
    print_summary(solved);
  }
  return solved.path.cells.empty() ? Exit::no_answer : Exit::success;
}

}  // namespace

Command path_command() {
  const auto flags = std::make_shared<PathFlags>();
  return {
      "path",
      "Find the cheapest path and draw it",
      "  tileway path level.txt --from 1,1 --to 30,12\n"
      "  tileway path examples/maps/valley.txt --cost '~=6' --cost '^=3' --cost '==0.5'\n"
      "  tileway path maze.csv --wall 1 --moves 4 --from 0,0 --to 9,9 --fewest-turns\n"
      "  tileway path cave.txt --cost '$=1' --from 4,2 --to-tile '$' --layer fog.txt --json\n"
      "  tileway path level.txt --size 2 --to 30,12 --within 5 --block 12,7 --nearest --smooth\n",
      flags->setting.around(
          {{"Options",
            {{"--smooth", &flags->smooth, "", "Also pull the path straight, into waypoints at any angle"},
             {"--prepare", &flags->prepare, "", "Build an index first, and let it answer"},
             {"--json", &flags->json, "", "Print JSON instead of a picture"}}},
           flags->start.options(),
           {"Goal",
            {{"--to", &flags->to, "PLACE", "A goal; of several, the cheapest wins (default: each G)"},
             {"--to-tile", &flags->to_tiles, "SYMBOL", "Every cell with this symbol is a goal; may repeat"},
             {"--within", &flags->within, "R", "Stop anywhere at most R from a goal"},
             {"--at-least", &flags->at_least, "R", "With --within, a ring: no nearer than R"},
             {"--next-to", &flags->next_to, "AREA", "Stop one step from a cell or X,Y,W,H"},
             {"--cost-limit", &flags->cost_limit, "COST", "Dearer paths do not count"},
             {"--nearest", &flags->nearest, "", "If no goal can be reached, get as near as possible"},
             {"--escape", &flags->escape, "", "From a blocked start, walk out of the wall first"}}},
           flags->images.options(flags->html)}),
      [flags] { return run_path(*flags); },
  };
}

}  // namespace tileway::cli
