// What a map file holds, in plain values that `tileway info` prints.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tileway/io/legend_file.hpp"
#include "tileway/io/map_file.hpp"

namespace tileway::cli {

struct SymbolUse {
  std::string symbol;
  std::vector<std::string> names;
  std::size_t count = 0;
  std::optional<double> cost;
};

/// Open cells that are joined side to side.
struct Region {
  Cell first;
  std::size_t size = 0;
};

/// A ROS map's cells by its own thresholds.
struct Occupancy {
  std::size_t free = 0;
  std::size_t occupied = 0;
  std::size_t unknown = 0;
  std::size_t partial = 0;
};

struct InfoReport {
  io::MapFile file;
  /// For each property, how many tiles, layers and objects have each value.
  std::map<std::string, std::map<std::string, std::size_t>> properties{};
  std::vector<io::Hint> hints{};
  std::optional<Occupancy> occupancy{};

  // These need a single level.
  std::optional<io::Grid> grid{};
  std::vector<SymbolUse> symbols{};  ///< In the grid's order.
  std::vector<Region> regions{};     ///< Largest first.
  std::string missing{};             ///< Why there are no regions.
};

InfoReport report_on(const std::string& file, const io::LegendFile& rules);

/// The cells that hold something: in a grid, those that are not blank, `.`, -1, transparent or free.
std::size_t count_nonempty(const io::Layer& layer);
std::size_t count_nonempty(const io::Grid& grid);

}  // namespace tileway::cli
