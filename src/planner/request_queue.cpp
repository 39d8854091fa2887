#include "tileway/request_queue.hpp"

#include <algorithm>

#include "core/errors.hpp"

namespace tileway {

using detail::guarded;

Result<RequestQueue> RequestQueue::create(const Map& map, const Mover& mover) {
  return guarded([&]() -> Result<RequestQueue> {
    Result<Planner> planner = Planner::create(map, mover);
    TILEWAY_TRY(planner);
    return RequestQueue(std::move(*planner));
  });
}

Result<Ticket> RequestQueue::submit(Query query) {
  return guarded([&]() -> Result<Ticket> {
    return requests_.emplace_hint(requests_.end(), Ticket{++submitted_}, std::move(query))->first;
  });
}

bool RequestQueue::cancel(Ticket ticket) {
  return requests_.erase(ticket) > 0;
}

Result<bool> RequestQueue::search_first(std::uint64_t& budget) {
  const auto spend = [&budget](std::uint64_t work) { budget -= std::min(budget, work); };
  const auto& [ticket, query] = *requests_.begin();
  if (std::exchange(begun_, ticket) != ticket) {
    spend(request_work + query.goal.cells().size() + query.occupied.blockers.size() +
          query.occupied.no_stop.size());
    TILEWAY_TRY(planner_.begin(query));
  }
  const std::uint64_t before = planner_.work_done();
  Result<bool> over = planner_.step(budget);
  spend(planner_.work_done() - before);
  return over;
}

Result<bool> RequestQueue::answer_first(std::uint64_t& budget, std::vector<Answer>& answers) {
  const Result<bool> over = search_first(budget);
  if (over && !*over) return false;
  answers.push_back({begun_, over ? planner_.path() : over.error()});
  requests_.erase(requests_.begin());
  return true;
}

Result<std::vector<Answer>> RequestQueue::work(std::uint64_t budget) {
  std::vector<Answer> answers;
  while (budget > 0 && !requests_.empty()) {
    const Result<bool> answered = guarded([&] { return answer_first(budget, answers); });
    if (!answered) {  // out of memory: the request starts over next time, and the answers so far are kept
      begun_ = Ticket::none;
      if (answers.empty()) return answered.error();
    }
    if (!answered || !*answered) break;
  }
  return answers;
}

}  // namespace tileway
