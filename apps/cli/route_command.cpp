// tileway route: a cheapest way across the levels of an LDtk project.
#include <fmt/format.h>

#include <memory>
#include <stdexcept>

#include "command.hpp"
#include "flags.hpp"
#include "json_output.hpp"
#include "map_flags.hpp"
#include "path_text.hpp"
#include "places.hpp"
#include "progress.hpp"
#include "quest_scene.hpp"
#include "tileway/io/places.hpp"
#include "tileway/io/world_file.hpp"

namespace tileway::cli {
namespace {

struct RouteFlags {
  MapFlags map;
  MoverFlags mover;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::vector<std::string> portal_entities;
  bool json = false;
};

/// "LEVEL:PLACE", or a name that only one level has.
Place parse_place(std::string_view flag, const std::optional<std::string>& value,
                  const std::vector<io::Grid>& grids) {
  if (!value) refuse(flag, "is missing", "give LEVEL:X,Y, LEVEL:NAME or NAME");
  const std::size_t colon = value->find(':');
  std::vector<Place> found;
  for (int map = 0; map < std::ssize(grids); ++map) {
    const io::Grid& grid = grids[map];
    if (colon == std::string::npos) {
      const auto cells = io::find_cells(grid, *value);
      for (const Cell cell : cells ? *cells : std::vector<Cell>{}) found.push_back({map, cell});
    } else if (("/" + grid.level).ends_with("/" + value->substr(0, colon))) {
      found.push_back({map, parse_cell(flag, value->substr(colon + 1), grid)});
    }
  }
  if (found.empty())
    refuse(flag, *value, "there is no such place; `tileway info` lists the levels and objects");
  if (found.size() == 1) return found.front();
  const io::Grid& grid = grids[found.front().map];
  refuse(flag, *value,
         fmt::format("this names {} places; give one, such as {}:{}", found.size(), grid.level,
                     cell_text(found.front().cell, grid)));
}

Json route_json(const Route& route, const std::vector<Stretch>& stretches,
                const std::vector<io::Grid>& grids) {
  Json document = json_document();
  document["status"] = name(route.status);
  document["cost"] = route.found() ? Json(route.cost) : Json();
  Json& list = document["stretches"] = Json::array();
  for (const Stretch& stretch : stretches) {
    const io::Grid& grid = grids[stretch.map];
    list.push_back({{"level", grid.level}, {"cells", cells_json(stretch.cells, grid)}});
  }
  return document;
}

io::WorldFile read_world(const RouteFlags& flags) {
  const Progress progress("Reading the levels");
  auto [legend, options] = flags.map.rules();
  options.portal_entities.insert(options.portal_entities.end(), flags.portal_entities.begin(),
                                 flags.portal_entities.end());
  return io::read_world(flags.map.file_name(), legend, options, flags.mover.mover()).value();
}

Exit run_route(const RouteFlags& flags) {
  if (flags.map.has_layers()) throw std::runtime_error("--layer fits one map and no world; use --wall-layer");
  const auto [world, grids] = read_world(flags);
  const Place from = parse_place("--from", flags.from, grids);
  const Route route = world.route(from, parse_place("--to", flags.to, grids)).value();
  const std::vector<Stretch> stretches =
      route.found() ? stretches_of(from, route.moves) : std::vector<Stretch>{};
  if (flags.json) {
    print_json(route_json(route, stretches, grids));
  } else if (!route.found()) {
    fmt::print("No route ({}).\n", name(route.status));
  } else {
    for (const Stretch& stretch : stretches) {
      const io::Grid& grid = grids[stretch.map];
      fmt::print("{} from {} to {}: {}\n", printable(grid.level), cell_text(stretch.cells.front(), grid),
                 cell_text(stretch.cells.back(), grid),
                 stretch.steps.empty() ? "no steps" : moves_text(stretch.steps, grid.layout));
    }
    fmt::print("Cost {} in {}.\n", cost_text(route.cost), counted(route.moves.size(), "move"));
  }
  return route.found() ? Exit::success : Exit::no_answer;
}

}  // namespace

Command route_command() {
  const auto flags = std::make_shared<RouteFlags>();
  return {
      "route",
      "Find the cheapest way across an LDtk project's levels",
      "  tileway route game.ldtk --wall walls --from Player --to Cellar:Chest\n",
      {{"Options",
        {flags->map.file(),
         {"--from", &flags->from, "[LEVEL:]PLACE", "The start: X,Y or an entity's name"},
         {"--to", &flags->to, "[LEVEL:]PLACE", "The goal"},
         {"--portal-entity", &flags->portal_entities, "NAME",
          "Only these entities' references are portals (default: any into another level)"},
         {"--json", &flags->json, "", "Print JSON"}}},
       flags->map.options(),
       flags->mover.options()},
      [flags] { return run_route(*flags); },
  };
}

}  // namespace tileway::cli
