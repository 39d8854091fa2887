#include "io/drawing_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace tileway::io::art {
namespace {

/// Averages the cells that fall on each pixel.
class Downsampler {
 public:
  Downsampler(Xy corner, Xy size)
      : corner_(corner),
        width_(static_cast<int>(std::ceil(size.x))),
        height_(static_cast<int>(std::ceil(size.y))),
        sums_(static_cast<std::size_t>(width_) * height_) {}

  void add(Xy centre, Xy half, Colour colour) {
    const auto span = [](double middle, double reach, int end) {
      middle += 1e-6;  // or neighbours could round their common border apart, and leave a seam
      const int first = std::clamp(static_cast<int>(std::lround(middle - reach)), 0, end - 1);
      return std::pair(first, std::clamp(static_cast<int>(std::lround(middle + reach)), first + 1, end));
    };
    const auto [left, right] = span(centre.x - corner_.x, half.x, width_);
    const auto [top, bottom] = span(centre.y - corner_.y, half.y, height_);
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) {
        auto& [red, green, blue, count] = sums_[(y * width_) + x];
        red += colour.red;
        green += colour.green;
        blue += colour.blue;
        ++count;
      }
    }
  }

  [[nodiscard]] Bitmap bitmap() const {
    Bitmap made{static_cast<int>(corner_.x), static_cast<int>(corner_.y), width_, height_, {}};
    for (const auto& sum : sums_) {
      const auto mean = [&](int part) { return static_cast<std::uint8_t>(sum[part] / sum[3]); };
      made.pixels.push_back(sum[3] == 0 ? paper : Colour{mean(0), mean(1), mean(2)});
    }
    return made;
  }

 private:
  Xy corner_;
  int width_;
  int height_;
  std::vector<std::array<std::uint32_t, 4>> sums_;
};

void add_arrow(Lines& arrows, Xy centre, Xy toward, double length) {
  const Xy half = (toward - centre) * (length / 2 / std::sqrt((toward - centre).dot(toward - centre)));
  const Xy barb = half.turned() * 0.6;
  arrows.lines.push_back({centre - half, centre + half});
  arrows.lines.push_back({centre + (half * 0.2) + barb, centre + half, centre + (half * 0.2) - barb});
}

}  // namespace

Panel::Panel(const Drawing& drawing, double scale, Xy corner)
    : drawing_(drawing),
      view_(view_of(drawing)),
      shape_(drawing.map.layout()),
      scale_(scale),
      corner_(corner) {
  constexpr double root_3 = std::numbers::sqrt3;
  const bool shifts_rows = shape_.spot({2, 0}).x > 2;
  if (shape_.is_hex()) {
    pitch_ = (shifts_rows ? Xy{0.5, root_3 / 2} : Xy{root_3 / 2, 0.5}) * scale;
    half_ = (shifts_rows ? Xy{0.5, 1 / root_3} : Xy{1 / root_3, 0.5}) * scale;
  } else {
    pitch_ = (shape_.is_square() ? Xy{1, 1} : Xy{1, 0.5}) * scale;
    half_ = shape_.is_square() ? pitch_ * 0.5 : pitch_;
  }
  // Of two neighbouring rows or columns, one is shifted.
  const Cell last{view_.x + view_.width - 1, view_.y + view_.height - 1};
  const std::array near{centre({view_.x, view_.y}), centre({view_.x + 1, view_.y + 1})};
  const std::array far{centre(last), centre({last.x - 1, last.y - 1})};
  const bool shifts = !shape_.is_square();
  const Xy back{shifts && shifts_rows ? 2 * pitch_.x : 0, shifts && !shifts_rows ? 2 * pitch_.y : 0};
  const Xy least{std::min(near[0].x, near[1].x - back.x), std::min(near[0].y, near[1].y - back.y)};
  const Xy most{std::max(far[0].x, far[1].x + back.x), std::max(far[0].y, far[1].y + back.y)};
  origin_ = corner + half_ - least;
  size_ = most - least + (half_ * 2);
}

Xy Panel::centre(Cell cell) const {
  const auto [x, y] = shape_.spot(cell);
  return origin_ + Xy{pitch_.x * static_cast<double>(x), pitch_.y * static_cast<double>(y)};
}

std::vector<Xy> Panel::outline(double gap) const {
  const auto [x, y] = half_ * (1 - (gap / scale_));
  if (shape_.is_square()) return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
  if (shape_.is_staggered()) return {{0, -y}, {x, 0}, {0, y}, {-x, 0}};
  if (x < y) return {{0, -y}, {x, -y / 2}, {x, y / 2}, {0, y}, {-x, y / 2}, {-x, -y / 2}};
  return {{-x, 0}, {-x / 2, -y}, {x / 2, -y}, {x, 0}, {x / 2, y}, {-x / 2, y}};
}

void Panel::draw_cells(Sheet& sheet, const Palette& palette) const {
  const auto index = [&](Cell cell) {
    return (static_cast<std::size_t>(cell.y - view_.y) * view_.width) + (cell.x - view_.x);
  };
  std::vector<bool> explored(static_cast<std::size_t>(view_.width) * view_.height);
  for (const Cell cell : drawing_.explored) {
    if (view_.contains(cell)) explored[index(cell)] = true;
  }
  const auto colour_of = [&](Cell cell) {
    const double value = value_at(drawing_, cell);
    return value == wall ? palette.ground(drawing_.map.cost(cell))
                         : Palette::heat(palette.values().share(value));
  };

  if (!is_detailed()) {
    Downsampler sampler(corner_, size_);
    for_each_shown(drawing_, [&](Cell cell) {
      sampler.add(centre(cell), half_, explored[index(cell)] ? tinted(colour_of(cell)) : colour_of(cell));
    });
    sheet.marks.emplace_back(sampler.bitmap());
    return;
  }
  std::map<Colour, std::vector<Xy>> centres;
  Lines dots{explored_colour, std::max(3.0, scale_ / 5.5), {}};
  for_each_shown(drawing_, [&](Cell cell) {
    centres[colour_of(cell)].push_back(centre(cell));
    if (explored[index(cell)]) dots.lines.push_back({centre(cell)});
  });
  for (auto& [colour, cells] : centres) {
    const double gap = colour == wall_colour ? (shape_.is_square() ? 0 : -0.6) : 0.6;
    sheet.marks.emplace_back(Tiles{colour, outline(gap), std::move(cells)});
  }
  sheet.marks.emplace_back(std::move(dots));
}

void Panel::draw_barriers_and_flow(Sheet& sheet) const {
  const Map& map = drawing_.map;
  const std::vector<Xy> corners = outline(0);
  Lines thin_walls{ink, scale_ / 6, {}};
  Lines one_way{ink, scale_ / 11, {}};
  Lines flow{{70, 84, 110}, 1, {}};
  for_each_shown(drawing_, [&](Cell cell) {
    const Xy middle = centre(cell);
    const auto toward = [&](Direction direction) {
      const auto [x, y] = shape_.step(static_cast<tileway::detail::Dir>(direction));
      return middle + Xy{pitch_.x * static_cast<double>(x), pitch_.y * static_cast<double>(y)};
    };
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Xy a = corners[i];
      const Xy b = corners[(i + 1) % corners.size()];
      const auto side = static_cast<Direction>(
          tileway::detail::toward(static_cast<int>(a.x + b.x), static_cast<int>(a.y + b.y)));
      if (map.has_thin_wall(cell, side)) thin_walls.lines.push_back({middle + a, middle + b});
    }
    if (const auto way = map.one_way(cell)) return add_arrow(one_way, middle, toward(*way), 0.55 * scale_);
    const auto way = drawing_.field && scale_ >= 12 ? drawing_.field->direction(cell) : std::nullopt;
    if (way) add_arrow(flow, middle, toward(*way), 0.45 * scale_);
  });
  for (Lines* lines : {&flow, &one_way, &thin_walls}) sheet.marks.emplace_back(std::move(*lines));
}

void Panel::draw_paths(Sheet& sheet) const {
  const auto trace = [&](std::span<const Cell> cells, Lines& lines) {
    bool broken = true;
    for (const Cell cell : cells) {
      if (std::exchange(broken, !view_.contains(cell)) && !broken) lines.lines.emplace_back();
      if (broken) continue;
      std::vector<Xy>& line = lines.lines.back();
      const Xy next = centre(cell);
      if (line.size() > 1) {
        const Xy before = line.back() - line[line.size() - 2];
        const Xy after = next - line.back();
        if (before.dot(after) > 0 && std::abs(before.turned().dot(after)) < 1e-9) line.pop_back();
      }
      line.push_back(next);
    }
  };
  Lines paths{path_colour, std::max(2.5, scale_ / 5), {}};
  for (const std::vector<Cell>& path : drawing_.paths) trace(path, paths);
  Lines smoothed{smoothed_colour, std::max(1.5, scale_ / 10), {}};
  trace(drawing_.smoothed, smoothed);
  // Both borders go below, so that the path still shows where the smoothed one lies on it.
  for (const Lines& lines : {paths, smoothed})
    sheet.marks.emplace_back(Lines{paper, lines.width + 2, lines.lines});
  for (const Lines& lines : {paths, smoothed}) sheet.marks.emplace_back(lines);
}

void Panel::draw_pins_and_labels(Sheet& sheet) const {
  std::map<Pin::Kind, std::vector<Xy>, std::greater<>> centres;  // so that the start is on top
  for (const Pin& pin : drawing_.pins) {
    if (view_.contains(pin.cell)) centres[pin.kind].push_back(centre(pin.cell));
  }
  const double size = std::max(9.0, 0.6 * scale_);
  for (const auto& [kind, cells] : centres) draw_pins(sheet, kind, cells, size);
  for (const Pin& pin : drawing_.pins) {
    if (pin.label.empty() || !view_.contains(pin.cell)) continue;
    Text text(centre(pin.cell) - Xy{0, (size / 2) + 11}, 12, pin.label);
    const double width = text.width();
    text.left.x = std::max(4.0, std::min(text.left.x - (width / 2), corner_.x + size_.x - width));
    sheet.marks.emplace_back(Lines{paper, 16, {{text.left + Xy{4, 0}, text.left + Xy{width - 4, 0}}}});
    sheet.marks.emplace_back(std::move(text));
  }
}

void Panel::draw(Sheet& sheet, const Palette& palette) const {
  draw_cells(sheet, palette);
  if (is_detailed()) draw_barriers_and_flow(sheet);
  draw_paths(sheet);
  draw_pins_and_labels(sheet);
}

}  // namespace tileway::io::art
