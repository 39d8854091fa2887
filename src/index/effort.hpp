// The threads of a build, and its reports of progress.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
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
  /// Notes the share of the stage that is done, for the next report.
  void note(std::size_t done, std::size_t total);
  /// Asked before each step of about `size` squared operations, and reports when those add up. Once the
  /// caller has cancelled it is false, so work can be left half done as far as the next report().
  [[nodiscard]] bool goes_on(std::size_t size = 32, std::size_t thread = 0);
  /// Reports now. It fails if the caller has cancelled.
  Result<> report();

 private:
  const std::function<bool(double)>& progress_;
  std::size_t threads_;
  double stage_begin_ = 0;
  double stage_end_ = 0;
  double reported_ = 0;
  std::uint64_t unreported_work_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace tileway::detail
