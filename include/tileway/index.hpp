// Preparing a map, so that its paths take microseconds.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "tileway/map.hpp"
#include "tileway/mover.hpp"
#include "tileway/result.hpp"

namespace tileway {

namespace detail {
struct IndexData;
}

struct IndexOptions {
  /// The most bytes that the finished index may take; more memory buys faster queries. With 0 it aims at 64
  /// bytes a cell on open maps of one cost, and keeps within 512 bytes a cell or 1 MiB on any map.
  std::size_t memory_budget = 0;
  /// How many threads build, or 0 for one on each core. The index is the same for any number.
  int threads = 1;
  /// Called often, on the thread that called build(), with the share of the work done. Returning false ends
  /// the build with ErrorCode::cancelled.
  std::function<bool(double done)> progress{};
};

/// What is worked out in advance about one map's cells for one kind of unit. Give it to
/// Planner::use_index().
///
/// An Index is a handle to data that never changes, so any number of planners and threads may share one.
class Index {
 public:
  /// Indexes the cells as they are at the call. It works on a copy, so the map may be edited and searched
  /// meanwhile. A mover with turn options is refused, and so is a budget that no index of this map fits in.
  static Result<Index> build(const Map& map, const Mover& mover = {}, const IndexOptions& options = {});

  // There are no moves, so no handle is ever empty.
  Index(const Index&) = default;
  Index& operator=(const Index&) = default;
  ~Index() = default;

  [[nodiscard]] const Mover& mover() const;
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  friend struct detail::IndexData;
  explicit Index(std::shared_ptr<const detail::IndexData> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::IndexData> data_;
};

}  // namespace tileway
