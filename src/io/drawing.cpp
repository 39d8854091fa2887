// Lays drawings out on a sheet, with their titles and key.
#include "tileway/io/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <locale>
#include <set>
#include <sstream>

#include "core/errors.hpp"
#include "io/drawing_panel.hpp"
#include "map/checks.hpp"
#include "tileway/io/save.hpp"
#include "tileway/limits.hpp"

namespace tileway::io {
namespace art {
namespace {

constexpr double margin = 18;
constexpr double widest = 1140;
constexpr double narrowest = 420;
constexpr double largest_cell = 28;
constexpr double title_height = 28;
constexpr double key_size = 13;

std::string rounded(double number) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text.precision(4);
  text << number + 0.0;  // never -0
  return text.str();
}

/// Places boxes as words are placed on lines.
class Flow {
 public:
  Flow(double top, double width, double line_gap)
      : next_{margin, top}, end_{0, top}, width_(width), line_gap_(line_gap) {}

  /// Returns the box's top left corner, which is on a whole pixel.
  Xy place(Xy size) {
    if (next_.x > margin && next_.x + size.x > margin + width_) next_ = {margin, end_.y + line_gap_};
    const Xy corner = next_;
    end_ = {std::max(end_.x, std::ceil(corner.x + size.x)), std::max(end_.y, std::ceil(corner.y + size.y))};
    next_.x += std::ceil(size.x) + margin;
    return corner;
  }
  /// The bottom right of all the boxes.
  [[nodiscard]] Xy end() const { return end_; }

 private:
  Xy next_;
  Xy end_;
  double width_;
  double line_gap_;
};

class Key {
 public:
  Key(Sheet& sheet, Flow& flow) : sheet_(sheet), flow_(flow) {}

  void list_ground(const Palette& palette) {
    for (const auto& [cost, names] : palette.listed())
      swatch(palette.ground(cost), names + "cost " + rounded(cost));
    if (palette.listed().empty()) scale(Palette::dearness, "cost", palette.costs());
    if (palette.has_walls()) swatch(wall_colour, "wall");
  }

  void list_the_rest(std::span<const Drawing> drawings, const Palette& palette, bool detailed) {
    const auto any = [&](auto holds) { return std::ranges::any_of(drawings, holds); };
    const bool fields = any([](const Drawing& each) { return each.field.has_value(); });
    scale(Palette::heat, fields ? "value" : "reached for", palette.values());
    const bool explored = any([](const Drawing& each) { return !each.explored.empty(); });
    if (explored && detailed) sheet_.marks.emplace_back(Lines{explored_colour, 7, {{entry(8, "explored")}}});
    if (explored && !detailed) swatch(tinted(Palette::dearness(0)), "explored");
    if (any([](const Drawing& each) { return !each.paths.empty(); })) line(path_colour, "path");
    if (any([](const Drawing& each) { return !each.smoothed.empty(); })) line(smoothed_colour, "smoothed");
    std::set<Pin::Kind> kinds;
    for (const Drawing& drawing : drawings) {
      for (const Pin& pin : drawing.pins) kinds.insert(pin.kind);
    }
    for (const Pin::Kind kind : kinds) draw_pins(sheet_, kind, {entry(14, name(kind))}, 12);
  }

 private:
  /// Writes the label, and returns the centre of the room before it.
  Xy entry(double room, std::string_view label) {
    Text text({}, key_size, label);
    const Xy left = flow_.place({room + 6 + text.width(), 16}) + Xy{0, 8};
    text.left = left + Xy{room + 6, 0};
    sheet_.marks.emplace_back(std::move(text));
    return left + Xy{room / 2, 0};
  }
  void swatch(Colour colour, std::string_view label) {
    sheet_.marks.emplace_back(box(colour, entry(14, label), {14, 14}));
  }
  void line(Colour colour, std::string_view label) {
    const Xy centre = entry(20, label);
    sheet_.marks.emplace_back(Lines{colour, 4, {{centre - Xy{8, 0}, centre + Xy{8, 0}}}});
  }
  void scale(Colour (*colour)(double), const std::string& label, Interval interval) {
    if (interval.empty()) return;
    const Xy centre = entry(56, label + " " + rounded(interval.least) + " to " + rounded(interval.most));
    for (int i = 0; i < 7; ++i)
      sheet_.marks.emplace_back(box(colour(i / 6.0), centre + Xy{8.0 * (i - 3), 0}, {8, 14}));
  }

  Sheet& sheet_;
  Flow& flow_;
};

/// One scale for all, unless a large map would leave a small one too little.
std::vector<double> scales_of(std::span<const Drawing> drawings) {
  const double columns = std::ceil(std::sqrt(static_cast<double>(drawings.size())));
  const double side = ((widest + margin) / columns) - margin - 1;
  std::vector<double> scales;
  for (const Drawing& drawing : drawings) {
    const Xy size = Panel(drawing, 1).size();
    const double scale = std::min(largest_cell, side / std::max(size.x, size.y));
    scales.push_back(scale > 2 ? std::floor(scale) : scale);
  }
  const double common = std::max(std::ranges::min(scales), 12.0);
  for (double& scale : scales) scale = std::min(scale, common);
  return scales;
}

Sheet sheet_of(std::span<const Drawing> drawings) {
  const Palette palette(drawings);
  const std::vector<double> scales = scales_of(drawings);
  Sheet sheet;
  Flow maps(margin, widest, margin);
  bool detailed = false;
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    const Drawing& drawing = drawings[i];
    Text title({}, 15, drawing.title);
    const double above = drawing.title.empty() ? 0 : title_height;
    const Xy size = Panel(drawing, scales[i]).size();
    const Xy corner = maps.place({std::max(size.x, title.width()), size.y + above});
    title.left = corner + Xy{0, 8};
    if (above > 0) sheet.marks.emplace_back(std::move(title));
    const Panel panel(drawing, scales[i], corner + Xy{0, above});
    panel.draw(sheet, palette);
    detailed = detailed || panel.is_detailed();
  }

  Flow entries(maps.end().y + margin, std::max(maps.end().x - margin, narrowest), 8);
  Key key(sheet, entries);
  key.list_ground(palette);
  key.list_the_rest(drawings, palette, detailed);
  sheet.width = static_cast<int>(std::max(maps.end().x, entries.end().x) + margin);
  sheet.height = static_cast<int>(entries.end().y + margin);
  return sheet;
}

Result<> check(std::span<const Drawing> drawings) {
  using namespace tileway::detail;
  if (drawings.empty()) return invalid("there is nothing to draw; give at least one drawing");
  if (drawings.size() > limits::drawings) {
    return Error{ErrorCode::too_large,
                 "a picture holds at most " + std::to_string(limits::drawings) + " drawings; make several"};
  }
  for (const Drawing& drawing : drawings) {
    TILEWAY_TRY(check_area(Lattice(drawing.map.width(), drawing.map.height()), view_of(drawing)));
    if (is_empty(view_of(drawing))) return invalid("a drawing's view has no cells");
    if (std::ranges::any_of(drawing.pins, [](const Pin& pin) { return pin.kind > Pin::Kind::no_stop; })) {
      return invalid("there is no such kind of pin");
    }
  }
  return {};
}

}  // namespace
}  // namespace art

Result<std::string> draw(std::span<const Drawing> drawings, ImageFormat format) {
  return tileway::detail::guarded([&]() -> Result<std::string> {
    TILEWAY_TRY(art::check(drawings));
    const art::Sheet sheet = art::sheet_of(drawings);
    return format == ImageFormat::svg ? svg_of(sheet) : png_of(sheet);
  });
}

Result<> save_drawing(const std::filesystem::path& file, std::span<const Drawing> drawings,
                      ImageFormat format) {
  const Result<std::string> bytes = draw(drawings, format);
  TILEWAY_TRY(bytes);
  return save_file(file, *bytes);
}

}  // namespace tileway::io
