// A line on standard error that shows long work going on.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace tileway::cli {

/// Shows nothing unless standard error is a terminal and the work takes over half a second. The line is
/// erased on destruction, so let it go out of scope before printing.
class Progress {
 public:
  explicit Progress(std::string activity);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void now(std::string activity);

 private:
  void show_until_done();

  std::mutex mutex_;
  std::condition_variable finished_;
  std::string activity_;
  bool done_ = false;
  std::thread painter_;
};

}  // namespace tileway::cli
