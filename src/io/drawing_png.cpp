// A sheet as pixels.
#include <png.h>

#include <algorithm>
#include <cmath>

#include "io/drawing_sheet.hpp"

namespace tileway::io::art {
namespace {

class Painter {
 public:
  explicit Painter(Bitmap& canvas) : canvas_(canvas) {}

  void operator()(const Tiles& tiles) {
    std::vector<Xy> inward;
    Xy reach;
    for (std::size_t i = 0; i < tiles.outline.size(); ++i) {
      const Xy corner = tiles.outline[i];
      const Xy side = tiles.outline[(i + 1) % tiles.outline.size()] - corner;
      inward.push_back(side.turned() * (1 / std::sqrt(side.dot(side))));
      reach = {std::max(reach.x, std::abs(corner.x)), std::max(reach.y, std::abs(corner.y))};
    }
    for (const Xy centre : tiles.centres) {
      fill(centre, reach, tiles.colour, [&](Xy at) {
        double depth = 1;
        for (std::size_t i = 0; i < inward.size(); ++i) {
          depth = std::min(depth, inward[i].dot(at - centre - tiles.outline[i]));
        }
        return depth;
      });
    }
  }

  void operator()(const Lines& lines) {
    for (const std::vector<Xy>& line : lines.lines) {
      if (line.size() == 1) stroke(line[0], line[0], lines);
      for (std::size_t i = 1; i < line.size(); ++i) stroke(line[i - 1], line[i], lines);
    }
  }

  void operator()(const Text& text) { (*this)(strokes_of(text)); }

  void operator()(const Bitmap& bitmap) {
    for (int y = 0; y < bitmap.height; ++y) {
      std::copy_n(&bitmap.pixels[y * bitmap.width], bitmap.width, &pixel(bitmap.left, bitmap.top + y));
    }
  }

 private:
  Colour& pixel(int x, int y) { return canvas_.pixels[(y * canvas_.width) + x]; }

  /// `depth` says how far inside the shape a point is, which smooths its edge.
  template <class Depth>
  void fill(Xy centre, Xy reach, Colour colour, const Depth& depth) {
    const int right = std::min(canvas_.width - 1, static_cast<int>(centre.x + reach.x + 1));
    const int bottom = std::min(canvas_.height - 1, static_cast<int>(centre.y + reach.y + 1));
    for (int y = std::max(0, static_cast<int>(centre.y - reach.y - 1)); y <= bottom; ++y) {
      for (int x = std::max(0, static_cast<int>(centre.x - reach.x - 1)); x <= right; ++x) {
        const double cover = depth(Xy{x + 0.5, y + 0.5}) + 0.5;
        if (cover > 0) pixel(x, y) = mix(pixel(x, y), colour, std::min(cover, 1.0));
      }
    }
  }

  void stroke(Xy from, Xy to, const Lines& style) {
    const Xy along = to - from;
    const double radius = style.width / 2;
    const double length_squared = std::max(along.dot(along), 1e-9);
    const Xy reach{(std::abs(along.x) / 2) + radius, (std::abs(along.y) / 2) + radius};
    fill((from + to) * 0.5, reach, style.colour, [&](Xy at) {
      const Xy off = at - from - (along * std::clamp(along.dot(at - from) / length_squared, 0.0, 1.0));
      return radius - std::sqrt(off.dot(off));
    });
  }

  Bitmap& canvas_;
};

}  // namespace

Result<std::string> png_of(const Bitmap& bitmap) {
  static_assert(sizeof(Colour) == 3);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = bitmap.width;
  image.height = bitmap.height;
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.pixels.data(), 0, nullptr) == 0) {
    return Error{ErrorCode::bad_file, std::string("cannot make the PNG: ") + image.message};
  }
  bytes.resize(size);
  return bytes;
}

Result<std::string> png_of(const Sheet& sheet) {
  Bitmap canvas{0, 0, sheet.width, sheet.height, {}};
  canvas.pixels.assign(static_cast<std::size_t>(sheet.width) * sheet.height, paper);
  for (const auto& mark : sheet.marks) std::visit(Painter(canvas), mark);
  return png_of(canvas);
}

}  // namespace tileway::io::art
