// Cells, costs and moves as a person reads them.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "tileway/geometry.hpp"

namespace tileway::cli {

/// "3,4", as the flags take it.
std::string cell_text(Cell cell);
/// Rounded for reading, without trailing zeros.
std::string cost_text(double cost);
/// "1 move", "2 moves".
std::string counted(std::size_t count, std::string_view noun);
/// Runs of equal moves, such as "3R DR 2D"; cut short when there are very many.
std::string moves_text(std::span<const Direction> moves, Layout layout);

}  // namespace tileway::cli
