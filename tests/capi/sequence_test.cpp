// The fuzzer's sequences, without the fuzzer.
#include "capi/sequence.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "support/random.hpp"

namespace tileway::test {
namespace {

TEST(Sequences, SeededOnesGetRightAnswers) {
  Random random(90);
  int checked = 0;
  for (int round = 0; round < 100; ++round) {
    std::vector<std::uint8_t> bytes(400);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.below(256));
    ASSERT_NO_THROW(checked += play_sequence(bytes)) << "round " << round;
  }
  EXPECT_GT(checked, 1000);
}

TEST(Sequences, ThoseOfTheCorpusGetRightAnswers) {
  int checked = 0;
  for (const auto& file : std::filesystem::directory_iterator(TILEWAY_SOURCE_DIR "/tests/capi/corpus")) {
    std::ifstream stream(file.path(), std::ios::binary);
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(stream), {});
    ASSERT_NO_THROW(checked += play_sequence(bytes)) << file.path();
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace tileway::test
