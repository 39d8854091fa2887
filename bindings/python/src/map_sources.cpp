// From arrays, lists, text and files to maps.
#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

constexpr std::string_view text_source = "<text>";
constexpr std::string_view rows_source = "<rows>";

/// Text that came from no file raises ValueError, and not an OSError too.
template <class T>
T checked_text(Result<T> result) {
  if (!result && result.error().code == ErrorCode::bad_file) refuse(result.error().message);
  return checked(std::move(result));
}

io::Grid grid_of_text(const std::string& text, io::Separator separator) {
  return released([&] { return checked_text(io::parse_grid(text, text_source, {.separator = separator})); });
}

io::Grid grid_of_symbols(Names symbols, const Array& cells) {
  io::Grid grid;
  grid.source = rows_source;
  grid.width = cells.width();
  grid.height = cells.height();
  grid.symbols = std::move(symbols);
  grid.cells.assign(cells.items<std::uint32_t>().begin(), cells.items<std::uint32_t>().end());
  return grid;
}

double cost_of_zero(Zero zero) {
  return zero == Zero::blocks ? wall : 0;
}

MapObject map_of_grid(std::shared_ptr<const io::Grid> grid, const Reading& reading) {
  io::Legend legend;
  if (reading.zero != Zero::refuse) legend.costs["0"] = cost_of_zero(reading.zero);
  add_symbol_costs(reading.costs, legend);
  if (reading.others) legend.others = *reading.others;
  const Map map = released([&] {
    Result<Map> made = io::make_map(*grid, legend);
    const bool from_file = grid->source != text_source && grid->source != rows_source;
    return from_file ? checked(std::move(made)) : checked_text(std::move(made));
  });
  return {map, std::move(grid)};
}

/// As a terrain, "1" is the character's code, 49. In a table from JSON it is meant for the number.
void refuse_quoted_codes(nb::handle costs, std::span<const Terrain> codes) {
  const auto holds = [&](int code) { return std::ranges::find(codes, code) != codes.end(); };
  for (const auto [key, cost] : dict_of(costs)) {
    if (!nb::isinstance<nb::str>(key)) continue;
    const Terrain code = read<Code>(key);
    if (code >= '0' && code <= '9' && holds(code - '0') && !holds(code)) {
      refuse(
          read<std::string>(format("the array holds numbers, so write {0} in `costs`, and not {0!r}", key)));
    }
  }
}

}  // namespace

Map map_of_terrain(nb::handle cells, const Reading& reading) {
  const Array codes("terrain", cells);
  CostTable table = reading.costs.is_none() ? CostTable{} : read<CostTable>(reading.costs);
  if (!table.empty()) refuse_quoted_codes(reading.costs, codes.items<Terrain>());
  if (reading.zero != Zero::refuse) table.try_emplace(0, cost_of_zero(reading.zero));
  return released([&] {
    if (reading.others) {
      for (const Terrain code : codes.items<Terrain>()) table.try_emplace(code, *reading.others);
    }
    return Map::from_terrain(codes.width(), codes.height(), codes.items<Terrain>(), table,
                             reading.layout.value_or(Layout::square));
  });
}

Map map_of_costs(nb::handle cells, const Reading& reading) {
  const Array costs("doubles", cells);
  return released([&] {
    return Map::from_costs(costs.width(), costs.height(), costs.items<double>(), reading.zero,
                           reading.layout.value_or(Layout::square));
  });
}

void add_symbol_costs(nb::handle costs, io::Legend& legend) {
  if (costs.is_none()) return;
  for (const auto [symbol, cost] : dict_of(costs)) {
    legend.costs[read<std::string>(nb::str(symbol))] = read<Cost>(cost);
  }
}

std::shared_ptr<const io::Grid> grid_from(nb::handle source, std::optional<Layout> layout) {
  io::Grid grid;
  if (nb::isinstance<GridObject>(source)) {
    const auto& given = nb::cast<const GridObject&>(source).grid;
    if (!layout) return given;
    grid = *given;
  } else if (nb::hasattr(source, "__fspath__")) {
    grid = reading_file(source, [](const auto& file) { return io::read_grid(file); });
  } else if (const nb::object text = call(imported("tileway._arrays", "text"), source); !text.is_none()) {
    grid = grid_of_text(read<std::string>(text[0]), read_separator(text[1]));
  } else if (const nb::object rows = call(imported("tileway._arrays", "symbols"), source); !rows.is_none()) {
    grid = grid_of_symbols(read<Names>(rows[0]), Array(rows[1]));
  } else {
    return nullptr;
  }
  grid.layout = layout.value_or(grid.layout);
  return noted(std::move(grid)).grid;
}

std::optional<MapObject> map_of_symbols(nb::handle cells, const Reading& reading) {
  try {
    if (auto grid = grid_from(cells, reading.layout)) return map_of_grid(std::move(grid), reading);
  } catch (const Failure&) {
    call(imported("tileway._files", "refuse_file_name"), cells);
    throw;
  }
  return std::nullopt;
}

MapObject make_map(nb::handle cells, const Reading& reading) {
  if (const auto map = map_of_symbols(cells, reading)) return *map;
  return {reading.has_legend() ? map_of_terrain(cells, reading) : map_of_costs(cells, reading)};
}

}  // namespace tileway::python
