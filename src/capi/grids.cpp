// Legends and grids.
#include "capi/file_handles.hpp"
#include "tileway/io/places.hpp"

using namespace tileway;
using namespace tileway::capi;

namespace {

std::vector<std::string> names_from_c(tw_names list) {
  std::vector<std::string> names;
  for (const char* const name : TILEWAY_GIVEN_ARRAY(list.names, list.count))
    names.emplace_back(TILEWAY_GIVEN_TEXT(name));
  return names;
}

io::ReadOptions read_options_from_c(const tw_read_options* options) {
  if (options == nullptr) return {};
  check_struct_size(*options, "tw_read_options");
  return {.separator = enumerator(options->separator, io::Separator::space, "separator"),
          .level = options->level != nullptr ? options->level : "",
          .tile_layers = names_from_c(options->tile_layers),
          .wall_layers = names_from_c(options->wall_layers),
          .wall_properties = names_from_c(options->wall_properties),
          .wall_objects = names_from_c(options->wall_objects),
          .wall_shapes = options->wall_shapes,
          .cost_property = options->cost_property != nullptr ? options->cost_property : "",
          .portal_entities = names_from_c(options->portal_entities),
          .pixels = enumerator(options->pixels, io::Pixels::grey, "way to read pixels"),
          .trust_thresholds = options->trust_thresholds,
          .most_cells = options->most_cells};
}

}  // namespace

void tw_read_options_defaults(tw_read_options* options, size_t struct_size) {
  tw_read_options defaults{};
  defaults.most_cells = io::ReadOptions().most_cells;
  write_defaults(options, struct_size, defaults);
}

tw_error tw_legend_create(const tw_read_options* options, tw_legend** legend) {
  return make(legend, [&] { return io::LegendFile{{}, read_options_from_c(options)}; });
}

void tw_legend_destroy(tw_legend* legend) {
  delete legend;
}

tw_error tw_legend_set_cost(tw_legend* legend, const char* symbol, double cost) {
  return call(
      [&] { TILEWAY_GIVEN(legend).rules.legend.costs[std::string(TILEWAY_GIVEN_TEXT(symbol))] = cost; });
}

tw_error tw_legend_set_others(tw_legend* legend, double cost) {
  return call([&] { TILEWAY_GIVEN(legend).rules.legend.others = cost; });
}

tw_error tw_grid_parse(const uint8_t* bytes, size_t size, const char* source, const tw_legend* legend,
                       tw_grid** grid) {
  return make(grid, [&] {
    const std::string_view text(reinterpret_cast<const char*>(TILEWAY_GIVEN_ARRAY(bytes, size).data()), size);
    return share(value_of(io::parse_grid(text, TILEWAY_GIVEN_TEXT(source), rules_of(legend).options)));
  });
}

void tw_grid_destroy(tw_grid* grid) {
  delete grid;
}

tw_error tw_grid_make_map(const tw_grid* grid, const tw_legend* legend, tw_map** map) {
  return make(map,
              [&] { return value_of(io::make_map(*TILEWAY_GIVEN(grid).grid, rules_of(legend).legend)); });
}

tw_error tw_grid_add_layer(const tw_grid* grid, const tw_legend* legend, tw_map* map, const char* name) {
  return call([&] {
    check(io::add_layer(TILEWAY_GIVEN(map).map, TILEWAY_GIVEN_TEXT(name), *TILEWAY_GIVEN(grid).grid,
                        rules_of(legend).legend));
  });
}

tw_error tw_grid_symbols(const tw_grid* grid, tw_symbol* symbols, size_t capacity, size_t* count) {
  return call([&] {
    const io::Grid& own = *TILEWAY_GIVEN(grid).grid;
    const std::vector<Terrain> terrains = own.terrains();
    auto terrain = terrains.begin();
    deliver(own.symbols, symbols, capacity, count,
            [&](const std::string& symbol) { return tw_symbol{symbol.c_str(), *terrain++}; });
  });
}

tw_error tw_grid_notes(const tw_grid* grid, const char** notes, size_t capacity, size_t* count) {
  return call([&] {
    deliver(TILEWAY_GIVEN(grid).grid->notes, notes, capacity, count,
            [](const std::string& note) { return note.c_str(); });
  });
}

tw_error tw_grid_find_cells(const tw_grid* grid, const char* place, tw_cell* cells, size_t capacity,
                            size_t* count) {
  return call([&] {
    deliver_cells(value_of(io::find_cells(*TILEWAY_GIVEN(grid).grid, TILEWAY_GIVEN_TEXT(place))), cells,
                  capacity, count);
  });
}

tw_cell tw_grid_editor_cell(const tw_grid* grid, tw_cell cell) {
  return grid != nullptr ? to_c(io::editor_cell(*grid->grid, from_c(cell))) : cell;
}

bool tw_grid_metres_of(const tw_grid* grid, tw_cell cell, double* x, double* y) {
  const std::optional<io::Point> metres =
      grid != nullptr ? io::metres_of(*grid->grid, from_c(cell)) : std::nullopt;
  if (metres && x != nullptr) *x = metres->x;
  if (metres && y != nullptr) *y = metres->y;
  return metres.has_value();
}
