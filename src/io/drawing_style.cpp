#include "io/drawing_style.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace tileway::io::art {
namespace {

/// From the cheapest ground to the dearest: sand, greens, brown, blue.
constexpr std::array<Colour, 6> ground_colours = {
    {{244, 238, 220}, {208, 226, 178}, {158, 198, 146}, {214, 190, 146}, {176, 148, 118}, {140, 184, 224}}};
/// Which of them serve for so many costs.
constexpr std::array<std::string_view, 7> ground_choices = {"", "0", "02", "025", "0135", "01235", "012345"};
constexpr std::array<Colour, 4> heat_colours = {
    {{255, 240, 150}, {252, 186, 146}, {224, 136, 192}, {146, 124, 214}}};

struct Sign {
  std::string_view name;
  Colour colour;
  bool square = false;
  bool hollow = false;
};
/// In the order of Pin::Kind.
constexpr std::array<Sign, 8> signs = {{{"start", {22, 150, 78}},
                                        {"goal", {208, 28, 72}},
                                        {"source", {208, 28, 72}, true},
                                        {"objective", {236, 164, 0}},
                                        {"portal", {128, 60, 200}, false, true},
                                        {"door", {140, 82, 36}, true},
                                        {"blocker", ink},
                                        {"no stopping", ink, false, true}}};

}  // namespace

Rect view_of(const Drawing& drawing) {
  return drawing.view.value_or(Rect(0, 0, drawing.map.width(), drawing.map.height()));
}

double value_at(const Drawing& drawing, Cell cell) {
  if (drawing.field) return drawing.field->value(cell);
  return drawing.range ? drawing.range->cost(cell) : wall;
}

void Interval::add(double value) {
  if (value == wall) return;
  least = std::min(least, value);
  most = std::max(most, value);
}

double Interval::share(double value) const {
  const double exact = ((value / 2) - (least / 2)) / ((most / 2) - (least / 2));  // halves cannot overflow
  return exact > 0 ? std::round(std::min(exact, 1.0) * 32) / 32 : 0;
}

Palette::Palette(std::span<const Drawing> drawings) {
  std::map<double, std::set<std::string_view>> names;
  for (const Drawing& drawing : drawings) {
    for_each_shown(drawing, [&](Cell cell) {
      if (const double value = value_at(drawing, cell); value != wall) return values_.add(value);
      const double cost = drawing.map.cost(cell);
      has_walls_ = has_walls_ || cost == wall;
      costs_.add(cost);
      if (cost == wall || names.size() > ground_colours.size()) return;
      std::set<std::string_view>& known = names[cost];
      const auto named = drawing.terrain_names.find(drawing.map.terrain(cell));
      if (named != drawing.terrain_names.end() && known.size() < 3) known.insert(named->second);
    });
  }
  if (names.size() > ground_colours.size()) return;
  for (const auto& [cost, known] : names) {
    std::string& text = listed_[cost];
    for (const std::string_view name : known) (text += name) += ' ';
  }
}

Colour Palette::ground(double cost) const {
  if (cost == wall) return wall_colour;
  const auto found = listed_.find(cost);
  if (found == listed_.end()) return dearness(costs_.share(cost));
  return ground_colours[ground_choices[listed_.size()][std::distance(listed_.begin(), found)] - '0'];
}

Colour Palette::dearness(double share) {
  return mix(ground_colours[0], {158, 128, 88}, share);
}

Colour Palette::heat(double share) {
  const double along = share * (heat_colours.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(along), heat_colours.size() - 2);
  return mix(heat_colours[below], heat_colours[below + 1], along - static_cast<double>(below));
}

std::string_view name(Pin::Kind kind) {
  return signs[static_cast<std::size_t>(kind)].name;
}

Tiles box(Colour colour, Xy centre, Xy size) {
  const auto [x, y] = size * 0.5;
  return {colour, {{-x, -y}, {x, -y}, {x, y}, {-x, y}}, {centre}};
}

void draw_pins(Sheet& sheet, Pin::Kind kind, const std::vector<Xy>& centres, double size) {
  const Sign& sign = signs[static_cast<std::size_t>(kind)];
  const auto layer = [&](Colour colour, double width) {
    if (sign.square) {
      sheet.marks.emplace_back(Tiles{colour, box(colour, {}, {width, width}).outline, centres});
      return;
    }
    Lines discs{colour, width, {}};
    for (const Xy centre : centres) discs.lines.push_back({centre});
    sheet.marks.emplace_back(std::move(discs));
  };
  layer(paper, size * 1.25);
  layer(sign.colour, size);
  if (sign.hollow) layer(paper, size / 2);
}

}  // namespace tileway::io::art
