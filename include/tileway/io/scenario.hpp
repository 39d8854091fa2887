// Moving AI scenario files: queries with their known lengths.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

#include "tileway/geometry.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/result.hpp"

namespace tileway::io {

struct ScenarioQuery {
  Cell start;
  Cell goal;
  double length = 0;     ///< The optimum for the default Mover, rounded.
  std::size_t line = 0;  ///< In the file, from 1.
};

/// The file's queries for `map`, in the file's order. Where it names several maps, those are the queries
/// that name the map's file. Queries made for another size of map are an error.
Result<std::vector<ScenarioQuery>> read_scenario(const std::filesystem::path& file, const Grid& map);
/// The same for a file's bytes. `source` names them in messages.
Result<std::vector<ScenarioQuery>> parse_scenario(std::string_view bytes, std::string_view source,
                                                  const Grid& map);

}  // namespace tileway::io
