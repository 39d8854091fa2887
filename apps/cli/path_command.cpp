// tileway path: one cheapest path, drawn or as JSON.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "command.hpp"
#include "flags.hpp"
#include "json_output.hpp"
#include "map_flags.hpp"
#include "path_text.hpp"
#include "picture.hpp"
#include "places.hpp"
#include "prepare.hpp"
#include "progress.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {
namespace {

struct PathFlags {
  MapFlags map;
  MoverFlags mover;
  std::optional<std::string> from;
  std::vector<std::string> to;
  std::vector<std::string> to_tiles;
  std::optional<std::string> facing;
  bool prepare = false;
  bool json = false;
};

/// In a Moving AI map S and G are kinds of ground, not markers.
std::vector<Cell> cells_marked(const io::Grid& grid, std::string_view marker) {
  return grid.format == io::Format::text ? grid.cells_with(marker) : std::vector<Cell>{};
}

Cell start_of(const PathFlags& flags, const io::Grid& grid) {
  if (flags.from) return parse_cell("--from", *flags.from, grid);
  const std::vector<Cell> marked = cells_marked(grid, "S");
  if (marked.size() == 1) return marked.front();
  if (marked.empty()) throw std::runtime_error(grid.source + " marks no start with S; give --from X,Y");
  throw std::runtime_error(fmt::format("{} has an S at both {} and {}; give --from X,Y", grid.source,
                                       cell_text(marked[0], grid), cell_text(marked[1], grid)));
}

std::vector<Cell> goals_of(const PathFlags& flags, const io::Grid& grid) {
  const bool named = !flags.to.empty() || !flags.to_tiles.empty();
  std::vector<Cell> goals = named ? std::vector<Cell>{} : cells_marked(grid, "G");
  if (!named && goals.empty()) {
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

Query query_of(const PathFlags& flags, const io::Grid& grid) {
  Query query{start_of(flags, grid), Goal::any_of(goals_of(flags, grid))};
  if (flags.facing) {
    query.facing = direction_named(*flags.facing);
    if (!query.facing) refuse("--facing", *flags.facing, "use one of U, D, L, R, UL, UR, DL, DR");
  }
  return query;
}

struct Solved {
  io::Grid grid;
  Map map;
  Query query;
  Path path;
};

Solved solve(const PathFlags& flags) {
  const Mover mover = flags.mover.mover();
  Progress progress("Reading the map");
  MapFiles files = flags.map.read();
  progress.now("Setting up");
  const Map map = files.make_map();
  Query query = query_of(flags, files.grid);
  Planner planner = Planner::create(map, mover).value();
  if (const auto index = flags.prepare ? prepare(map, mover, {.threads = 0}, progress) : std::nullopt) {
    planner.use_index(*index).value();
  }
  progress.now("Searching");
  Path path = planner.find(query).value();
  return {std::move(files.grid), map, std::move(query), std::move(path)};
}

Json path_json(const Path& path, const io::Grid& grid) {
  Json document;
  document["status"] = name(path.status);
  document["cost"] = path.found() ? Json(path.cost) : Json();
  document["cells"] = cells_json(path.cells, grid);
  if (grid.pose) document["metres"] = metres_json(path.cells, grid);
  document["moves"] = moves_json(path.moves());
  document["turns"] = path.turns();
  document["waypoints"] = cells_json(path.waypoints(), grid);
  document["expanded"] = path.expanded;
  document["answered_by"] = path.answered_by == AnsweredBy::index ? "index" : "search";
  return document;
}

std::string why_no_path(const Query& query, Status status, const io::Grid& grid) {
  const std::span<const Cell> goals = query.goal.cells();
  if (status == Status::start_blocked)
    return fmt::format("the start {} is blocked", cell_text(query.start, grid));
  if (goals.empty()) return "no cell holds the symbol of --to-tile";
  const std::string goal = goals.size() == 1 ? "the goal " + cell_text(goals.front(), grid) : "every goal";
  if (status == Status::goal_blocked) return goal + " is blocked";
  return fmt::format("{} is cut off from the start {}", goal, cell_text(query.start, grid));
}

void print_picture(const Solved& solved) {
  constexpr int rows_of_text = 7;
  const Path& path = solved.path;
  const io::Grid& grid = solved.grid;
  const std::span<const Cell> goals =
      path.found() ? std::span(path.cells).last(1) : solved.query.goal.cells();
  std::vector<Cell> focus = path.cells;
  if (!path.found()) {
    focus.assign(goals.begin(), goals.end());
    focus.insert(path.status == Status::goal_blocked ? focus.end() : focus.begin(), solved.query.start);
  }

  Picture picture(grid, solved.map, focus, Terminal::of(stdout), rows_of_text);
  picture.mark(path.cells, Ink::path, '*');
  picture.mark(goals, Ink::goal, 'G');
  picture.mark(solved.query.start, Ink::start, 'S');
  fmt::print("{}", picture.text());

  const Rect view = picture.view();
  if (view.width == solved.map.width() && view.height == solved.map.height()) return;
  const bool shows_all = std::ranges::all_of(path.cells, [&](Cell cell) { return view.contains(cell); });
  fmt::print("Cropped to {} - {} of {} x {} cells{}.\n", cell_text({view.x, view.y}, grid),
             cell_text({view.x + view.width - 1, view.y + view.height - 1}, grid), solved.map.width(),
             solved.map.height(), shows_all ? "" : "; the path goes on outside");
}

void print_summary(const Query& query, const Path& path, const io::Grid& grid) {
  if (!path.found()) {
    fmt::print("No path ({}): {}.\n", name(path.status), why_no_path(query, path.status, grid));
    return;
  }
  const std::vector<Direction> moves = path.moves();
  fmt::print("Cost {} from {} to {}: {}, {}, {} expanded.\n", cost_text(path.cost),
             cell_text(path.cells.front(), grid), cell_text(path.cells.back(), grid),
             counted(moves.size(), "move"), counted(path.turns(), "turn"), counted(path.expanded, "node"));
  if (!moves.empty()) fmt::print("Moves: {}\n", moves_text(moves));
}

Exit run_path(const PathFlags& flags) {
  const Solved solved = solve(flags);
  if (flags.json) {
    print_json(path_json(solved.path, solved.grid));
  } else {
    print_picture(solved);
    print_summary(solved.query, solved.path, solved.grid);
  }
  return solved.path.found() ? Exit::success : Exit::no_answer;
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
      "  tileway path cave.txt --cost '$=1' --from 4,2 --to-tile '$' --layer fog.txt --json\n",
      {{"Options",
        {flags->map.file(),
         {"--from", &flags->from, "PLACE", "The start: X,Y or a name (default: the cell marked S)"},
         {"--to", &flags->to, "PLACE", "A goal; of several, the cheapest wins (default: each G)"},
         {"--to-tile", &flags->to_tiles, "SYMBOL", "Every cell with this symbol is a goal; may repeat"},
         {"--facing", &flags->facing, "DIR", "The direction at the start: U D L R UL UR DL DR"},
         {"--prepare", &flags->prepare, "", "Build an index first, and let it answer"},
         {"--json", &flags->json, "", "Print JSON instead of a picture"}}},
       flags->map.options(),
       flags->mover.options()},
      [flags] { return run_path(*flags); },
  };
}

}  // namespace tileway::cli
