// Many queries at once, over threads.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "tileway/planner.hpp"

namespace tileway {

namespace detail {
struct BatchState;
}

/// Calls `job` `count` times, side by side where it can, and returns when all the calls have.
using JobSystem = std::function<void(int count, const std::function<void()>& job)>;

struct BatchOptions {
  /// How many searches run at once, or 0 for one on each core. The calling thread is one of them.
  int threads = 0;
  /// The host's own threads. With them the batch starts none.
  JobSystem jobs{};
};

/// Shares queries out among planners, which it keeps with their threads from one call to the next. Each
/// answer is that of Planner::find(), whatever the number of threads. Use a batch from one thread at a time.
///
/// The map may be edited during find(). The edit waits for the queries in progress, and each query sees it
/// whole or not at all. Which queries see it depends on timing, so a lockstep game edits between calls.
class Batch {
 public:
  static Result<Batch> create(const Map& map, const Mover& mover = {}, const BatchOptions& options = {});

  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  /// An answer for each query, in their order. A wrong query has an error in its place, and spoils no other.
  Result<std::vector<Result<Path>>> find(std::span<const Query> queries);
  /// Reuses the memory of `answers` and of its paths.
  Result<> find(std::span<const Query> queries, std::vector<Result<Path>>& answers);

  /// As Planner::use_index(). After an error the batch has no index.
  Result<> use_index(const Index& index);
  void drop_index();

  [[nodiscard]] int threads() const;
  /// That of its planners.
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  explicit Batch(std::unique_ptr<detail::BatchState> state);

  std::unique_ptr<detail::BatchState> state_;
};

}  // namespace tileway
