// A sequence of C calls that bytes choose, with every answer checked against the model.
#pragma once

#include <cstdint>
#include <span>

namespace tileway::test {

/// Returns how many answers it checked. Throws std::logic_error, which says what went wrong, at a wrong one.
int play_sequence(std::span<const std::uint8_t> bytes);

}  // namespace tileway::test
