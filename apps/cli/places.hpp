// Places and lengths, as every command reads and prints them. Users see the editor's coordinates, which on an
// infinite map are not the Map's. A bad value throws.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tileway/io/grid.hpp"

namespace tileway::cli {

/// "X,Y", metres, an object's name or a symbol: whatever io::find_cells takes.
std::vector<Cell> parse_cells(std::string_view flag, std::string_view value, const io::Grid& grid);
/// The same where it must be a single cell.
Cell parse_cell(std::string_view flag, std::string_view value, const io::Grid& grid);
/// In cells, from "2.5" or, on a ROS map, "0.3m".
double parse_length(std::string_view flag, std::string_view value, const io::Grid& grid);

/// "3,4", as the flags take it.
std::string cell_text(Cell cell, const io::Grid& grid);

}  // namespace tileway::cli
