// Sorting by a key.
#pragma once

#include <algorithm>

namespace tileway::detail {

/// No two items have the same key, so every way of sorting gives one order.
template <class Items, class Key>
void sort_by(Items& items, Key key) {
#ifdef __wasm__
  // A heap sort, since each use of sort() adds most of a kilobyte to the download.
  std::ranges::partial_sort(items, items.end(), {}, key);
#else
  std::ranges::sort(items, {}, key);
#endif
}

}  // namespace tileway::detail
