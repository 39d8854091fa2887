// tileway bake: a map, its legend and its indexes in one file that the engine loads by itself.
#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <memory>
#include <stdexcept>

#include "command.hpp"
#include "flags.hpp"
#include "json_output.hpp"
#include "map_flags.hpp"
#include "prepare.hpp"
#include "setting.hpp"
#include "terminal.hpp"
#include "tileway/io/baked_grid.hpp"
#include "tileway/limits.hpp"

namespace tileway::cli {
namespace {

struct BakeFlags {
  SettingFlags setting;
  std::optional<std::string> output;
  bool prepare = false;
  std::optional<std::string> memory;
  std::optional<std::string> threads;
  bool json = false;
};

IndexOptions index_options(const BakeFlags& flags, const Mover& mover) {
  if (!flags.prepare && (flags.memory || flags.threads || mover != Mover{}))
    throw std::runtime_error(
        "--memory, --threads and the flags for moves and units shape the index; add --prepare");
  IndexOptions options{.threads = 0};
  if (flags.memory) {
    const double bytes = 1e6 * parse_number("--memory", *flags.memory);
    if (bytes < 1 || bytes > limits::file_bytes)
      refuse("--memory", *flags.memory,
             fmt::format("give megabytes, above 0 and up to {}", limits::file_bytes / 1'000'000));
    options.memory_budget = static_cast<std::size_t>(bytes);
  }
  if (flags.threads) {
    const double threads = parse_number("--threads", *flags.threads);
    if (threads < 1 || threads > limits::threads || threads != std::floor(threads))
      refuse("--threads", *flags.threads, fmt::format("give a whole number from 1 to {}", limits::threads));
    options.threads = static_cast<int>(threads);
  }
  return options;
}

/// Baking a baked file again keeps these, so one file can gain an index for each kind of unit.
std::vector<Index> indexes_that_still_fit(const io::Grid& grid, const Map& map) {
  std::vector<Index> indexes = grid.baked ? grid.baked->indexes : std::vector<Index>{};
  std::erase_if(indexes, [&](const Index& index) {
    Planner planner = Planner::create(map, index.mover()).value();
    planner.use_index(index).value();
    return !planner.indexed();
  });
  return indexes;
}

/// Returns how many indexes it wrote.
std::size_t write_baked_file(const BakeFlags& flags) {
  Progress progress("Reading the map");
  const Setting setting = flags.setting.read(progress);
  const IndexOptions options = index_options(flags, setting.mover);
  if (!setting.grid.baked) spare_input("-o", *flags.output, setting.grid.source);
  for (const std::string& input : setting.grid.other_files) spare_input("-o", *flags.output, input);
  Baked baked = io::to_baked(setting.grid, setting.map).value();
  baked.indexes = indexes_that_still_fit(setting.grid, baked.map);
  if (flags.prepare) {
    const Index index = build_index(baked.map, setting.mover, options, progress);
    std::erase_if(baked.indexes, [&](const Index& old) { return old.mover() == index.mover(); });
    baked.indexes.push_back(index);
  }
  progress.now("Writing the file");
  save_baked(*flags.output, baked).value();
  return baked.indexes.size();
}

Exit run_bake(const BakeFlags& flags) {
  if (!flags.output) throw std::runtime_error("name the file to write with -o FILE");
  const std::size_t indexes = write_baked_file(flags);
  const std::uintmax_t bytes = std::filesystem::file_size(*flags.output);
  if (flags.json) {
    Json document;
    document["bytes"] = bytes;
    document["indexes"] = indexes;
    print_json(document);
  } else {
    fmt::print("Wrote {}: {} bytes, with {} {}.\n", printable(*flags.output), bytes, indexes,
               indexes == 1 ? "index" : "indexes");
  }
  return Exit::success;
}

}  // namespace

Command bake_command() {
  const auto flags = std::make_shared<BakeFlags>();
  return {
      "bake",
      "Write a map and its index to one file, for a game to load",
      "  tileway bake level.txt -o level.tileway --prepare\n"
      "  tileway bake level.tileway -o level.tileway --prepare --moves 4 --memory 8\n",
      flags->setting.around(
          {{"Options",
            {{"-o,--output", &flags->output, "FILE", "The file to write or replace"},
             {"--prepare", &flags->prepare, "", "Build an index for these moves, and store it too"},
             {"--memory", &flags->memory, "MB", "The most that the index may take"},
             {"--threads", &flags->threads, "N", "For the build (default: one on each core)"},
             {"--json", &flags->json, "", "Print JSON"}}}}),
      [flags] { return run_bake(*flags); },
  };
}

}  // namespace tileway::cli
