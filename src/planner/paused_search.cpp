#include "planner/paused_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace tileway::detail {
namespace {

/// An observer hears of the visits after at most this many expansions, which bounds the memory for them.
constexpr std::uint64_t between_reports = 256;

/// Edits can keep a search starting over for ever. After this many restarts, each doubles its budgets.
constexpr unsigned patient_restarts = 4;

/// Holds a flag up for a scope, which an observer may leave by throwing.
class Raised {
 public:
  explicit Raised(bool& flag) : flag_(flag) { flag_ = true; }
  Raised(const Raised&) = delete;
  Raised& operator=(const Raised&) = delete;
  ~Raised() { flag_ = false; }

 private:
  bool& flag_;
};

}  // namespace

void PausedSearch::begin(const Query& query, Watch watch) {
  cancel();
  query_ = query;
  watch_ = watch;
  restarts_ = 0;
  work_done_ = 0;
  stage_ = Stage::waiting;
}

void PausedSearch::cancel() {
  stage_ = Stage::idle;
  ++serial_;
}

// Of all that this query reads.
std::uint64_t PausedSearch::revision() const {
  return query_.goal.terrain() ? map_.revision() : grid_.revision();
}

Result<> PausedSearch::work(std::uint64_t& budget) {
  const auto lock = map_.lock_for_reading();
  const bool edited = std::exchange(revision_, revision()) != revision();
  restarted_ = stage_ == Stage::searching && edited && !job_.survives_edits();
  restarts_ += restarted_ ? 1 : 0;
  if (stage_ == Stage::waiting || restarted_) job_.begin(query_, watch_.plain_a_star);
  stage_ = Stage::searching;
  events_.clear();
  if (!job_.advance(budget, watch_.observer != nullptr ? &events_ : nullptr)) return {};
  stage_ = Stage::finished;
  return job_.write(path_);
}

void PausedSearch::report_visits() {
  const Raised raised(reporting_);
  const std::uint64_t serial = serial_;
  Observer& observer = *watch_.observer;
  if (restarted_) observer.restarted();
  for (const Event& event : events_) {
    if (serial != serial_) return;
    const Visit visit{grid_.lattice().cell(event.id), event.g, event.h, event.g + event.h};
    if (event.closed) {
      observer.closed(visit);
    } else {
      observer.opened(visit);
    }
  }
}

Result<bool> PausedSearch::step(std::uint64_t& budget) {
  if (reporting_) return invalid("step() cannot be called from the search's own observer");
  if (stage_ == Stage::idle) return invalid("there is no search to step; call begin() first");
  if (stage_ == Stage::finished) return true;
  const unsigned doublings = std::max(restarts_, patient_restarts) - patient_restarts;
  const std::uint64_t granted = budget
                                << std::min(doublings, static_cast<unsigned>(std::countl_zero(budget | 1U)));
  std::uint64_t unspent = granted;
  Result<bool> over = spend(unspent);
  work_done_ += granted - unspent;
  budget -= std::min(budget, granted - unspent);
  return over;
}

Result<bool> PausedSearch::spend(std::uint64_t& budget) {
  const std::uint64_t serial = serial_;
  do {
    std::uint64_t share = watch_.observer != nullptr ? std::min(budget, between_reports) : budget;
    budget -= share;
    const Result<> worked = guarded([&] { return work(share); });
    budget += share;
    if (!worked) {
      cancel();
      return worked.error();
    }
    if (watch_.observer == nullptr) break;
    report_visits();
    if (serial != serial_) return false;
    if (stage_ != Stage::finished) continue;
    if (const auto lock = map_.lock_for_reading(); revision_ != revision()) {
      stage_ = Stage::searching;                     // the observer has edited the map under the answer
      budget -= std::min<std::uint64_t>(budget, 1);  // or a search of no nodes could start over for ever
      continue;
    }
    watch_.observer->finished(path_);
    return stage_ == Stage::finished;  // unless it has begun the next search
  } while (budget > 0);
  return stage_ == Stage::finished;
}

std::size_t PausedSearch::memory_bytes() const {
  return job_.memory_bytes() + capacity_bytes(events_, path_.cells);
}

}  // namespace tileway::detail
