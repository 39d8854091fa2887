// The files in which the survey's runners get a map.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>
#include <span>
#include <string>

#include "lands.hpp"

namespace tileway::bench {

void write_file(const std::string& name, const auto& items) {
  const std::span bytes = std::as_bytes(std::span(items));
  std::ofstream file(name, std::ios::binary);
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
}

/// For the command: a character for each cell or, if some costs are not whole, CSV with two decimals.
/// Costs are from 1 to under 10.
inline void write_text(const std::string& folder, const Land& land) {
  const bool whole = std::ranges::all_of(land.costs, [](double cost) { return cost == std::floor(cost); });
  std::string text;
  for (std::size_t at = 0; at < land.costs.size(); ++at) {
    const double cost = land.costs[at];
    if (whole) {
      text += cost == wall ? '#' : cost == 1 ? '.' : static_cast<char>('0' + static_cast<int>(cost));
    } else {
      text += cost == wall ? "inf" : std::to_string(static_cast<int>(cost * 100)).insert(1, ".");
    }
    if ((at + 1) % land.width == 0) {
      text += '\n';
    } else if (!whole) {
      text += ',';
    }
  }
  write_file(folder + (whole ? "/map.txt" : "/map.csv"), text);
}

/// Whether it could be built in a few seconds.
inline bool write_index(const std::string& folder, const Map& map) {
  if (map.width() > 512) return false;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(4);
  const Result<Index> index = Index::build(map, {}, {.threads = 0, .progress = [&](double) {
                                                       return std::chrono::steady_clock::now() < deadline;
                                                     }});
  if (!index && index.error().code == ErrorCode::cancelled) return false;
  save_baked(folder + "/index.tileway", {.map = map, .indexes = {index.value()}}).value();
  return true;
}

}  // namespace tileway::bench
