// What to write instead, for arguments that the parser did not expect.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "command.hpp"

namespace tileway::cli {

/// For `--from 0 0`.
std::optional<std::string> hint_for_split_cell(const Command& command, std::span<const std::string> words);
/// For `tileway my.txt`.
std::optional<std::string> hint_for_missing_command(std::span<const std::string> words);

}  // namespace tileway::cli
