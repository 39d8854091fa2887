#include "planner/thread_pool.hpp"

#include <system_error>

namespace tileway::detail {

ThreadPool::~ThreadPool() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  wanted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::start(int count) {
  for (int i = 0; i < count; ++i) {
#ifdef __cpp_exceptions
    try {
      threads_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      return;  // fewer threads give the same answers
    }
#else
    threads_.emplace_back([this] { serve(); });
#endif
  }
}

void ThreadPool::run(int helpers, const std::function<void()>& job) {
  std::unique_lock lock(mutex_);
  job_ = &job;
  vacancies_ = helpers;
  lock.unlock();
  if (helpers > 0) wanted_.notify_all();
  job();
  lock.lock();
  vacancies_ = 0;
  finished_.wait(lock, [this] { return busy_ == 0; });
}

void ThreadPool::serve() {
  std::unique_lock lock(mutex_);
  for (;;) {
    wanted_.wait(lock, [this] { return closing_ || vacancies_ > 0; });
    if (closing_) return;
    --vacancies_;
    ++busy_;
    const std::function<void()>& job = *job_;
    lock.unlock();
    job();
    lock.lock();
    if (--busy_ == 0) finished_.notify_one();
  }
}

}  // namespace tileway::detail
