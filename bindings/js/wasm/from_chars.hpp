// Emscripten's standard library has std::from_chars only for integers. This goes before every reader's
// source.
#pragma once

#include <charconv>

namespace std {  // NOLINT(bugprone-std-namespace-modification,cert-dcl58-cpp)
from_chars_result from_chars(const char* begin, const char* end, double& number);
}
