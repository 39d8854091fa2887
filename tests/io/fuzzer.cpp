// A libFuzzer target for each reader, chosen with --reader=NAME. `./dev fuzz` runs them all.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "support/temp_folder.hpp"
#include "tileway/io.hpp"

namespace tileway::test {
namespace {

constexpr std::int64_t few_cells = 1 << 14;

/// Holds the example maps, for an input to name.
const TempFolder& folder() {
  static const TempFolder folder;
  static const bool filled =
      (std::filesystem::copy(TILEWAY_SOURCE_DIR "/examples/maps", folder.path()), true);
  static_cast<void>(filled);
  return folder;
}

/// Whether a path in the input could lead out of the folder: by climbing, by an escape, or from the root.
bool may_leave_folder(std::string_view input) {
  for (std::size_t at = input.find('/'); at != std::string_view::npos; at = input.find('/', at + 1)) {
    const bool inside_word =
        at > 0 && (std::isalnum(static_cast<unsigned char>(input[at - 1])) != 0 || input[at - 1] == '<');
    if (!inside_word && !input.substr(at).starts_with("/>")) return true;
  }
  return std::ranges::any_of(std::array{"..", "\\", "&#"},
                             [&](const char* sign) { return input.find(sign) != std::string_view::npos; });
}

bool may_name_files(std::string_view input) {
  return std::ranges::any_of(std::array{"<", "{", ":"},
                             [&](const char* sign) { return input.find(sign) != std::string_view::npos; });
}

/// Whatever grid a reader gives must make a map.
void read_map(std::string_view bytes, std::string_view name) {
  const auto file = io::parse_map_file(bytes, (folder().path() / name).string(), {.most_cells = few_cells});
  if (!file) return;
  for (io::ReadOptions rules : {io::ReadOptions{}, io::ReadOptions{.wall_layers = {"walls"}},
                                io::ReadOptions{.wall_objects = {"cart"}, .cost_property = "cost"}}) {
    rules.most_cells = few_cells;
    const auto grid = io::make_grid(*file, file->levels.back(), rules);
    if (!grid) continue;
    if (!io::make_map(*grid, {.others = 1})) std::abort();
    static_cast<void>(io::make_map(*grid));
    static_cast<void>(io::find_cells(*grid, "player"));
    static_cast<void>(io::find_cells(*grid, "1m,1m"));
  }
}

void read_side_file(std::string_view bytes, std::string_view map) {
  folder().write("side", bytes);
  read_map(map, "map");
}

using Reader = void (*)(std::string_view);

const std::map<std::string_view, Reader> readers = {
    {"text", [](std::string_view bytes) { read_map(bytes, "map.txt"); }},
    {"moving_ai", [](std::string_view bytes) { read_map("type octile\n" + std::string(bytes), "map.map"); }},
    {"tmx", [](std::string_view bytes) { read_map(bytes, "map.tmx"); }},
    {"json", [](std::string_view bytes) { read_map(bytes, "map.json"); }},
    {"picture", [](std::string_view bytes) { read_map(bytes, "map.pgm"); }},
    {"ros", [](std::string_view bytes) { read_map(bytes, "map.yaml"); }},
    {"tileset",
     [](std::string_view bytes) {
       read_side_file(bytes,
                      "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset source='side'/>"
                      "<layer><data encoding='csv'>1</data></layer><objectgroup><object name='cart' "
                      "gid='1'/></objectgroup></map>");
     }},
    {"template",
     [](std::string_view bytes) {
       read_side_file(bytes,
                      "<map width='4' height='4' tilewidth='8' tileheight='8'>"
                      "<objectgroup name='walls'><object template='side'/></objectgroup></map>");
     }},
    {"level",
     [](std::string_view bytes) {
       read_side_file(bytes, R"({"levels":[{"pxWid":8,"pxHei":8,"externalRelPath":"side"}]})");
     }},
    {"legend", [](std::string_view bytes) { static_cast<void>(io::parse_legend(bytes, "legend")); }},
    {"quest",
     [](std::string_view bytes) { static_cast<void>(io::parse_quest(bytes, folder().path() / "quest")); }},
    {"scenario",
     [](std::string_view bytes) {
       static const io::Grid map = io::parse_grid("..\n..\n", "small.map").value();
       static_cast<void>(io::parse_scenario(bytes, "scenario", map));
     }},
};

Reader chosen = nullptr;

}  // namespace
}  // namespace tileway::test

// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  using namespace tileway::test;
  for (const std::string_view argument : std::span(*argv, *argc)) {
    for (const auto& [name, reader] : readers) {
      if (argument == "--reader=" + std::string(name)) chosen = reader;
    }
  }
  if (chosen != nullptr) return 0;
  std::fputs("give --reader=NAME\n", stderr);
  std::exit(2);
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tileway::test;
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const bool is_picture = input.starts_with("\x89PNG") && chosen == readers.at("picture");
  if (!is_picture && may_name_files(input) && may_leave_folder(input)) return -1;
  chosen(input);
  return 0;
}
