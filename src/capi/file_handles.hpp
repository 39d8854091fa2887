// The handles of the calls that need tileway::io.
#pragma once

#include "capi/handles.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/io/legend_file.hpp"

// NOLINTBEGIN(readability-identifier-naming): the C header names them
struct tw_legend {
  tileway::io::LegendFile rules;
};

struct tw_grid {
  std::shared_ptr<const tileway::io::Grid> grid;
};
// NOLINTEND(readability-identifier-naming)

namespace tileway::capi {

inline const io::LegendFile& rules_of(const tw_legend* legend) {
  static const io::LegendFile defaults;
  return legend != nullptr ? legend->rules : defaults;
}

inline std::shared_ptr<const io::Grid> share(io::Grid grid) {
  return std::make_shared<const io::Grid>(std::move(grid));
}

}  // namespace tileway::capi
