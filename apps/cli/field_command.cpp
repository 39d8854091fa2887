// tileway field: a value or a direction for every cell, as CSV.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <stdexcept>

#include "command.hpp"
#include "image_flags.hpp"
#include "places.hpp"
#include "setting.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {
namespace {

struct FieldFlags {
  SettingFlags setting;
  ImageFlags images;
  std::vector<std::string> toward;
  std::vector<std::string> from;
  std::vector<std::string> flee;
  std::optional<std::string> boldness;
  bool directions = false;
};

struct Flooded {
  Setting setting;
  std::vector<Seed> seeds;
  Field field;
};

void add_seeds(std::string_view flag, const std::vector<std::string>& values, const io::Grid& grid,
               std::vector<Seed>& seeds) {
  for (const std::string_view text : values) {
    const std::size_t equals = text.find('=', 1);  // not the first character, as = may be the symbol
    const double value = equals == std::string_view::npos ? 0 : parse_number(flag, text.substr(equals + 1));
    for (const Cell cell : parse_cells(flag, text.substr(0, equals), grid)) seeds.push_back({cell, value});
  }
}

std::vector<Seed> seeds_of(const FieldFlags& flags, const Setting& setting) {
  std::vector<Seed> seeds;
  add_seeds("--toward", flags.toward, setting.grid, seeds);
  add_seeds("--from", flags.from, setting.grid, seeds);
  add_seeds("--flee", flags.flee, setting.grid, seeds);
  if (!seeds.empty()) return seeds;
  for (const Cell cell : cells_marked(setting.grid, "G")) seeds.push_back({cell});
  if (!seeds.empty()) return seeds;
  throw std::runtime_error(setting.grid.source + " marks no goal with G; give --toward, --from or --flee");
}

Result<Field> field_of(const FieldFlags& flags, Planner planner, std::span<const Seed> seeds) {
  if (!flags.from.empty()) return planner.field_from(seeds);
  if (flags.flee.empty()) return planner.field_toward(seeds);
  if (!flags.boldness) return planner.field_fleeing(seeds);
  return planner.field_fleeing(seeds, parse_number("--boldness", *flags.boldness));
}

Flooded flood(const FieldFlags& flags) {
  const std::array unused{flags.toward.empty(), flags.from.empty(), flags.flee.empty()};
  if (std::ranges::count(unused, false) > 1) {
    throw std::runtime_error("--toward, --from and --flee exclude each other; give one");
  }
  if (flags.boldness && flags.flee.empty()) refuse("--boldness", *flags.boldness, "it goes with --flee");
  Progress progress("Reading the map");
  Setting setting = flags.setting.read(progress);
  std::vector<Seed> seeds = seeds_of(flags, setting);
  progress.now("Searching");
  Field field = field_of(flags, Planner::create(setting.map, setting.mover).value(), seeds).value();
  return {std::move(setting), std::move(seeds), std::move(field)};
}

/// To ten digits. This is several times as fast as fmt.
void print_values(const Field& field) {
  constexpr std::size_t room_for_one = 24;
  constexpr std::string_view no_value = "inf";
  const auto width = static_cast<std::size_t>(field.width());
  std::string row(width * room_for_one, ',');
  for (std::span<const double> rest = field.values(); !rest.empty(); rest = rest.subspan(width)) {
    char* end = row.data();
    for (const double value : rest.first(width)) {
      end = value == wall ? std::ranges::copy(no_value, end).out
                          : std::to_chars(end, end + room_for_one, value + 0.0,  // never -0
                                          std::chars_format::general, 10)
                                .ptr;
      *end++ = ',';
    }
    fmt::print("{}\n", std::string_view(row.data(), end - 1));
  }
}

void print_directions(const Field& field, Layout layout) {
  std::string row;
  for (Cell cell; cell.y < field.height(); ++cell.y) {
    row.clear();
    for (cell.x = 0; cell.x < field.width(); ++cell.x) {
      if (cell.x > 0) row += ',';
      if (const std::optional<Direction> direction = field.direction(cell)) {
        row += name(*direction, layout);
      } else {
        row += field.value(cell) == wall ? '#' : '.';
      }
    }
    fmt::print("{}\n", row);
  }
}

io::Drawing field_drawing(const Flooded& flooded, bool toward) {
  io::Drawing drawing = drawing_of(flooded.setting.grid, flooded.setting.map);
  drawing.title += toward ? ": cost to the goal" : ": field";
  drawing.field = flooded.field;
  for (const Seed& seed : flooded.seeds)
    drawing.pins.push_back({seed.cell, toward ? io::Pin::Kind::goal : io::Pin::Kind::source});
  return drawing;
}

Exit run_field(const FieldFlags& flags) {
  const Flooded flooded = flood(flags);
  flags.images.spare(flooded.setting.grid);
  if (flags.images.wanted())
    flags.images.save(field_drawing(flooded, flags.from.empty() && flags.flee.empty()));
  if (flags.directions) {
    print_directions(flooded.field, flooded.setting.map.layout());
  } else {
    print_values(flooded.field);
  }
  if (std::ranges::any_of(flooded.field.values(), [](double value) { return value != wall; }))
    return Exit::success;
  fmt::print(stderr, "tileway: no cell has a value, as the unit can stand on none of the cells given\n");
  return Exit::no_answer;
}

}  // namespace

Command field_command() {
  const auto flags = std::make_shared<FieldFlags>();
  return {
      "field",
      "Write a distance or flow field as CSV",
      "  tileway field level.txt --toward 30,12 > distances.csv\n"
      "  tileway field level.txt --toward 30,12 --toward 4,4=-10 --directions\n"
      "  tileway field level.txt --flee 8,8 --directions\n",
      flags->setting.around(
          {{"Options",
            {{"--toward", &flags->toward, "PLACE[=VALUE]", "A goal; may repeat (default: each G)"},
             {"--from", &flags->from, "PLACE[=VALUE]", "A source instead; may repeat"},
             {"--flee", &flags->flee, "PLACE[=VALUE]", "A threat instead; may repeat"},
             {"--boldness", &flags->boldness, "B", "Higher passes closer to a threat (default: 1.2)"},
             {"--directions", &flags->directions, "", "Write each cell's direction instead of its value"}}},
           flags->images.options()}),
      [flags] { return run_field(*flags); },
  };
}

}  // namespace tileway::cli
