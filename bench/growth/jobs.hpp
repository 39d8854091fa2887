// Each kind of job, at any size.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace tileway::bench {

using Work = std::function<void()>;

struct GrowingJob {
  std::string name;
  std::string grows;
  /// What ten times the size must multiply them by, leaving logarithms aside.
  int time = 10;
  int memory = 10;
  /// Makes the inputs at `scale` times the usual size, and returns what is to be timed.
  std::function<Work(int scale)> prepare;
};

std::vector<GrowingJob> growing_jobs();

}  // namespace tileway::bench
