// Objectives to collect in the best order.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileway/result.hpp"
#include "tileway/world.hpp"

namespace tileway {

/// Collected by standing on it while holding all of `after`. Passing over it does not collect it.
struct Objective {
  std::string name{};
  Place at{};
  std::vector<std::string> after{};
};

/// A blocker until the objective it needs is held: like a wall, for the corner rule too, but with no cost for
/// passing close. Several doors on one cell need all their keys. A unit that starts on a shut door may leave
/// it; if the unit is wider than a cell, that is an error.
struct Door {
  Place at{};
  std::string needs{};
};

struct Quest {
  Place start{};
  std::vector<Objective> objectives{};
  std::vector<Door> doors{};
  /// Without one the quest stops at its last objective. To come home, give the start.
  std::optional<Place> end{};
  /// The objectives already collected, for a quest that is under way.
  std::vector<std::string> held{};
};

/// The first that applies.
enum class QuestStatus : std::uint8_t {
  start_blocked,
  found,
  unreachable,  ///< It is proven that the quest cannot be finished.
  undecided,    ///< The quest is too large to settle, and no order was found.
};

/// The enumerator's own spelling, such as "undecided".
[[nodiscard]] std::string_view name(QuestStatus status);

/// What a leg to the quest's end is called.
inline constexpr std::string_view end_name = "end";

struct Leg {
  static constexpr int no_objective = -1;

  std::string to;                ///< The objective's name, or `end_name`.
  int objective = no_objective;  ///< Its position in Quest::objectives.
  double cost = 0;
  double total = 0;  ///< Of this leg and those before it.
  std::vector<Move> moves;
};

struct Plan {
  QuestStatus status = QuestStatus::unreachable;
  double cost = 0;
  /// Whether it is proven that no plan is cheaper, as it always is up to limits::exact_objectives.
  bool optimal = false;
  /// One to each objective not yet held, in order, and then one to the end, if there is one.
  std::vector<Leg> legs{};
  /// Without a plan: the objectives, or `end_name`, that could not be reached. Where one-way portals allow
  /// each but not all together, those that the furthest attempt left over.
  std::vector<std::string> out_of_reach{};

  [[nodiscard]] bool found() const { return status == QuestStatus::found; }
  /// The objectives' names, in the order of the legs.
  [[nodiscard]] std::vector<std::string> order() const;
};

/// The cheapest way through a quest or, past limits::exact_objectives, a good one. Having none is a status;
/// an unknown or repeated name, a cycle in `after` or a place off its map is an Error.
Result<Plan> plan_quest(const World& world, const Quest& quest);

}  // namespace tileway
