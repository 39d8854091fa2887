// Pictures, read back with libpng and pugixml.
#include <gmock/gmock.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <set>

#include "support/temp_folder.hpp"
#include "tileway/io.hpp"
#include "tileway/tileway.hpp"

namespace tileway::test {
namespace {

using io::Drawing;
using io::ImageFormat;

struct DrawnPng {
  png_image header{};
  std::vector<std::array<std::uint8_t, 3>> pixels;

  explicit DrawnPng(const Drawing& drawing) {
    const std::string bytes = *io::draw({&drawing, 1}, ImageFormat::png);
    header.version = PNG_IMAGE_VERSION;
    EXPECT_TRUE(png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()));
    pixels.resize(std::size_t{header.width} * header.height);
    EXPECT_TRUE(png_image_finish_read(&header, nullptr, pixels.data(), 0, nullptr));
  }

  /// Of a small map of squares without a title.
  [[nodiscard]] std::array<std::uint8_t, 3> at(Cell cell) const {
    return pixels[((32 + (28 * cell.y)) * header.width) + 32 + (28 * cell.x)];
  }
};

TEST(Drawing, EachThingHasItsOwnColourInItsOwnCell) {
  Drawing drawing{*Map::from_rows({"..#~", "....", "...."}, {{'.', 1}, {'~', 3}, {'#', wall}})};
  drawing.paths = {{{0, 1}, {1, 1}, {2, 1}}};
  drawing.explored = {{1, 0}, {99, 99}};
  drawing.pins = {{{0, 1}, io::Pin::Kind::start}, {{2, 1}, io::Pin::Kind::goal}, {{-5, 0}}};
  const DrawnPng png(drawing);
  std::set<std::array<std::uint8_t, 3>> colours;
  for (const Cell cell : {Cell{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1}, {1, 1}, {2, 1}})
    colours.insert(png.at(cell));
  EXPECT_EQ(colours.size(), 7);
  for (const Cell cell : {Cell{3, 1}, {0, 2}, {3, 2}}) EXPECT_EQ(png.at(cell), png.at({0, 0}));
}

TEST(Drawing, AnyMapGivesASensibleSize) {
  for (int number = 0; number <= static_cast<int>(Layout::staggered_even_columns); number += 3) {
    for (const Cell size : {Cell{1, 1}, {1, 30'000}, {30'000, 1}, {100, 100}, {600, 500}}) {
      Drawing drawing{*Map::filled(size.x, size.y, 1, static_cast<Layout>(number))};
      drawing.paths = {{{0, 0}, {size.x - 1, size.y - 1}}};
      const DrawnPng png(drawing);
      EXPECT_LE(png.header.width, 1200);
      EXPECT_LE(png.header.height, 1250);
      EXPECT_LT(io::draw({&drawing, 1}, ImageFormat::svg)->size(), 1'000'000);
    }
  }
}

TEST(Drawing, SmallCellsLeaveNoSeam) {
  for (const int side : {600, 1000, 1100}) {
    const DrawnPng png(Drawing{*Map::filled(side, 20)});
    const auto row = std::span(png.pixels).subspan((20 * png.header.width) + 18, png.header.width - 37);
    EXPECT_EQ(std::ranges::count(row, row.front()), row.size()) << side;
  }
}

TEST(Drawing, NamesStayText) {
  const std::string name = "</text><b>&\"é";
  Drawing drawing{*Map::from_rows({".."}), name + "\x01\xFF\xED\xA0\x80"};
  drawing.terrain_names['.'] = name;
  drawing.pins = {{.label = name}};
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(io::draw({&drawing, 1}, ImageFormat::svg)->c_str()));
  std::vector<std::string> texts;
  for (const pugi::xml_node text : document.child("svg").children("text"))
    texts.emplace_back(text.child_value());
  EXPECT_THAT(texts, testing::ElementsAre(name + "?????", name, name + " cost 1", "goal"));
  EXPECT_TRUE(io::draw({&drawing, 1}, ImageFormat::png));
}

TEST(Drawing, AFailedSaveLeavesTheOldFile) {
  const TempFolder folder;
  const std::filesystem::path file = folder.write("old.svg", "old");
  Drawing drawing{.map = *Map::filled(3, 3), .view = Rect(2, 2, 2, 2)};
  EXPECT_EQ(io::save_drawing(file, drawing, ImageFormat::svg).error().code, ErrorCode::off_map);
  EXPECT_FALSE(io::save_drawing(file, std::span<const Drawing>(), ImageFormat::svg));
  EXPECT_EQ(folder.read("old.svg"), "old");
  drawing.view.reset();
  EXPECT_THAT(io::save_drawing(folder.path() / "no" / "a.png", drawing, ImageFormat::png).error().message,
              testing::HasSubstr("a.png"));
  EXPECT_TRUE(io::save_drawing(file, drawing, ImageFormat::svg));
  EXPECT_THAT(folder.read("old.svg"), testing::StartsWith("<svg"));
}

}  // namespace
}  // namespace tileway::test
