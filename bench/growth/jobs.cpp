#include "growth/jobs.hpp"

#include <memory>
#include <stdexcept>

#include "lands.hpp"
#include "tileway/io.hpp"

namespace tileway::bench {
namespace {

/// Of a square with `scale` times the cells.
int side_at(int scale, int usual = 512) {
  return static_cast<int>(std::lround(usual * std::sqrt(scale)));
}

/// Open cells of the map's largest region, if it has one that most cells are in.
std::vector<Cell> linked_cells(Land& land, int count) {
  std::mt19937 random(1);
  const Planner planner = *Planner::create(land.map());
  const auto linked = [&](Cell cell) {
    int links = 0;
    for (int tries = 0; tries < 32; ++tries) links += *planner.connected(cell, land.any_cell(random)) ? 1 : 0;
    return links > 16;
  };
  std::vector<Cell> cells;
  while (std::ssize(cells) < count) {
    if (const Cell cell = land.any_cell(random); linked(cell)) cells.push_back(cell);
  }
  return cells;
}

std::vector<Query> queries_on(Land& land, int count) {
  const std::vector<Cell> ends = linked_cells(land, 2 * count);
  std::vector<Query> queries;
  for (std::size_t at = 0; at < ends.size(); at += 2) queries.push_back({ends[at], ends[at + 1]});
  return queries;
}

/// `use(planner)` on a planner that is kept between runs.
Work with_planner(const Map& map, const auto& use) {
  return [planner = std::make_shared<Planner>(*Planner::create(map)), use] { use(*planner); };
}

void require(bool holds) {
  if (!holds) throw std::runtime_error("the job did not end as it should");
}

Work set_up(int scale) {
  return [land = caves(side_at(scale))] { Planner::create(land.map()).value(); };
}

Work paths(Land land) {
  return with_planner(land.map(), [queries = queries_on(land, 20)](Planner& planner) {
    for (const Query& query : queries) require(planner.find(query)->found());
  });
}

Work field(int scale) {
  Land land = terrain(side_at(scale));
  return with_planner(land.map(), [seed = Seed{linked_cells(land, 1)[0]}](Planner& planner) {
    planner.field_toward({&seed, 1}).value();
  });
}

Work edits(int side, int count) {
  Land land = caves(side);
  const Map map = land.map();
  return with_planner(map, [map, cells = linked_cells(land, count)](const Planner&) {
    for (const double cost : {wall, 1.0}) {
      for (const Cell cell : cells) Map(map).set_cost(cell, cost).value();
    }
  });
}

Work layers(int scale) {
  const Map map = caves(512).map();
  std::vector<std::uint8_t> open(map.cell_count(), 1);
  for (std::size_t at = 0; at < open.size(); at += 97) open[at] = 0;
  return with_planner(map, [map, open, count = 10 * scale](const Planner&) {
    for (int layer = 0; layer < count; ++layer) Map(map).add_layer(std::to_string(layer), open).value();
    for (int layer = 0; layer < count; ++layer) Map(map).remove_layer(std::to_string(layer)).value();
  });
}

enum class Aim : std::uint8_t { any, disc, ring, nearest };

/// One cell in 64 of the map's right half is a goal, and a wall stands before them for Aim::nearest.
Work many_goals(int scale, Layout layout, Aim aim) {
  const int side = side_at(scale, 256);
  Map map = *Map::filled(side, side, 1, layout);
  std::vector<Cell> goals;
  for (int y = 0; y < side; y += 8) {
    for (int x = side / 2; x < side; x += 8) goals.push_back({x, y});
  }
  if (aim == Aim::nearest) map.set_cost({side / 4, 0, 2, side}, wall).value();
  const Goal goal = Goal::any_of(goals);
  const bool is_wide = aim == Aim::disc || aim == Aim::ring;
  const Query query{.goal = goal.within(is_wide ? side / 4.0 : 0, aim == Aim::ring ? side / 8.0 : 0),
                    .nearest = aim == Aim::nearest};
  return with_planner(map, [query](Planner& planner) {
    require(planner.find(query)->status == (query.nearest ? Status::partial : Status::found));
  });
}

Work batch(int scale) {
  Land land = caves(256);
  return [batch = std::make_shared<Batch>(*Batch::create(land.map(), {}, {.threads = 1})),
          queries = queries_on(land, 1000 * scale)] { batch->find(queries).value(); };
}

Work cost_matrix(int scale) {
  Land land = terrain(128);
  return with_planner(land.map(), [cells = linked_cells(land, 40 * scale)](Planner& planner) {
    planner.cost_matrix(cells, cells).value();
  });
}

Work index_of(const Land& land) {
  return [map = land.map()] { Index::build(map).value(); };
}

Work bake_and_load(int scale) {
  const Map map = caves(side_at(scale, 256)).map();
  return [baked = Baked{map, {*Index::build(map)}}] { load_baked(*bake(baked)).value(); };
}

/// A route through a row of maps, each joined to the next by `portals` portals.
Work world(int maps, int portals, int side) {
  return [=] {
    World world = *World::create();
    for (int map = 0; map < maps; ++map) world.add_map(std::to_string(map), *Map::filled(side, side)).value();
    for (int map = 1; map < maps; ++map) {
      for (int at = 0; at < portals; ++at)
        world.add_portal({{map - 1, {side - 1 - (at / side), at % side}}, {map, {at / side, at % side}}})
            .value();
    }
    require(world.route({0, {0, 0}}, {maps - 1, {side - 1, side - 1}})->found());
  };
}

/// The doors stand in the open, and need the first two objectives.
Work quest(int objectives, int doors) {
  Land land = scattered_trees(96);
  std::vector<Cell> cells;
  for (const Cell cell : linked_cells(land, 2 * (objectives + doors))) {
    if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
  }
  Quest quest{.start = {0, cells.back()}};
  for (int at = 0; at < objectives; ++at) quest.objectives.push_back({std::to_string(at), {0, cells[at]}});
  for (int at = 0; at < doors; ++at)
    quest.doors.push_back({{0, cells[objectives + at]}, std::to_string(at % 2)});
  World world = *World::create();
  world.add_map("land", land.map()).value();
  return [=] { require(plan_quest(world, quest)->found()); };
}

std::string rows_of(const Land& land, const char* floor, const char* walls) {
  std::string text;
  for (std::size_t at = 0; at < land.costs.size(); ++at)
    text.append(land.costs[at] == wall ? walls : floor).append((at + 1) % land.width == 0 ? "\n" : "");
  return text;
}

Work read_text(int scale) {
  return
      [text = rows_of(caves(side_at(scale)), ".", "#")] { io::make_map(*io::parse_grid(text, "m")).value(); };
}

Work read_tmx(int scale) {
  const std::string side = std::to_string(side_at(scale));
  const std::string text = "<map tilewidth='8' tileheight='8' width='" + side + "' height='" + side +
                           "'><layer><data encoding='csv'>" + rows_of(caves(side_at(scale)), "1,", "2,");
  return [text = text.substr(0, text.rfind(',')) + "</data></layer></map>"] {
    io::make_map(*io::parse_grid(text, "m"), {.costs = {{"2", wall}}}).value();
  };
}

Work read_quest(int scale) {
  std::string text = "maps: {a: valley.txt}\nothers: 1\nstart: [a, 0, 0]\nportals:\n";
  for (int at = 0; at < 1000 * scale; ++at) text += "- {from: [a, 1, 1], to: [a, 2, 2]}\n";
  text += "objectives:\n- {name: o0, at: [a, 1, 1]}\n";
  for (int at = 1; at < 200 * scale; ++at)
    text +=
        "- {name: o" + std::to_string(at) + ", at: [a, 1, 1], after: [o" + std::to_string(at - 1) + "]}\n";
  return [text] { io::parse_quest(text, TILEWAY_SOURCE_DIR "/examples/maps/quest.yaml").value(); };
}

}  // namespace

std::vector<GrowingJob> growing_jobs() {
  std::vector<GrowingJob> jobs{
      {"Set-up", "512² cells", 10, 10, set_up},
      {"20 paths, one cost", "512² cells", 10, 10, [](int scale) { return paths(caves(side_at(scale))); }},
      {"20 paths, four costs", "512² cells", 10, 10,
       [](int scale) { return paths(terrain(side_at(scale))); }},
      {"Field", "512² cells", 10, 10, field},
      {"2,000 edits", "512² cells", 1, 10, [](int scale) { return edits(side_at(scale), 1000); }},
      {"Edits", "2,000 edits", 10, 1, [](int scale) { return edits(512, 1000 * scale); }},
      {"Layers", "10 layers", 10, 10, layers},
      {"Batch", "1,000 queries", 10, 10, batch},
      {"Cost matrix", "40 starts and goals", 10, 100, cost_matrix},
      {"Index, one cost", "256² cells", 10, 10,
       [](int scale) { return index_of(caves(side_at(scale, 256))); }},
      {"Index, four costs", "64² cells", 10, 10,
       [](int scale) { return index_of(terrain(side_at(scale, 64))); }},
      {"Bake and load", "256² cells", 10, 10, bake_and_load},
      {"World", "200 maps", 10, 10, [](int scale) { return world(200 * scale, 2, 32); }},
      {"World", "30 portals a map", 10, 100, [](int scale) { return world(4, 30 * scale, 96); }},
      {"Quest", "40 objectives", 100, 100, [](int scale) { return quest(40 * scale, 0); }},
      {"Quest", "20 doors", 100, 100, [](int scale) { return quest(8, 20 * scale); }},
      {"Reading text", "512² cells", 10, 10, read_text},
      {"Reading TMX", "512² cells", 10, 10, read_tmx},
      {"Reading a quest", "1,200 entries", 10, 10, read_quest}};
  for (const auto& [aim_name, aim] : {std::pair{"Many goals", Aim::any},
                                      {"Discs round them", Aim::disc},
                                      {"Rings round them", Aim::ring},
                                      {"Nearest to them", Aim::nearest}}) {
    for (const auto& [cells, layout] : {std::pair{", squares", Layout::square},
                                        {", hexes", Layout::hex_odd_rows},
                                        {", diamonds", Layout::staggered_odd_columns}}) {
      jobs.push_back({std::string(aim_name) + cells, "256² cells, 512 goals", 10, 10,
                      [on = layout, to = aim](int scale) { return many_goals(scale, on, to); }});
    }
  }
  return jobs;
}

}  // namespace tileway::bench
