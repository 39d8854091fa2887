// The colours and signs of a picture, which its maps and its key share.
#pragma once

#include <map>
#include <span>
#include <string>

#include "io/drawing_sheet.hpp"
#include "tileway/io/drawing.hpp"

namespace tileway::io::art {

inline constexpr Colour wall_colour{66, 72, 88};
inline constexpr Colour path_colour{232, 80, 34};
inline constexpr Colour explored_colour{120, 96, 214};
inline constexpr Colour smoothed_colour{24, 86, 200};

/// An explored cell that is too small for a dot.
inline Colour tinted(Colour ground) {
  return mix(ground, explored_colour, 0.3);
}

Rect view_of(const Drawing& drawing);

template <class Visit>
void for_each_shown(const Drawing& drawing, const Visit& visit) {
  const Rect view = view_of(drawing);
  for (int y = view.y; y < view.y + view.height; ++y) {
    for (int x = view.x; x < view.x + view.width; ++x) visit(Cell{x, y});
  }
}

/// In the field or range; `wall` for none.
double value_at(const Drawing& drawing, Cell cell);

struct Interval {
  double least = wall;
  double most = -wall;

  void add(double value);
  [[nodiscard]] bool empty() const { return least > most; }
  /// From 0 to 1, in few enough steps that cells share colours.
  [[nodiscard]] double share(double value) const;
};

/// One set of colours for all the drawings.
class Palette {
 public:
  explicit Palette(std::span<const Drawing> drawings);

  [[nodiscard]] Colour ground(double cost) const;
  [[nodiscard]] static Colour dearness(double share);
  [[nodiscard]] static Colour heat(double share);

  /// The names of the terrain at each cost; none if there are too many costs to list.
  [[nodiscard]] const std::map<double, std::string>& listed() const { return listed_; }
  [[nodiscard]] Interval costs() const { return costs_; }
  [[nodiscard]] Interval values() const { return values_; }
  [[nodiscard]] bool has_walls() const { return has_walls_; }

 private:
  std::map<double, std::string> listed_;
  Interval costs_;
  Interval values_;
  bool has_walls_ = false;
};

std::string_view name(Pin::Kind kind);
void draw_pins(Sheet& sheet, Pin::Kind kind, const std::vector<Xy>& centres, double size);
Tiles box(Colour colour, Xy centre, Xy size);

}  // namespace tileway::io::art
