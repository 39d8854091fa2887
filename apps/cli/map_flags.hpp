// How every command opens a map. A bad value or file throws.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/io/legend_file.hpp"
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

  [[nodiscard]] const std::string& file_name() const { return *file_; }
  [[nodiscard]] bool has_layers() const { return !layers_.empty(); }
  /// The legend file's rules, with the flags laid over them.
  [[nodiscard]] io::LegendFile rules() const;

 private:
  void add_costs(io::Legend& legend) const;
  void add_options(io::ReadOptions& options) const;

  std::optional<std::string> file_;
  std::vector<std::string> costs_;
  std::vector<std::string> walls_;
  std::optional<std::string> others_;
  std::vector<std::string> layers_;
  std::optional<std::string> separator_;
  std::optional<std::string> legend_;
  std::optional<std::string> level_;
  std::optional<std::string> cost_property_;
  std::optional<std::string> pixels_;
  io::ReadOptions lists_and_switches_;
};

/// Refuses a flag's output file if it is the input, or a file that the grid was read from or refers to.
void spare_input(std::string_view flag, const std::string& output, const std::string& input);
void spare_input(std::string_view flag, const std::string& output, const io::Grid& grid);

/// On standard error.
void print_notes(const io::Grid& grid);

}  // namespace tileway::cli
