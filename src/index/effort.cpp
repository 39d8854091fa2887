#include "index/effort.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace tileway::detail {

Effort::Effort(const IndexOptions& options)
    : progress_(options.progress),
      threads_(options.threads > 0 ? static_cast<unsigned>(options.threads)
                                   : std::max(1U, std::thread::hardware_concurrency())) {}

void Effort::share(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task) const {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t thread) {
    for (std::size_t item = next++; item < count; item = next++) task(thread, item);
  };
#if defined(__wasm__) && !defined(__wasm_atomics__)
  work(0);  // there are no threads
#else
  constexpr std::size_t items_worth_a_thread = 16;
  // Futures hand a failed allocation back to this thread, and run here if no thread can be started.
  std::vector<std::future<void> > others;
  for (std::size_t thread = 1; thread < std::min(threads_, count / items_worth_a_thread); ++thread) {
    others.push_back(std::async(work, thread));
  }
  work(0);
  for (std::future<void>& other : others) other.get();
#endif
}

void Effort::begin_stage(double done_at_end) {
  stage_begin_ = reported_;
  stage_end_ = std::max(reported_, done_at_end);
}

void Effort::note(std::size_t done, std::size_t total) {
  const double share = done < total ? static_cast<double>(done) / static_cast<double>(total) : 1;
  reported_ = std::max(reported_, stage_end_ - ((1 - share) * (stage_end_ - stage_begin_)));
}

bool Effort::goes_on(std::size_t size, std::size_t thread) {
  constexpr std::uint64_t work_per_report = 1U << 20U;
  if (thread != 0) return !cancelled_;
  unreported_work_ += std::uint64_t{size} * size;
  return unreported_work_ < work_per_report ? !cancelled_ : report().ok();
}

Result<> Effort::report() {
  unreported_work_ = 0;
  if (!cancelled_ && progress_ && !progress_(reported_)) cancelled_ = true;
  if (cancelled_) return Error{ErrorCode::cancelled, "the build was cancelled"};
  return {};
}

}  // namespace tileway::detail
