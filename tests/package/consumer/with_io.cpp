#include <tileway/io.hpp>
#include <tileway/tileway.hpp>

int main() {
  const auto grid = tileway::io::parse_grid("1,2,3\n", "row.csv").value();
  const auto map = tileway::io::make_map(grid).value();
  return tileway::find_path(map, {0, 0}, {2, 0})->cost == 5 ? 0 : 1;
}
