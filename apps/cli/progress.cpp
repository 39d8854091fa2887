#include "progress.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <utility>

#include "terminal.hpp"

namespace tileway::cli {

Progress::Progress(std::string activity) : activity_(std::move(activity)) {
  if (Terminal::of(stderr).interactive) painter_ = std::thread(&Progress::show_until_done, this);
}

Progress::~Progress() {
  if (!painter_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    done_ = true;
  }
  finished_.notify_one();
  painter_.join();
}

void Progress::now(std::string activity) {
  const std::scoped_lock lock(mutex_);
  activity_ = std::move(activity);
}

void Progress::show_until_done() {
  using Clock = std::chrono::steady_clock;
  constexpr const char* erase_line = "\r\x1b[K";
  const auto began = Clock::now();
  const auto is_done = [this] { return done_; };

  std::unique_lock lock(mutex_);
  if (finished_.wait_for(lock, std::chrono::milliseconds(500), is_done)) return;
  do {
    const std::chrono::duration<double> elapsed = Clock::now() - began;
    std::fputs(fmt::format("{}{}... {:.1f} s", erase_line, activity_, elapsed.count()).c_str(), stderr);
  } while (!finished_.wait_for(lock, std::chrono::milliseconds(200), is_done));
  std::fputs(erase_line, stderr);
}

}  // namespace tileway::cli
