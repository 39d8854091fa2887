// A libFuzzer target for load_baked(). docs/baked-files.md says how to run it.
#include <cstdint>
#include <cstdlib>

#include "index/forgery.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::span<const std::byte> input = std::as_bytes(std::span(data, size));
  static_cast<void>(tileway::load_baked(input));

  std::vector<std::byte> sealed(input.begin(), input.end());
  tileway::test::seal(sealed);
  const auto baked = tileway::load_baked(sealed);
  if (baked && !tileway::test::gives_only_legal_paths(*baked)) std::abort();
  return 0;
}
