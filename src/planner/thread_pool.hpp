// Threads that sleep between jobs.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tileway::detail {

class ThreadPool {
 public:
  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// Starts as many of these threads as the system allows.
  void start(int count);
  /// Calls `job` here, and on up to `helpers` threads that wake before that call returns. So each call must
  /// go on until no work is left. It must not throw.
  void run(int helpers, const std::function<void()>& job);

 private:
  void serve();

  std::vector<std::thread> threads_;
  std::mutex mutex_;  // guards all that follows
  std::condition_variable wanted_;
  std::condition_variable finished_;
  const std::function<void()>* job_ = nullptr;
  int vacancies_ = 0;
  int busy_ = 0;
  bool closing_ = false;
};

}  // namespace tileway::detail
