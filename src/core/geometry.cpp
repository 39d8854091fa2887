#include "tileway/geometry.hpp"

#include <algorithm>
#include <array>

namespace tileway {
namespace {

constexpr std::array<std::string_view, 8> direction_names = {"R", "D", "L", "U", "DR", "DL", "UL", "UR"};

}  // namespace

std::string_view name(Direction direction) {
  const auto number = static_cast<std::size_t>(direction);
  return number < direction_names.size() ? direction_names[number] : "?";
}

std::optional<Direction> direction_named(std::string_view text) {
  const auto same_letter = [](char given, char upper) {
    return given == upper || given == upper - 'A' + 'a';
  };
  for (std::size_t number = 0; number < direction_names.size(); ++number) {
    if (std::ranges::equal(text, direction_names[number], same_letter)) return static_cast<Direction>(number);
  }
  return std::nullopt;
}

}  // namespace tileway
