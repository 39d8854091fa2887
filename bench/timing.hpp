// Timing one piece of work.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <limits>

namespace tileway::bench {

template <class Run>
double seconds_of(Run&& run) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point began = Clock::now();
  benchmark::DoNotOptimize(run());
  return std::chrono::duration<double>(Clock::now() - began).count();
}

/// The least of at least three runs, and of as many as fit in `patience` seconds.
template <class Run>
double best_seconds(Run&& run, double patience = 0.33) {
  double best = std::numeric_limits<double>::infinity();
  double spent = 0;
  for (int runs = 0; runs < 3 || spent < patience; ++runs) {
    const double seconds = seconds_of(run);
    best = std::min(best, seconds);
    spent += seconds;
  }
  return best;
}

}  // namespace tileway::bench
