// ROS map_server maps: a YAML file that names a picture and says which greys are occupied.
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "io/image.hpp"
#include "io/memo.hpp"
#include "io/readers.hpp"
#include "io/text.hpp"
#include "io/yaml.hpp"

namespace tileway::io::detail {
namespace {

enum class RosMode : std::uint8_t { trinary, scale, raw };

constexpr int occupied = 100;
constexpr int unknown = 255;
constexpr int savers_unknown_grey = 205;

struct RosSettings {
  std::string image;
  Pose pose;
  RosMode mode = RosMode::trinary;
  bool negate = false;
  double occupied_above = 0;
  double free_below = 0;
};

double finite_number_of(const YAML::Node& node, const std::string& what) {
  const double number = number_of(node, what);
  if (!std::isfinite(number)) refuse(node, what + " must be a finite number, such as 0");
  return number;
}

RosSettings settings_of(const YAML::Node& root) {
  const Fields fields(root, "a ROS map",
                      {"image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"},
                      Fields::Others::skip);
  const auto number = [&](const std::string& key) {
    return finite_number_of(fields.need(key), "`" + key + "`");
  };
  RosSettings settings{.image = text_of(fields.need("image"), "`image`"),
                       .pose = {number("resolution")},
                       .occupied_above = number("occupied_thresh"),
                       .free_below = number("free_thresh")};
  if (settings.pose.resolution <= 0) refuse(fields.need("resolution"), "`resolution` must be above 0");
  if (settings.free_below > settings.occupied_above)
    refuse(fields.need("free_thresh"), "`free_thresh` must not be above `occupied_thresh`");

  const YAML::Node& origin = fields.need("origin");
  if (!origin.IsSequence() || origin.size() != 3) refuse(origin, "`origin` must be [x, y, yaw]");
  settings.pose.origin = {finite_number_of(origin[0], "x"), finite_number_of(origin[1], "y")};
  settings.pose.yaw = finite_number_of(origin[2], "the yaw");

  const auto negate = parse_number<double>(text_of(fields.need("negate"), "`negate`"));
  settings.negate = negate ? *negate != 0 : fields.flag("negate");
  settings.mode = static_cast<RosMode>(fields.choice("mode", {"trinary", "scale", "raw"}).value_or(0));
  for (const std::string key : {"occupied_thresh", "free_thresh"}) {
    if (settings.mode != RosMode::raw && (number(key) < 0 || number(key) > 1))
      refuse(fields.need(key), "`" + key + "` must be from 0 to 1; write 65% as 0.65");
  }
  return settings;
}

/// From 0 for free to `occupied`, or `unknown`.
int occupancy_of(Colour colour, const RosSettings& settings) {
  const double grey = (colour.red + colour.green + colour.blue) / 3.0;
  if (settings.mode == RosMode::raw)
    return std::round(grey) <= occupied ? static_cast<int>(std::round(grey)) : unknown;
  if (colour.alpha != 255) return unknown;
  const double chance = settings.negate ? grey / 255 : 1 - grey / 255;
  if (chance > settings.occupied_above) return occupied;
  if (chance < settings.free_below) return 0;
  const double span = settings.occupied_above - settings.free_below;
  if (settings.mode == RosMode::trinary || span == 0) return unknown;
  return static_cast<int>(std::rint((chance - settings.free_below) / span * occupied));
}

void add_occupancy_symbol(Grid& grid, int occupancy) {
  if (occupancy == occupied || occupancy == unknown) {
    grid.symbols.emplace_back(occupancy == occupied ? "occupied" : "unknown");
    grid.meanings.push_back({.cost = wall});
  } else if (occupancy == 0) {
    grid.symbols.emplace_back("free");
    grid.meanings.push_back({.cost = 1});
  } else {
    grid.symbols.push_back(std::to_string(occupancy));
    grid.meanings.push_back({{"partial"}, 1 + occupancy / 10.0});
  }
}

}  // namespace

Grid read_ros(std::string_view text, std::string_view source, const ReadOptions& options) {
  RosSettings settings;
  read_yaml(text, source, "map", [&](const YAML::Node& root) { settings = settings_of(root); });
  const SideFile file(source, settings.image);
  const Image image = decode_image(must(file.read("image", source)), file.path().string(), options);
  Palette palette = palette_of(image);

  Grid grid{std::string(source), Format::ros, 0, image.width, image.height, {}, std::move(palette.pixels)};
  grid.pose = settings.pose;
  grid.other_files = {file.path().string()};
  Memo indices;
  std::vector<std::uint32_t> symbol_of_colour;
  for (const Colour colour : palette.colours) {
    int occupancy = occupancy_of(colour, settings);
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    if (occupancy == 0 && least == savers_unknown_grey && most == least &&
        settings.mode == RosMode::trinary && !options.trust_thresholds) {
      occupancy = unknown;
      const auto count = static_cast<std::size_t>(std::ranges::count(grid.cells, symbol_of_colour.size()));
      grid.notes.push_back(grid.source + ": its free_thresh would make " + counted(count, "cell") +
                           " of the map saver's unknown grey (205) free. They stay unknown; "
                           "--trust-thresholds follows the file");
    }
    symbol_of_colour.push_back(indices.get(occupancy, [&] {
      add_occupancy_symbol(grid, occupancy);
      return static_cast<std::uint32_t>(grid.symbols.size() - 1);
    }));
  }
  if (grid.symbols.size() < palette.colours.size()) {
    for (std::uint32_t& cell : grid.cells) cell = symbol_of_colour[cell];
  }
  return grid;
}

}  // namespace tileway::io::detail
