// The threads of a build, and its reports of progress.
#pragma once

#include <cstddef>
#include <functional>

#include "tileway/index.hpp"

namespace tileway::detail {

class Effort {
 public:
  explicit Effort(const IndexOptions& options);

  [[nodiscard]] std::size_t threads() const { return threads_; }
  /// Calls `task(thread, item)` for each item below `count`, in no particular order.
  void share(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task) const;

  /// Begins a stage at whose end this share of the whole build is done.
  void begin_stage(double done_at_end);
  /// Reports the share of the stage that is done. It fails if the caller cancels.
  Result<> report(std::size_t done, std::size_t total);

 private:
  const std::function<bool(double)>& progress_;
  std::size_t threads_;
  double stage_begin_ = 0;
  double stage_end_ = 0;
  double reported_ = 0;
};

}  // namespace tileway::detail
