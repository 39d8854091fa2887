// How every command opens a map. A bad value or file throws.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/io/legend.hpp"
#include "tileway/map.hpp"

namespace tileway::cli {

/// A map's files, read but not yet made into a Map.
struct MapFiles {
  io::Grid grid;
  std::vector<io::Grid> layers;
  io::Legend legend;

  [[nodiscard]] Map make_map() const;
};

class MapFlags {
 public:
  Option file();
  OptionGroup options();
  [[nodiscard]] MapFiles read() const;

 private:
  [[nodiscard]] io::Legend legend() const;

  std::optional<std::string> file_;
  std::vector<std::string> costs_;
  std::vector<std::string> walls_;
  std::optional<std::string> others_;
  std::vector<std::string> layers_;
  std::optional<std::string> separator_;
};

}  // namespace tileway::cli
