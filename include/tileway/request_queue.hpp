// Queries that wait their turn, so that a frame's work is bounded.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "tileway/planner.hpp"

namespace tileway {

/// Names a request. A queue never gives one out twice, and never gives `none`.
enum class Ticket : std::uint64_t { none = 0 };  // NOLINT(performance-enum-size): any number is one

struct Answer {
  Ticket ticket = Ticket::none;
  Result<Path> path;  ///< An error if the query was wrong.
};

/// Answers requests in the order of submission, a little each frame. Use a queue from one thread at a time.
///
/// The map may be edited at any time. An answer is that of Planner::find() on the map as it is when the
/// search ends, so constant edits may delay one: see Planner::step().
class RequestQueue {
 public:
  /// What a request counts besides its search. It also counts 1 for each cell that its query lists.
  static constexpr std::uint64_t request_work = 16;

  static Result<RequestQueue> create(const Map& map, const Mover& mover = {});

  Result<Ticket> submit(Query query);
  /// Says whether the request was still to be answered. It never will be.
  bool cancel(Ticket ticket);
  /// Spends about `budget`, counted in search nodes, and returns the requests that this finished.
  Result<std::vector<Answer>> work(std::uint64_t budget);

  [[nodiscard]] std::size_t pending() const { return requests_.size(); }

 private:
  explicit RequestQueue(Planner planner) : planner_(std::move(planner)) {}

  /// Says whether the first request's search is over. Takes the work done off `budget`.
  Result<bool> search_first(std::uint64_t& budget);
  /// The same, but moves the request to `answers` when it is over.
  Result<bool> answer_first(std::uint64_t& budget, std::vector<Answer>& answers);

  Planner planner_;
  std::map<Ticket, Query> requests_;
  Ticket begun_ = Ticket::none;  // the request that the planner has
  std::uint64_t submitted_ = 0;
};

}  // namespace tileway
