#include <array>
#include <random>

#include "io/reading.hpp"
#include "support/temp_folder.hpp"
#include "tileway/limits.hpp"

namespace tileway::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(TextGrid, ReadsTheSameMapHoweverItWasSaved) {
  for (const std::string_view bytes : {
           "S.#\n..G\n",
           "S.#\n..G",
           "S.#\r\n..G\r\n",
           "S.#\r..G\r",
           "\xEF\xBB\xBFS.#\n..G\n",
           "\n\nS.#\n..G\n\n \n",
           "S.# \n..G\n",
           "S.#\t\n..G\t\n",
           "S,.,#\n.,.,G\n",
           "S;.;#\n.;.;G\n",
           "S\t.\t#\n.\t.\tG\n",
           "S . #\n. . G\n",
           "S . # \n. . G \n",
           "  S  .  #\n  .  .  G\n",
           "S\t.\t#\n. .\tG\n",
           "S, ., #\n., ., G\n",
           "S,.,#,\n.,.,G,\n",
           "S,.,#,\n.,.,G\n",
           ",,\nS,.,#\n.,.,G\n,,\n,,\n",
           "\"S\",\".\",\"#\"\n\".\",\".\",\"G\"\n",
       }) {
    EXPECT_EQ(read_as(bytes), "S|.|#/.|.|G") << bytes;
  }
}

TEST(TextGrid, ReadsLongAndNonAsciiSymbols) {
  EXPECT_EQ(read_as("MA LW\nLW MA\n"), "MA|LW/LW|MA");
  EXPECT_EQ(read_as("10 20\n 3 -1\n"), "10|20/3|-1");
  EXPECT_EQ(read_as("1.5,2e3\n7,wall\n"), "1.5|2e3/7|wall");
  EXPECT_EQ(read_as("1,5;2\n3;4,5\n"), "1,5|2/3|4,5");
  EXPECT_EQ(read_as("\"a,b\",c\nd,e\n"), "a,b|c/d|e");
  EXPECT_EQ(read_as("█é█\n.🌲.\n"), "█|é|█/.|🌲|.");
  EXPECT_EQ(read_as("⛰\uFE0F.\n..\n"), "⛰\uFE0F|./.|.");
}

TEST(TextGrid, KeepsSpacesAndCommasThatAreCells) {
  EXPECT_EQ(read_as("## #\n# ##\n"), "#|#| |#/#| |#|#");
  EXPECT_EQ(read_as("S  G\n#  #\n"), "S| | |G/#| | |#");
  EXPECT_EQ(read_as("   \nS# \n  G\n"), " | | /S|#| / | |G");
  EXPECT_EQ(read_as("111\n1 1\n111\n"), "1|1|1/1| |1/1|1|1");
  EXPECT_EQ(read_as(".,,\n,..\n"), ".|,|,/,|.|.");
  EXPECT_EQ(read_as("#,,#\n,#,\n"), "#||#/|#|");
}

TEST(TextGrid, FollowsAGivenSeparator) {
  EXPECT_EQ(read_as("S G\n"), "S|G");
  EXPECT_EQ(read_as("S G\n", io::Separator::none), "S| |G");
  EXPECT_EQ(read_as(".. \n.. \n", io::Separator::none), ".|.| /.|.| ");
  EXPECT_EQ(read_as("10\n20\n", io::Separator::comma), "10/20");
}

TEST(TextGrid, NamesTheLineOfARaggedRow) {
  EXPECT_THAT(read_as("...\n..\n...\n"), StartsWith("m:2: this row has 2 cells, but line 1 has 3"));
  EXPECT_THAT(read_as("\r\n1,2\r\n1,2\r\n1,2,3\r\n"),
              StartsWith("m:4: this row has 3 cells, but line 2 has 2"));
  EXPECT_THAT(read_as("1 2 3\n1 2 3\n1 2\n"), StartsWith("m:3: this row has 2 cells"));
  EXPECT_THAT(read_as("...\n\n\n\n...\n"), StartsWith("m:2: an empty line in the middle"));
}

TEST(TextGrid, SuspectsATitle) {
  for (const std::string_view bytes :
       {"Level one\n...\n...\n", "Costs\n1,2\n3,4\n", "My map\n1 2 3\n4 5 6\n"}) {
    EXPECT_THAT(read_as(bytes), AllOf(StartsWith("m:1: "), HasSubstr("title"))) << bytes;
  }
}

TEST(TextGrid, RefusesPaddingThatCouldBeFloor) {
  EXPECT_THAT(read_as(".#. \n.#. \n"), HasSubstr("every row ends in a space"));
  EXPECT_THAT(read_as("#,,#,\n,#,#,\n"), HasSubstr("wholly empty"));
  EXPECT_THAT(read_as("#,,#\n,#,#\n,,\n"), HasSubstr("wholly empty"));
}

TEST(TextGrid, RefusesWhatIsNotText) {
  EXPECT_EQ(read_as(""), "m: the file is empty");
  EXPECT_EQ(read_as("\n\r\n"), "m: the file is empty");
  EXPECT_THAT(read_as("..\n.\xE9\n"), StartsWith("m:2: this is not UTF-8"));
  EXPECT_THAT(read_as("..\xE2\x96"), StartsWith("m:1: this is not UTF-8"));
  EXPECT_THAT(read_as(std::string_view("\xFF\xFE.\0.\0", 6)), StartsWith("m:1: this is not UTF-8"));
}

TEST(TextGrid, RefusesSizesPastTheLimits) {
  std::string tall;
  for (int row = 0; row < limits::map_side; ++row) tall += ".\n";
  EXPECT_EQ(io::parse_grid(tall, "m")->height, limits::map_side);
  EXPECT_EQ(io::parse_grid(tall + ".", "m").error().code, ErrorCode::too_large);
  EXPECT_EQ(io::parse_grid(std::string(limits::map_side + 1, '.'), "m").error().code, ErrorCode::too_large);
}

TEST(TextGrid, ReadsFilesAndNamesThoseItCannot) {
  const TempFolder folder;
  EXPECT_EQ(io::read_grid(folder.write("my map.txt", "...\n"))->width, 3);
  EXPECT_THAT(message_of(io::read_grid(folder.path() / "gone.txt")), HasSubstr("gone.txt: cannot open it"));
  EXPECT_THAT(message_of(io::read_grid(folder.path())), HasSubstr("is a folder"));
}

TEST(TextGrid, ReadsBackRandomTables) {
  std::mt19937 random(1);
  constexpr std::array separators = {",", ";", "\t", " ", ", "};
  for (int round = 0; round < 500; ++round) {
    const auto width = 2 + random() % 30;
    const auto height = 1 + random() % 30;
    const char* const separator = separators[random() % separators.size()];
    std::string bytes;
    std::string expected;
    for (unsigned at = 0; at < width * height; ++at) {
      const std::string symbol = random() % 4 == 0 ? "#" : std::to_string(random() % 2000);
      const bool ends_row = at % width == width - 1;
      bytes += symbol + (ends_row ? "\n" : separator);
      expected += symbol + (ends_row ? "/" : "|");
    }
    expected.pop_back();
    ASSERT_EQ(read_as(bytes), expected);
  }
}

TEST(TextGrid, LongRowsKeepFieldsOfEveryLengthApart) {
  std::mt19937 random(3);
  const std::vector<std::string> symbols = {"1", "-",       "+",        "12",  "121",
                                            "█", "1234567", "12345678", "a b", "123456789"};
  for (const char delimiter : {',', ';', '\t'}) {
    std::vector<std::string> cells(600);
    std::string bytes;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      cells[at] = symbols[random() % symbols.size()];
      bytes += (random() % 4 == 0 ? " " : "") + cells[at] + delimiter + (at % 60 == 59 ? "\n" : "");
    }
    const io::Grid grid = io::parse_grid(bytes, "m").value();
    ASSERT_EQ(grid.width, 60);
    for (int at = 0; at < 600; ++at) ASSERT_EQ(grid.symbol({at % 60, at / 60}), cells[at]) << at;
  }
}

TEST(TextGrid, AnyBytesGiveAWholeGridOrAnErrorNamingTheFile) {
  std::mt19937 random(2);
  constexpr std::array pieces = {".",  "#",  " ", " ",  ",", ",",    ";",     "\t",        "\n",        "\n",
                                 "\r", "\"", "1", "ab", "█", "\xE2", "map\n", "width 2\n", "height 1\n"};
  for (int round = 0; round < 30'000; ++round) {
    std::string bytes;
    for (auto count = random() % 10; count > 0; --count) bytes += pieces[random() % pieces.size()];
    const auto grid = io::parse_grid(bytes, "m", {static_cast<io::Separator>(random() % 2 * (random() % 6))});
    if (grid) {
      ASSERT_EQ(message_of(io::symbol_costs(*grid, {.others = 1})), "no error") << bytes;
    } else {
      ASSERT_THAT(grid.error().message, StartsWith("m:")) << bytes;
    }
  }
}

}  // namespace
}  // namespace tileway::test
