// Coverage-guided sequences of C calls. `./dev fuzz` runs it.
#include "capi/sequence.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  tileway::test::play_sequence({bytes, size});
  return 0;
}
