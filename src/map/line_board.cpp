#include "map/line_board.hpp"

#include <algorithm>

namespace tileway::detail {
namespace {

constexpr std::uint32_t round_up_to_8(std::uint32_t count) {
  return (count + 7) / 8 * 8;
}

/// Bit `which` of eight consecutive cells, each in the lowest bit of its byte.
std::uint64_t eight_cells(const std::uint8_t* cells, unsigned which) {
  std::uint64_t word = 0;
  std::memcpy(&word, cells, sizeof word);
  return (word >> which) & 0x0101010101010101U;
}

/// Eight cells of a row from `x` on, going round at its end.
std::array<std::uint8_t, 8> eight_wrapped(const std::uint8_t* row, int columns, int x) {
  std::array<std::uint8_t, 8> cells{};
  for (std::uint8_t& cell : cells) {
    cell = row[x];
    if (++x == columns) x = 0;
  }
  return cells;
}

}  // namespace

LineLayout::LineLayout(const Lattice& lattice, Dir dir) : dir_(dir) {
  const std::uint32_t columns = lattice.stride();
  const auto rows = static_cast<std::uint32_t>(lattice.height() + 2);
  if (step_y[dir] == 0) {
    per_y_ = round_up_to_8(columns);
    per_x_ = static_cast<std::uint32_t>(step_x[dir]);
    origin_ = per_y_ + (dir == right ? 1 : per_y_ - 2);
    size_ = rows * per_y_;
    return;
  }
  per_x_ = round_up_to_8(rows);
  per_y_ = static_cast<std::uint32_t>(step_y[dir]);
  origin_ = per_x_ + (step_y[dir] > 0 ? 1 : rows - 2);
  size_ = columns * per_x_;
  row_origins_.resize(rows);
  for (std::uint32_t row = 0; row < rows; ++row) {
    const std::uint32_t along = step_y[dir] > 0 ? row : rows - 1 - row;
    const std::uint32_t drift = step_x[dir] == 0 ? 0 : along % columns;
    const std::uint32_t line = step_x[dir] > 0 ? (columns - drift) % columns : drift;
    row_origins_[row] = (line * per_x_) + along;
  }
}

void LineLayout::pack(const Lattice& lattice, const std::uint8_t* cells, unsigned which, Bits& bits) const {
  if (step_y[dir_] != 0) return pack_bands<1>(lattice, cells, {static_cast<std::uint8_t>(which)}, bits);

  // The multiplication gathers the eight bits into the top byte, forward or reversed.
  const std::uint64_t gather = dir_ == right ? 0x0102040810204080U : 0x8040201008040201U;
  const std::size_t row_bytes = per_y_ / 8;
  for (std::size_t row = 1; row <= static_cast<std::size_t>(lattice.height()); ++row) {
    const std::uint8_t* const from = cells + (row * lattice.stride());
    std::uint8_t* const to = bits.bytes() + (row * row_bytes);
    for (std::size_t byte = 0; byte < row_bytes; ++byte) {
      to[dir_ == right ? byte : row_bytes - 1 - byte] =
          static_cast<std::uint8_t>((eight_cells(from + (8 * byte), which) * gather) >> 56U);
    }
  }
}

void LineLayout::pack_pairs(const Lattice& lattice, const std::uint8_t* cells,
                            std::array<std::uint8_t, 2> which, Bits& bits) const {
  pack_bands<2>(lattice, cells, which, bits);
}

// A band is as many rows as fill one byte of a line. Eight lines are gathered at a time, one in each byte
// of a word.
template <unsigned BitsPerCell>
void LineLayout::pack_bands(const Lattice& lattice, const std::uint8_t* cells,
                            std::array<std::uint8_t, BitsPerCell> which, Bits& bits) const {
  constexpr int band = 8 / BitsPerCell;
  const auto columns = static_cast<int>(lattice.stride());
  const int rows = lattice.height() + 2;
  const int dx = step_x[dir_];
  const std::size_t line_bytes = per_x_ / band;
  const std::size_t all_bytes = size_ / band;
  std::uint8_t* const bytes = bits.bytes();

  for (int along = 0; along < rows; along += band) {
    const int first_row = step_y[dir_] > 0 ? along : rows - 1 - along;
    const int depth = std::min(band, rows - along);
    std::size_t target = row_origins_[static_cast<std::size_t>(first_row)] / band;
    for (int column = 0; column < columns; column += 8) {
      const bool wraps = dx != 0 && (column < band || column + 8 + band > columns);
      std::uint64_t gathered = 0;
      for (int k = 0; k < depth; ++k) {
        const std::uint8_t* const row = cells + (std::ptrdiff_t{first_row + (k * step_y[dir_])} * columns);
        std::array<std::uint8_t, 8> wrapped{};
        const std::uint8_t* from = wrapped.data();
        if (wraps) {
          wrapped = eight_wrapped(row, columns, (column + (k * dx) + (band * columns)) % columns);
        } else {
          from = row + column + (k * dx);
        }
        for (unsigned part = 0; part < BitsPerCell; ++part) {
          gathered |= eight_cells(from, which[part]) << ((static_cast<unsigned>(k) * BitsPerCell) + part);
        }
      }
      for (int line = std::min(8, columns - column); line > 0; --line, gathered >>= 8U) {
        bytes[target] = static_cast<std::uint8_t>(gathered);
        target += line_bytes;
        if (target >= all_bytes) target -= all_bytes;
      }
    }
  }
}

}  // namespace tileway::detail
