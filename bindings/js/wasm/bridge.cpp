#include "bridge.h"

#include <cstdlib>
#include <string>

#include "capi/file_handles.hpp"
#include "io/cell_budget.hpp"
#include "io/image.hpp"
#include "io/readers.hpp"
#include "io/text.hpp"

namespace {

tileway::io::Grid grid_of_pixels(int width, int height, std::span<const std::uint8_t> rgba,
                                 std::string_view source, const tileway::io::ReadOptions& options) {
  namespace reading = tileway::io::detail;
  constexpr std::size_t channels = 4;
  const std::size_t size = channels * reading::CellBudget(options).take(width, height, source);
  if (rgba.size() != size) {
    reading::fail(source,
                  reading::size_text(width, height) + " pixels take " + reading::counted(size, "byte") +
                      " as RGBA, not " + std::to_string(rgba.size()),
                  tileway::ErrorCode::invalid_argument);
  }
  return reading::read_picture({width, height, channels, {rgba.begin(), rgba.end()}}, source, options);
}

}  // namespace

void* tw_js_allocate(size_t size) {
  return std::malloc(size);
}

void tw_js_free(void* memory) {
  std::free(memory);
}

void tw_js_report_progress(tw_index_options* options) {
  options->progress = [](void* /*user*/, double done) { return js_progress(done); };
}

tw_error tw_js_grid_from_pixels(int32_t width, int32_t height, const uint8_t* rgba, size_t size,
                                const char* source, tw_pixels pixels, tw_grid** grid) {
  using namespace tileway;
  return capi::make(grid, [&] {
    const io::ReadOptions options{.pixels = capi::enumerator(pixels, io::Pixels::grey, "way to read pixels")};
    return capi::share(capi::value_of(io::detail::catching(
        [&]() -> Result<io::Grid> { return grid_of_pixels(width, height, {rgba, size}, source, options); })));
  });
}

tw_error tw_js_grid_cells_with(const tw_grid* grid, const char* symbol, tw_cell* cells, size_t capacity,
                               size_t* count) {
  using namespace tileway::capi;
  return call([&] { deliver_cells(grid->grid->cells_with(symbol), cells, capacity, count); });
}

bool tw_js_grid_is_text(const tw_grid* grid) {
  return grid->grid->format == tileway::io::Format::text;
}
