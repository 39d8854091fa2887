// Playing a route or a quest one move at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/quest.hpp"
#include "tileway/result.hpp"
#include "tileway/world.hpp"

namespace tileway {

enum class EventKind : std::uint8_t {
  step,      ///< To a neighbouring cell.
  hop,       ///< Through a portal.
  pick_up,   ///< Of the objective underfoot.
  finished,  ///< Nothing is left to do.
  stuck,     ///< There is no way on, and Walk::plan() says why. The walk resumes when an edit opens one.
};

/// The enumerator's own spelling, such as "pick_up".
[[nodiscard]] std::string_view name(EventKind kind);

/// What one call of Walk::next() did, and how things stand after it.
struct Event {
  EventKind kind = EventKind::finished;
  Move move{};  ///< Of a step or hop.
  Place at{};
  double cell_cost = 0;  ///< What the unit pays for the cell underfoot.
  double leg_cost = 0;   ///< Since the pick-up before this event.
  double total = 0;
  /// The objective picked up or headed for, by its position in Quest::objectives.
  int objective = Leg::no_objective;
  bool replanned = false;  ///< A change in the world altered the way ahead just before this event.
};

/// A cursor over a plan. When the world changes it plans again from where it stands, and keeps to its old
/// way if that is still as cheap as any. It keeps its world alive; a copy walks on by itself.
class Walk {
 public:
  static Result<Walk> begin(const World& world, const Quest& quest);
  static Result<Walk> begin(const World& world, Place from, Place to);

  /// Makes one move or picks up one objective. After an error the walk stands where it stood.
  Result<Event> next();

  [[nodiscard]] Place position() const { return quest_.start; }
  /// In the order of collection.
  [[nodiscard]] const std::vector<std::string>& held() const { return quest_.held; }
  [[nodiscard]] double total() const { return total_; }
  /// Whether next() has reported the finish.
  [[nodiscard]] bool finished() const { return finished_; }
  /// The plan being followed, which begins where the walk stood when it last planned.
  [[nodiscard]] const Plan& plan() const { return plan_; }

 private:
  Walk(const World& world, Quest quest) : world_(world), quest_(std::move(quest)) {}

  /// Says whether the way ahead changed.
  Result<bool> follow_changes();
  Result<Event> advance();

  World world_;
  Quest quest_;  // with `start` and `held` kept up to date
  Plan plan_;
  std::uint64_t revision_ = 0;  // of the world, before plan_ was made
  std::size_t leg_ = 0;
  std::size_t move_ = 0;
  double leg_cost_ = 0;
  double total_ = 0;
  bool finished_ = false;
};

}  // namespace tileway
