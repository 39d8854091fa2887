// Many queries or one edit at a time.
#pragma once

#include <atomic>
#include <mutex>
#include <shared_mutex>

namespace tileway::detail {

/// A shared mutex in which a waiting edit holds back new queries. A plain one may let a steady stream of
/// queries keep the edit out for ever. It is not recursive.
class EditLock {
 public:
  void lock() {
    gate_.lock();
    edit_waits_.store(true, std::memory_order_relaxed);
    mutex_.lock();
  }
  void unlock() {
    edit_waits_.store(false, std::memory_order_relaxed);
    mutex_.unlock();
    gate_.unlock();
  }
  void lock_shared() {
    if (edit_waits_.load(std::memory_order_relaxed)) const std::scoped_lock wait_for_edit(gate_);
    mutex_.lock_shared();
  }
  void unlock_shared() { mutex_.unlock_shared(); }

 private:
  std::shared_mutex mutex_;
  std::mutex gate_;
  std::atomic<bool> edit_waits_ = false;
};

}  // namespace tileway::detail
