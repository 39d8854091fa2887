// One drawing's place on the sheet.
#pragma once

#include "core/layout.hpp"
#include "io/drawing_style.hpp"

namespace tileway::io::art {

class Panel {
 public:
  /// The drawing must outlive it. `scale` is about the pixels across a cell.
  Panel(const Drawing& drawing, double scale, Xy corner = {});

  [[nodiscard]] Xy size() const { return size_; }
  [[nodiscard]] bool is_detailed() const { return scale_ >= 8; }
  void draw(Sheet& sheet, const Palette& palette) const;

 private:
  [[nodiscard]] Xy centre(Cell cell) const;
  [[nodiscard]] std::vector<Xy> outline(double gap) const;

  void draw_cells(Sheet& sheet, const Palette& palette) const;
  void draw_barriers_and_flow(Sheet& sheet) const;
  void draw_paths(Sheet& sheet) const;
  void draw_pins_and_labels(Sheet& sheet) const;

  const Drawing& drawing_;
  Rect view_;
  tileway::detail::Shape shape_;
  double scale_;
  Xy corner_;
  Xy pitch_;   // of spots
  Xy half_;    // a cell's extent
  Xy origin_;  // the centre of spot {0, 0}
  Xy size_;
};

}  // namespace tileway::io::art
