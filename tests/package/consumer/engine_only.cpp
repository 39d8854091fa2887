#include <tileway/tileway.hpp>

int main() {
  const auto map = tileway::Map::from_rows({".#.", "..."});
  if (!map) return 1;
  const auto path = tileway::find_path(*map, {0, 0}, {2, 0});
  const auto off_map = tileway::find_path(*map, {0, 0}, {3, 0});
  const bool right =
      path && path->cost == 4 && !off_map && off_map.error().code == tileway::ErrorCode::off_map;
  return right ? 0 : 1;
}
