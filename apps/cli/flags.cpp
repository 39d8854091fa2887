#include "flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <stdexcept>
#include <utility>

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

template <class Value>
Value parse_choice(std::string_view flag, std::string_view value,
                   std::initializer_list<std::pair<std::string_view, Value>> choices) {
  const auto lower_case = [](unsigned char c) { return std::tolower(c); };
  std::string names;
  for (const auto& [name, choice] : choices) {
    if (std::ranges::equal(value, name, {}, lower_case)) return choice;
    names.append(names.empty() ? "" : ", ").append(name);
  }
  refuse(flag, value, "use one of " + names);
}

double parse_cost(std::string_view flag, std::string_view value, std::string_view cost_text) {
  const auto cost = io::parse_cost(cost_text);
  if (!cost) refuse(flag, value, cost.error().message);
  return *cost;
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

Cell parse_cell(std::string_view flag, std::string_view value, const io::Grid& grid) {
  const std::size_t comma = value.find(',');
  const auto x = number_in<int>(value.substr(0, comma));
  const auto y = comma == std::string_view::npos ? std::nullopt : number_in<int>(value.substr(comma + 1));
  if (x && y && Rect(0, 0, grid.width, grid.height).contains({*x, *y})) return {*x, *y};
  refuse(flag, value,
         fmt::format("{}; give X,Y with the column X from 0 to {} and the row Y from 0 to {}",
                     x && y ? "this cell is off the map " + grid.source : "this is no cell", grid.width - 1,
                     grid.height - 1));
}

Map MapFiles::make_map() const {
  Map map = io::make_map(grid, legend).value();
  int number = 0;
  for (const io::Grid& layer : layers) io::add_layer(map, std::to_string(++number), layer, legend).value();
  return map;
}

Option MapFlags::file() {
  return {"MAP", &file_, "", "A text, CSV or Moving AI map"};
}

OptionGroup MapFlags::options() {
  return {"Map",
          {{"--cost", &costs_, "SYMBOL=NUMBER|wall", "What it costs to enter a symbol; may repeat"},
           {"--wall", &walls_, "SYMBOL", "A symbol that blocks; may repeat"},
           {"--others", &others_, "NUMBER|wall", "The cost of every symbol that no flag names"},
           {"--layer", &layers_, "FILE", "A grid whose #, 0 and --wall symbols block; may repeat"},
           {"--separator", &separator_, "NAME", "none, comma, semicolon, tab or space (default: detect)"}}};
}

io::Legend MapFlags::legend() const {
  io::Legend legend{.advice = io::Legend::Advice::flags};
  for (const std::string& symbol : walls_) legend.costs[symbol] = wall;
  for (const std::string& value : costs_) {
    const std::size_t equals = value.rfind('=');  // the last, since = may be the symbol
    if (equals == std::string::npos) refuse("--cost", value, "write SYMBOL=NUMBER or SYMBOL=wall");
    const double cost = parse_cost("--cost", value, value.substr(equals + 1));
    if (legend.costs.emplace(value.substr(0, equals), cost).first->second != cost) {
      refuse("--cost", value, "another flag gives this symbol a different cost; keep one");
    }
  }
  if (others_) legend.others = parse_cost("--others", *others_, *others_);
  return legend;
}

MapFiles MapFlags::read() const {
  using io::Separator;
  const io::ReadOptions options{parse_choice<Separator>("--separator", separator_.value_or("detect"),
                                                        {{"detect", Separator::detect},
                                                         {"none", Separator::none},
                                                         {"comma", Separator::comma},
                                                         {"semicolon", Separator::semicolon},
                                                         {"tab", Separator::tab},
                                                         {"space", Separator::space}})};
  MapFiles files{{}, {}, legend()};
  files.grid = io::read_grid(*file_, options).value();
  for (const std::string& layer : layers_) files.layers.push_back(io::read_grid(layer, options).value());
  return files;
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
