// The flags that several commands share, and the values that flags take. A bad value throws.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/io/legend.hpp"
#include "tileway/map.hpp"
#include "tileway/mover.hpp"

namespace tileway::cli {

[[noreturn]] void refuse(std::string_view flag, std::string_view value, std::string_view cause);

double parse_number(std::string_view flag, std::string_view value);
/// "X,Y", which must be on the grid.
Cell parse_cell(std::string_view flag, std::string_view value, const io::Grid& grid);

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

class MoverFlags {
 public:
  OptionGroup options();
  [[nodiscard]] Mover mover() const;

 private:
  std::optional<std::string> moves_;
  std::optional<std::string> corners_;
  std::optional<std::string> diagonal_;
  std::optional<std::string> turn_cost_;
  std::optional<std::string> straight_factor_;
  bool fewest_turns_ = false;
};

}  // namespace tileway::cli
