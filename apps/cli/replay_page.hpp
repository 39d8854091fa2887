// The page that --html writes.
#pragma once

#include <string>

#include "json_output.hpp"

namespace tileway::cli {

/// Saves a page that plays the run and needs no other file. A failure throws, and leaves any old file as it
/// was.
void save_replay(const std::string& file, const Json& run);

}  // namespace tileway::cli
