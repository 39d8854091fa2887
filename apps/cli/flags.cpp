#include "flags.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <stdexcept>

namespace tileway::cli {
namespace {

template <class Number>
std::optional<Number> number_in(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, number);
  if (fault != std::errc{} || stop != end) return std::nullopt;
  return number;
}

}  // namespace

void refuse(std::string_view flag, std::string_view value, std::string_view cause) {
  throw std::runtime_error(fmt::format("{} {}: {}", flag, value, cause));
}

double parse_number(std::string_view flag, std::string_view value) {
  const auto number = number_in<double>(value);
  if (!number || !std::isfinite(*number)) refuse(flag, value, "give a number, such as 2 or 1.5");
  return *number;
}

OptionGroup MoverFlags::options() {
  return {
      "Moves",
      {{"--moves", &moves_, "4|8", "4 has no diagonal steps (default: 8)"},
       {"--corners", &corners_, "never|one|always", "When a diagonal may cut past walls (default: never)"},
       {"--diagonal", &diagonal_, "LENGTH", "A diagonal step's length, 1 to 2 (default: root 2)"},
       {"--turn-cost", &turn_cost_, "C", "Add C for each turn"},
       {"--straight-factor", &straight_factor_, "F", "A step straight on costs F times as much, 0 < F <= 1"},
       {"--fewest-turns", &fewest_turns_, "", "Among the cheapest paths, one with the fewest turns"}}};
}

Mover MoverFlags::mover() const {
  Mover mover;
  if (moves_)
    mover.moves = parse_choice<Moves>("--moves", *moves_, {{"4", Moves::four}, {"8", Moves::eight}});
  if (corners_) {
    mover.corners = parse_choice<Corners>(
        "--corners", *corners_,
        {{"never", Corners::never}, {"one", Corners::one}, {"always", Corners::always}});
  }
  if (diagonal_) mover.diagonal = parse_number("--diagonal", *diagonal_);
  if (turn_cost_) mover.turns.cost = parse_number("--turn-cost", *turn_cost_);
  if (straight_factor_) mover.turns.straight_factor = parse_number("--straight-factor", *straight_factor_);
  mover.turns.fewest = fewest_turns_;
  return mover;
}

}  // namespace tileway::cli
