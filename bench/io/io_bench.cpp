// From a file to a planner, against the format's libraries alone plus the set-up from a grid.
// Usage: io_bench [SIDE...]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <limits>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <random>

#include "io/writers.hpp"
#include "support/temp_folder.hpp"
#include "tileway/io.hpp"
#include "tileway/planner.hpp"
#include "timing.hpp"

namespace tileway::bench {
namespace {

using test::Values;

/// Patches of 8 x 8 cells of twelve kinds of ground from 2 up, with a tenth of the cells walls, which are 1.
Values land(int side) {
  std::mt19937 random(6);
  Values patches((side / 8 + 1) * (side / 8 + 1));
  for (std::uint32_t& patch : patches) patch = static_cast<std::uint32_t>(2 + random() % 12);
  Values cells;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      cells.push_back(random() % 10 == 0 ? 1 : patches[y / 8 * (side / 8 + 1) + x / 8]);
  }
  return cells;
}

std::string bytes_of(const std::filesystem::path& file) {
  std::string bytes(std::filesystem::file_size(file), '\0');
  std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

/// What a format's libraries do with the bytes of its file.
using Library = std::function<std::size_t(const std::string&)>;

std::size_t parse_xml(const std::string& bytes) {
  pugi::xml_document document;
  return document.load_buffer(bytes.data(), bytes.size()).status;
}

std::size_t parse_json(const std::string& bytes) {
  return nlohmann::json::parse(bytes).size();
}

std::size_t decode_png(const std::string& bytes) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  png_image_begin_read_from_memory(&image, bytes.data(), bytes.size());
  std::vector<std::uint8_t> samples(PNG_IMAGE_SIZE(image));
  return png_image_finish_read(&image, nullptr, samples.data(), 0, nullptr);
}

/// The stream is at hand, so base64 counts against Tileway.
Library then_unpack(const Library& parse, const Values& cells, const std::string& compression) {
  return [parse, stream = test::packed(cells, compression), size = 4 * cells.size(),
          zstd = compression == "zstd"](const std::string& bytes) {
    std::vector<Bytef> out(size);
    uLongf room = size;
    if (zstd) return parse(bytes) + ZSTD_decompress(out.data(), size, stream.data(), stream.size());
    return parse(bytes) +
           uncompress(out.data(), &room, reinterpret_cast<const Bytef*>(stream.data()), stream.size());
  };
}

std::size_t set_up(const io::Grid& grid, const io::Legend& legend) {
  return Planner::create(io::make_map(grid, legend).value()).ok() ? 1 : 0;
}

void measure(int side) {
  const test::TempFolder folder;
  const Values cells = land(side);
  const auto row = [&](const char* name, const std::string& bytes, const Library& library,
                       const std::string& opened = "map") {
    const std::filesystem::path file = folder.write("map", bytes);
    const io::Legend legend{
        .costs = {{"1", wall}, {"#", wall}, {"occupied", wall}, {"#000000", wall}, {"5", 3}, {"unknown", 3}},
        .others = 1};
    const io::Grid grid = io::read_grid(folder.path() / opened).value();
    // Taking turns gives all three the same share of a noisy machine.
    double alone = std::numeric_limits<double>::infinity();
    double setup = std::numeric_limits<double>::infinity();
    double ours = std::numeric_limits<double>::infinity();
    for (int round = 0; round < 7; ++round) {
      alone = std::min(alone, seconds_of([&] { return library(bytes_of(file)); }));
      setup = std::min(setup, seconds_of([&] { return set_up(grid, legend); }));
      ours = std::min(
          ours, seconds_of([&] { return set_up(io::read_grid(folder.path() / opened).value(), legend); }));
    }
    std::printf("| %s | %d | %.1f | %.1f | %.1f | %.2f | %.1f |\n", name, side, alone * 1e3, setup * 1e3,
                ours * 1e3, ours / (alone + setup), ours * 1e9 / static_cast<double>(cells.size()));
  };
  const auto tmx = [&](const std::string& coding) {
    return test::tmx(side, side, test::tmx_layer("a", cells, coding));
  };
  const Library none = [](const std::string& bytes) { return bytes.size(); };
  std::vector<std::uint8_t> greys;
  std::vector<std::uint8_t> colours;
  std::string text;
  std::string csv;
  for (const std::uint32_t cell : cells) {
    greys.push_back(cell == 1 ? 0 : (cell == 5 ? 205 : 254));
    colours.insert(colours.end(), {static_cast<std::uint8_t>(cell * 16 - 16), greys.back(), greys.back()});
    const bool ends_row = greys.size() % side == 0;
    (text += cell == 1 ? '#' : static_cast<char>('a' + cell)) += ends_row ? "\n" : "";
    (csv += std::to_string(cell)) += ends_row ? '\n' : ',';
  }
  folder.write(
      "ros",
      "image: map\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");

  row("TMX, CSV", tmx("csv"), parse_xml);
  row("TMX, base64", tmx(""), parse_xml);
  row("TMX, zlib", tmx("zlib"), then_unpack(parse_xml, cells, "zlib"));
  row("TMX, zstd", tmx("zstd"), then_unpack(parse_xml, cells, "zstd"));
  row("Tiled JSON, array", test::tmj(side, side, cells), parse_json);
  row("Tiled JSON, zlib", test::tmj(side, side, cells, "zlib"), then_unpack(parse_json, cells, "zlib"));
  row("LDtk", test::ldtk(side, side, cells), parse_json);
  row("PNG, RGB", test::png(side, side, PNG_FORMAT_RGB, colours), decode_png);
  row("ROS, PNG", test::png(side, side, PNG_FORMAT_GRAY, greys), decode_png, "ros");
  row("ROS, PGM", test::pgm(side, side, greys), none, "ros");
  row("Text", text, none);
  row("CSV", csv, none);
}

}  // namespace
}  // namespace tileway::bench

int main(int argc, char** argv) try {
  std::puts(
      "| Format | Side | Library, ms | Set-up, ms | Tileway, ms | Ratio | ns a cell "
      "|\n|---|--:|--:|--:|--:|--:|--:|");
  for (int at = 1; at < argc; ++at) tileway::bench::measure(std::stoi(argv[at]));
  for (const int side : {512, 2048}) {
    if (argc == 1) tileway::bench::measure(side);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return EXIT_FAILURE;
}
