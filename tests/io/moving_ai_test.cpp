#include "io/reading.hpp"

namespace tileway::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view arena = "type octile\nheight 2\nwidth 3\nmap\n.@G\nTS.\n";

Result<std::vector<io::ScenarioQuery>> arena_queries(std::string_view bytes) {
  return io::parse_scenario(bytes, "s", io::parse_grid(arena, "maps/arena.map").value());
}

TEST(MovingAiMap, ReadsTheSameMapHoweverItWasSaved) {
  for (const std::string_view bytes :
       {arena, std::string_view(
                   "\xEF\xBB\xBF\r\nType octile\r\nWidth\t3 \r\nHEIGHT 2\r\nmap\r\n.@G \r\nTS.\r\n\r\n")}) {
    EXPECT_EQ(read_as(bytes), ".|@|G/T|S|.");
    EXPECT_EQ(io::parse_grid(bytes, "m")->format, io::Format::moving_ai);
  }
}

TEST(MovingAiMap, RefusesEveryTruncation) {
  for (std::size_t size = 4; size + 1 < arena.size(); ++size) {
    EXPECT_THAT(read_as(arena.substr(0, size)), StartsWith("m:")) << size;
  }
  EXPECT_THAT(read_as("height 2\nwidth 1\nmap\n.\n"), StartsWith("m:4: the header promises 2 rows"));
}

TEST(MovingAiMap, ChecksTheHeaderBeforeAllocating) {
  EXPECT_EQ(io::parse_grid("height 4294967296\nwidth 4294967296\nmap\n", "m").error().code,
            ErrorCode::too_large);
  EXPECT_THAT(read_as("height 60000\nwidth 60000\nmap\n"), StartsWith("m:2: a map of 60000 x 60000"));
  EXPECT_THAT(read_as("height 16000\nwidth 16000\nmap\n..\n"), StartsWith("m:4: this row has 2 cells"));
  EXPECT_THAT(read_as("height -2\n"), StartsWith("m:1: the height must be a whole number"));
  EXPECT_THAT(read_as("height 1\nmap\n.\n"), StartsWith("m:2: the lines 'height' and 'width'"));
  EXPECT_THAT(read_as("height 1\nwidth 1\nmap\n.\n.\n"), StartsWith("m:5: the header promises 1 row,"));
}

TEST(Scenario, ReadsEachDialect) {
  for (const std::string_view bytes : {
           "version 1\n7\tarena.map\t3\t2\t0\t0\t2\t1\t3.5\n",
           "\xEF\xBB\xBFVersion 1.0\r\n\r\n7 my maps/other name.map 3 2 0 0 2 1 3.50 \r\n\r\n",
           "7 arena.map 0 0 2 1 3.5",
           "version 1\n0 cave.map 9 9 8 8 7 7 1\n7 dao\\arena.map 3 2 0 0 2 1 3.5\n",
       }) {
    const auto queries = arena_queries(bytes).value();
    ASSERT_EQ(queries.size(), 1U) << bytes;
    EXPECT_EQ(queries[0].start, (Cell{0, 0}));
    EXPECT_EQ(queries[0].goal, (Cell{2, 1}));
    EXPECT_EQ(queries[0].length, 3.5);
  }
}

TEST(Scenario, NamesTheLineAndCause) {
  const auto fault = [](std::string_view line) {
    return message_of(arena_queries("version 1\n" + std::string(line)));
  };
  EXPECT_THAT(fault("0 a.map 3 2 0 0 2"), StartsWith("s:2: expected bucket"));
  EXPECT_THAT(fault("0 a.map 3 2 0 0 2 1 nan"), StartsWith("s:2: expected bucket"));
  EXPECT_THAT(fault("0 a.map 3 2 0 0 1 2 1"), StartsWith("s:2: (1, 2) is off the map"));
  EXPECT_THAT(fault("0 a.map 6 4 0 0 1 1 1"), StartsWith("s:2: this query is for a map of 6 x 4"));
  EXPECT_THAT(fault("0 a.map 3 2 0 0 1 1 1\n0 b.map 3 2 0 0 1 1 1"), HasSubstr("none is 'arena.map'"));
  EXPECT_EQ(fault(""), "s: the file holds no queries");
}

}  // namespace
}  // namespace tileway::test
