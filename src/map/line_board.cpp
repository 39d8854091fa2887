#include "map/line_board.hpp"

#include <algorithm>

#include "core/wide_loops.hpp"

namespace tileway::detail {
namespace {

constexpr std::uint32_t round_up(std::size_t count, std::uint32_t unit) {
  return static_cast<std::uint32_t>((count + unit - 1) / unit * unit);
}

/// How many lines are packed at a time.
constexpr std::size_t tile = 64;
static_assert(tile <= Lattice::spare_cells);

}  // namespace

LineLayout::LineLayout(const Lattice& lattice, Dir dir) : dir_(dir) {
  const std::uint32_t stride = lattice.stride();
  const auto rows = static_cast<std::uint32_t>(lattice.height() + 2);
  if (step_y[dir] == 0) {
    lines_ = rows;
    length_ = stride;
    per_y_ = round_up(stride, 8);
    per_x_ = static_cast<std::uint32_t>(step_x[dir]);
    origin_ = per_y_ + (dir == right ? 1 : per_y_ - 2);
    size_ = rows * per_y_;
    return;
  }
  const bool downward = step_y[dir] > 0;
  lines_ = stride + static_cast<std::uint32_t>(step_x[dir] * step_y[dir]);
  length_ = round_up(round_up(lattice.size(), lines_) / lines_, 8);
  per_x_ = round_up(length_, 64);
  per_y_ = static_cast<std::uint32_t>(step_y[dir]);
  origin_ = per_x_ + (downward ? 1 : length_ - 2);
  size_ = lines_ * per_x_;
  period_ = downward ? size_ - 1 : size_ + 1;
  row_origins_.resize(rows);
  for (std::uint32_t row = 0; row < rows; ++row) {
    const std::uint32_t along = row * stride / lines_;
    row_origins_[row] = ((row * stride % lines_) * per_x_) + (downward ? along : length_ - 1 - along);
  }
}

TILEWAY_WIDE_LOOPS void LineLayout::pack_stops(const std::uint8_t* jump_points, const std::uint8_t* moves,
                                               Bits& bits) const {
  const auto stops = [=, dir = dir_](std::size_t id) {
    return lane_bits(load_lanes(jump_points + id) | ~load_lanes(moves + id), dir);
  };
  if (step_y[dir_] != 0) return transpose<1>(stops, bits);

  // The multiplication gathers the eight bits into the top byte, forward or reversed.
  const std::uint64_t gather = dir_ == right ? 0x0102040810204080U : 0x8040201008040201U;
  const std::ptrdiff_t step = step_x[dir_];
  const std::size_t row_bytes = per_y_ / 8;
  for (std::size_t row = 0; row < lines_; ++row) {
    std::uint8_t* to = bits.bytes() + (row * row_bytes) + (step > 0 ? 0 : row_bytes - 1);
    for (std::size_t id = row * length_, to_do = row_bytes; to_do > 0; --to_do, id += 8) {
      *to = static_cast<std::uint8_t>((stops(id) * gather) >> 56U);
      if (to_do > 1) to += step;
    }
  }
}

TILEWAY_WIDE_LOOPS void LineLayout::pack_pairs(const std::uint8_t* cells, std::array<std::uint8_t, 2> which,
                                               Bits& bits) const {
  transpose<2>(
      [=](std::size_t id) {
        const Lanes lanes = load_lanes(cells + id);
        return lane_bits(lanes, which[0]) | (lane_bits(lanes, which[1]) << 1U);
      },
      bits);
}

// A band is as many cells as fill one byte of a line. Eight bands of a tile of lines are gathered, and then
// interleaved into a word for each line. Both loops vectorise.
template <unsigned BitsPerCell, class Read>
void LineLayout::transpose(Read read, Bits& bits) const {
  constexpr std::size_t band = 8 / BitsPerCell;
  const std::size_t lines = lines_;
  const std::size_t line_bytes = per_x_ / band;
  const std::size_t step = step_y[dir_] > 0 ? lines : 0 - lines;
  const std::size_t first_id = step_y[dir_] > 0 ? 0 : (length_ - 1) * lines;
  std::array<std::array<std::uint8_t, tile>, 8> bands{};
  std::array<std::uint8_t, 8 * tile> words{};

  for (std::size_t along = 0; along < length_; along += 8 * band) {
    const std::size_t band_count = std::min<std::size_t>(8, (length_ - along) / band);
    for (std::size_t line = 0; line < lines; line += tile) {
      for (std::size_t b = 0; b < band_count; ++b) {
        const std::size_t id = first_id + ((along + (b * band)) * step) + line;
        for (std::size_t x = 0; x < tile; x += 8) {
          Lanes gathered = 0;
          for (std::size_t k = 0; k < band; ++k) gathered |= read(id + (k * step) + x) << (k * BitsPerCell);
          store_lanes(&bands[b][x], gathered);
        }
      }
      for (std::size_t x = 0; x < tile; ++x) {
        for (std::size_t b = 0; b < 8; ++b) words[(8 * x) + b] = bands[b][x];
      }
      std::uint8_t* const to = bits.bytes() + (line * line_bytes) + (along / band);
      for (std::size_t x = 0; x < std::min(tile, lines - line); ++x) {
        store_lanes(to + (x * line_bytes), load_lanes(&words[8 * x]));
      }
    }
  }
}

}  // namespace tileway::detail
