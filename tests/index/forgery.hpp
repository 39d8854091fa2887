// What the tests and the fuzzer do with a forged baked file.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "planner/baked_stream.hpp"
#include "tileway/tileway.hpp"

namespace tileway::test {

/// Gives the bytes the length and checksum that a forger would.
inline void seal(std::vector<std::byte>& bytes) {
  constexpr std::size_t word = detail::word_bytes;
  bytes.resize(std::max(bytes.size() - (bytes.size() % word), 4 * word));
  const std::uint64_t size = bytes.size();
  std::memcpy(&bytes[2 * word], &size, word);
  detail::Checksum checksum;
  checksum.add(std::span(bytes).first(bytes.size() - word));
  const std::uint64_t value = checksum.value();
  std::memcpy(&bytes[bytes.size() - word], &value, word);
}

/// Asks each index for paths between cells all over the map.
inline bool gives_only_legal_paths(const Baked& baked) {
  const auto cell_number = [&](int number) {
    return Cell{number % baked.map.width(), (number / baked.map.width()) % baked.map.height()};
  };
  for (const Index& index : baked.indexes) {
    Planner planner = Planner::create(baked.map, index.mover()).value();
    planner.use_index(index).value();
    Path path;
    for (int i = 0; i < 150; ++i) {
      const Cell start = cell_number(i * 7);
      const Cell goal = cell_number(5 + (i * 101));
      if (!planner.cost_matrix({&start, 1}, {&goal, 1})) return false;
      if (!planner.find({start, goal}, path) || !path.found()) continue;
      if (path.cells.front() != start || path.cells.back() != goal ||
          planner.first_obstacle(path.cells).value())
        return false;
    }
  }
  return true;
}

}  // namespace tileway::test
