// What every block of code in the docs can count on.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include "tileway/io.hpp"
#include "tileway/tileway.hpp"

namespace tileway::test {

/// Runs a block from the top of the checkout and returns what it printed.
inline std::string output_of(void (*block)()) {
  std::filesystem::current_path(TILEWAY_SOURCE_DIR);
  testing::internal::CaptureStdout();
  EXPECT_NO_THROW(block());
  return testing::internal::GetCapturedStdout();
}

}  // namespace tileway::test
