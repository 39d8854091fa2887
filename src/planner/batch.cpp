#include "tileway/batch.hpp"

#include <algorithm>
#include <atomic>
#include <string>
#include <thread>

#include "core/errors.hpp"
#include "map/checks.hpp"
#include "planner/thread_pool.hpp"
#include "tileway/limits.hpp"

namespace tileway {
namespace detail {

struct BatchState {
  std::vector<Planner> planners;
  JobSystem jobs;
  ThreadPool pool;
};

namespace {

/// One call of Batch::find(). Each thread takes a planner, and then the next query until none is left.
struct Round {
  std::span<Planner> planners;
  std::span<const Query> queries;
  std::span<Result<Path>> answers;
  std::atomic<std::size_t> next_planner = 0;
  std::atomic<std::size_t> next_query = 0;

  void take_part() {
    const std::size_t seat = next_planner++;
    if (seat >= planners.size()) return;
    for (std::size_t i = next_query++; i < queries.size(); i = next_query++) {
      // The path is written here, away from the cache lines of other threads' answers.
      Path path = answers[i] ? std::move(*answers[i]) : Path();
      answers[i] = guarded([&]() -> Result<Path> {
        TILEWAY_TRY(planners[seat].find(queries[i], path));
        return std::move(path);
      });
    }
  }
};

Error batch_moved_from() {
  return invalid("this batch has been moved from");
}

}  // namespace
}  // namespace detail

using namespace detail;

Batch::Batch(std::unique_ptr<BatchState> state) : state_(std::move(state)) {}
Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

Result<Batch> Batch::create(const Map& map, const Mover& mover, const BatchOptions& options) {
  return guarded([&]() -> Result<Batch> {
    TILEWAY_TRY(check_threads(options.threads));
    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, limits::threads);
    const int threads = options.threads > 0 ? options.threads : cores;
    auto state = std::make_unique<BatchState>();
    for (int i = 0; i < threads; ++i) {
      Result<Planner> planner = Planner::create(map, mover);
      TILEWAY_TRY(planner);
      state->planners.push_back(std::move(*planner));
    }
    state->jobs = options.jobs;
    if (!options.jobs) state->pool.start(threads - 1);
    return Batch(std::move(state));
  });
}

Result<std::vector<Result<Path>>> Batch::find(std::span<const Query> queries) {
  std::vector<Result<Path>> answers;
  TILEWAY_TRY(find(queries, answers));
  return answers;
}

Result<> Batch::find(std::span<const Query> queries, std::vector<Result<Path>>& answers) {
  return guarded([&]() -> Result<> {
    if (!state_) return batch_moved_from();
    answers.resize(queries.size(), Path());
    if (queries.empty()) return {};
    Round round{state_->planners, queries, answers};
    const std::function<void()> job = [&round] { round.take_part(); };
    const auto count = static_cast<int>(std::min(round.planners.size(), queries.size()));
    if (state_->jobs) {
      state_->jobs(count, job);
    } else {
      state_->pool.run(count - 1, job);
    }
    if (round.next_query < queries.size()) return invalid("the job system returned without calling its job");
    return {};
  });
}

Result<> Batch::use_index(const Index& index) {
  if (!state_) return guarded([]() -> Result<> { return batch_moved_from(); });
  for (Planner& planner : state_->planners) {
    if (Result<> used = planner.use_index(index); !used) {
      drop_index();  // or a path would depend on which planner took its query
      return used;
    }
  }
  return {};
}

void Batch::drop_index() {
  if (!state_) return;
  for (Planner& planner : state_->planners) planner.drop_index();
}

int Batch::threads() const {
  return state_ ? static_cast<int>(state_->planners.size()) : 0;
}

std::size_t Batch::memory_bytes() const {
  if (!state_) return 0;
  std::size_t bytes = sizeof(BatchState);
  for (const Planner& planner : state_->planners) bytes += planner.memory_bytes();
  return bytes;
}

}  // namespace tileway
