// The cells that a file may still unpack to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/fault.hpp"
#include "io/grid_builder.hpp"

namespace tileway::io::detail {

class CellBudget {
 public:
  explicit CellBudget(const ReadOptions& options) : limit_(options.most_cells) {}

  /// The number of cells in a rectangle that is about to be allocated, or a Fault if it may not be.
  std::size_t take(std::int64_t width, std::int64_t height, std::string_view place) {
    if (width < 1 || height < 1) fail(place, "the width and height must be at least 1");
    must(check_size(width, height, place, 0));
    used_ += width * height;
    if (used_ > limit_) {
      fail(place, "the file unpacks to more than the limit of " + std::to_string(limit_) + " cells",
           ErrorCode::too_large);
    }
    return static_cast<std::size_t>(width * height);
  }

 private:
  std::int64_t limit_;
  std::int64_t used_ = 0;
};

}  // namespace tileway::io::detail
