// A picture as a list of marks in pixels, which SVG and PNG both follow.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tileway/result.hpp"

namespace tileway::io::art {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend auto operator<=>(Colour, Colour) = default;
};

inline constexpr Colour paper{255, 255, 255};
inline constexpr Colour ink{40, 44, 56};

inline Colour mix(Colour from, Colour to, double share) {
  const auto part = [share](int a, int b) {
    return static_cast<std::uint8_t>(a + static_cast<int>(share * (b - a)));
  };
  return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue)};
}

struct Xy {
  double x = 0;
  double y = 0;

  friend Xy operator+(Xy a, Xy b) { return {a.x + b.x, a.y + b.y}; }
  friend Xy operator-(Xy a, Xy b) { return {a.x - b.x, a.y - b.y}; }
  friend Xy operator*(Xy a, double factor) { return {a.x * factor, a.y * factor}; }
  [[nodiscard]] double dot(Xy other) const { return (x * other.x) + (y * other.y); }
  /// Turned a quarter clockwise.
  [[nodiscard]] Xy turned() const { return {-y, x}; }
};

/// Copies of one convex outline, which runs clockwise round {0, 0}.
struct Tiles {
  Colour colour;
  std::vector<Xy> outline;
  std::vector<Xy> centres;
};

/// Their ends are round, so a line of one point is a disc.
struct Lines {
  Colour colour;
  double width = 1;
  std::vector<std::vector<Xy>> lines;
};

struct Text {
  static constexpr double advance = 0.6;  ///< Of each letter, as a share of the size.

  /// Cuts long text short, and replaces whatever is not printable UTF-8.
  Text(Xy at, double height, std::string_view text);
  [[nodiscard]] double width() const { return advance * size * static_cast<double>(letters.size()); }

  Xy left;  ///< Halfway up the capitals.
  double size;
  std::vector<std::string> letters;
};

struct Bitmap {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;
};

struct Sheet {
  int width = 0;
  int height = 0;
  std::vector<std::variant<Tiles, Lines, Text, Bitmap>> marks;  ///< From the back to the front.
};

Result<std::string> svg_of(const Sheet& sheet);
Result<std::string> png_of(const Sheet& sheet);
Result<std::string> png_of(const Bitmap& bitmap);
/// The text in a font of strokes.
Lines strokes_of(const Text& text);

}  // namespace tileway::io::art
