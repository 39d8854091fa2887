// Watching a search.
#pragma once

#include "tileway/geometry.hpp"
#include "tileway/path.hpp"

namespace tileway {

/// A cell as the search sees it.
struct Visit {
  Cell cell;
  double g = 0;  ///< The cost from the start, by the best way known so far.
  double h = 0;  ///< A lower bound on the cost from here to the goal.
  double f = 0;  ///< g + h.
};

/// Override what you need. Calls come on the thread that runs the search, while the map is not locked, so
/// they may edit the map. A cell can be opened or closed again when a cheaper way to it turns up, or when a
/// first try at a near goal gives way to a wider search.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void opened(const Visit& /*visit*/) {}
  virtual void closed(const Visit& /*visit*/) {}
  /// The map was edited under the search, which starts over: forget the visits so far.
  virtual void restarted() {}
  virtual void finished(const Path& /*path*/) {}
};

struct Watch {
  Observer* observer = nullptr;  ///< Must outlive the search.
  /// Search as a textbook A* does, cell by cell in strict order of f, with no jumps. It is slower and finds
  /// the same cost.
  bool plain_a_star = false;
};

}  // namespace tileway
