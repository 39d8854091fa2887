// Time and peak memory of each job at ten times its usual size. An argument picks the jobs whose names hold
// it.
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "growth/jobs.hpp"
#include "timing.hpp"

namespace tileway::bench {
namespace {

struct Usage {
  double seconds = 0;
  double megabytes = 0;
};

/// In a new process, so that its peak is the job's own.
Usage measure(const GrowingJob& job, int scale) {
  void* const shared =
      mmap(nullptr, sizeof(double), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::runtime_error("out of memory");
  const pid_t child = fork();
  if (child == 0) {
    const Work work = job.prepare(scale);
    *static_cast<double*>(shared) = best_seconds(
        [&] {
          work();
          return true;
        },
        0.1);
    std::_Exit(0);
  }
  int status = 0;
  rusage used{};
  if (child < 0 || wait4(child, &status, 0, &used) != child || status != 0)
    throw std::runtime_error(job.name + " failed");
  const Usage usage{*static_cast<double*>(shared), static_cast<double>(used.ru_maxrss) * 1024 / 1e6};
  munmap(shared, sizeof(double));
  return usage;
}

void print_table(const std::string& wanted) {
  const double idle =
      measure({.name = "idling", .grows = "", .prepare = [](int) { return [] {}; }}, 1).megabytes;
  std::puts(
      "| Job | Ten times the | ms | Time | Needs | MB | Memory | Needs |\n|---|---|--:|--:|--:|--:|--:|--:|");
  for (const GrowingJob& job : growing_jobs()) {
    if (job.name.find(wanted) == std::string::npos) continue;
    std::fflush(stdout);
    const Usage usual = measure(job, 1);
    const Usage large = measure(job, 10);
    std::printf("| %s | %s | %.2f | %.1f | %d | %.1f | %.1f | %d |\n", job.name.c_str(), job.grows.c_str(),
                usual.seconds * 1e3, large.seconds / usual.seconds, job.time, usual.megabytes - idle,
                (large.megabytes - idle) / (usual.megabytes - idle), job.memory);
  }
}

}  // namespace
}  // namespace tileway::bench

int main(int argc, char** argv) try {
  tileway::bench::print_table(argc > 1 ? argv[1] : "");
} catch (const std::exception& error) {
  std::fprintf(stderr, "growth_bench: %s\n", error.what());
  return 1;
}
