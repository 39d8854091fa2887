#include "quest/errands.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

#include "core/errors.hpp"
#include "tileway/limits.hpp"

namespace tileway::detail::quests {
namespace {

using Numbers = std::map<std::string_view, std::size_t>;

std::string in_quotes(std::string_view text) {
  return "'" + std::string(text) + "'";
}

Result<> check_sizes_and_places(const Quest& quest, const WorldState& world) {
  if (quest.objectives.size() > limits::quest_objectives || quest.doors.size() > limits::quest_doors) {
    return Error{ErrorCode::too_large, "a quest has at most " + std::to_string(limits::quest_objectives) +
                                           " objectives and " + std::to_string(limits::quest_doors) +
                                           " doors; split it into several"};
  }
  TILEWAY_TRY(world.check(quest.start, "the start"));
  if (quest.end) TILEWAY_TRY(world.check(*quest.end, "the end"));
  for (const Objective& objective : quest.objectives) {
    TILEWAY_TRY(world.check(objective.at, "the objective " + in_quotes(objective.name)));
  }
  for (const Door& door : quest.doors) TILEWAY_TRY(world.check(door.at, "a door"));
  const Rect closed = world.body.positions_near(Cell{});
  if (quest.doors.size() * closed.width * closed.height > limits::quest_door_positions) {
    return Error{ErrorCode::too_large,
                 "for a unit of this size, a quest has at most " +
                     std::to_string(limits::quest_door_positions / closed.width / closed.height) +
                     " doors; split it into several"};
  }
  return {};
}

Result<Numbers> number_objectives(const Quest& quest) {
  Numbers numbers;
  for (const Objective& objective : quest.objectives) {
    if (objective.name.empty()) return invalid("an objective has no name; give each its own");
    if (objective.name == end_name && quest.end) {
      return invalid("the name " + in_quotes(end_name) +
                     " is taken by the quest's end; rename that objective");
    }
    if (!numbers.emplace(objective.name, numbers.size()).second) {
      return invalid("two objectives are named " + in_quotes(objective.name) + "; give each its own name");
    }
  }
  return numbers;
}

/// `who` opens the message, as in "a door needs".
Result<std::size_t> look_up(const Numbers& numbers, const std::string& name, const std::string& who) {
  const auto found = numbers.find(name);
  if (found != numbers.end()) return found->second;
  return invalid(who + " " + in_quotes(name) +
                 ", but no objective has that name; correct it or add the objective");
}

Result<> check_for_cycle(const Quest& quest, const Precedence& after) {
  enum class Mark : std::uint8_t { unseen, on_trail, cleared };
  std::vector<Mark> marks(after.size(), Mark::unseen);
  std::vector<std::size_t> followed(after.size());
  for (std::size_t root = 0; root < after.size(); ++root) {
    for (std::vector<std::size_t> trail{root}; !trail.empty();) {
      const std::size_t last = trail.back();
      if (followed[last] == after[last].size()) {
        marks[last] = Mark::cleared;
        trail.pop_back();
        continue;
      }
      marks[last] = Mark::on_trail;
      const std::size_t earlier = after[last][followed[last]++];
      if (marks[earlier] == Mark::unseen) trail.push_back(earlier);
      if (marks[earlier] != Mark::on_trail) continue;
      std::string cycle;
      for (auto each = std::ranges::find(trail, earlier); each != trail.end(); ++each) {
        cycle += in_quotes(quest.objectives[*each].name) + " after ";
      }
      return invalid("the `after` rules form a cycle: " + cycle + in_quotes(quest.objectives[earlier].name) +
                     "; remove one of them");
    }
  }
  return {};
}

Result<Precedence> rules_of(const Quest& quest, const Numbers& numbers) {
  Precedence after;
  for (const Objective& objective : quest.objectives) {
    std::set<Stop> earlier;
    const std::string who = in_quotes(objective.name) + " comes after";
    for (const std::string& name : objective.after) {
      const Result<std::size_t> number = look_up(numbers, name, who);
      TILEWAY_TRY(number);
      earlier.insert(*number);
    }
    after.emplace_back(earlier.begin(), earlier.end());
  }
  TILEWAY_TRY(check_for_cycle(quest, after));
  return after;
}

}  // namespace

Result<Errands> errands_of(const Quest& quest, const WorldState& world) {
  TILEWAY_TRY(check_sizes_and_places(quest, world));
  const Result<Numbers> numbers = number_objectives(quest);
  TILEWAY_TRY(numbers);
  const Result<Precedence> after = rules_of(quest, *numbers);
  TILEWAY_TRY(after);

  Held held(quest.objectives.size());
  for (const std::string& name : quest.held) {
    const Result<std::size_t> number = look_up(*numbers, name, "the quest begins holding");
    TILEWAY_TRY(number);
    held[*number] = 1;
  }

  Errands errands;
  errands.stops.start = quest.start;
  errands.stops.end = quest.end;
  std::vector<Stop> stop_of(held.size());
  for (std::size_t number = 0; number < held.size(); ++number) {
    if (held[number] != 0) continue;
    stop_of[number] = errands.objectives.size();
    errands.objectives.push_back(static_cast<int>(number));
    errands.stops.objectives.push_back(quest.objectives[number].at);
  }
  for (const int number : errands.objectives) {
    std::vector<Stop>& stops = errands.after.emplace_back();
    for (const std::size_t earlier : (*after)[number]) {
      if (held[earlier] == 0) stops.push_back(stop_of[earlier]);
    }
  }
  std::set<Stop> keys;
  for (const Door& door : quest.doors) {
    const Result<std::size_t> key =
        look_up(*numbers, door.needs, "the door at " + to_text(door.at.cell) + " needs");
    TILEWAY_TRY(key);
    if (held[*key] != 0) continue;
    if (world.body.is_wide() && door.at.map == quest.start.map &&
        world.body.covers(quest.start.cell, door.at.cell)) {
      return invalid("a unit wider than a cell cannot start on the shut door at " + to_text(door.at.cell) +
                     "; move the start, or begin holding " + in_quotes(door.needs));
    }
    errands.stops.doors.push_back({door.at, stop_of[*key]});
    keys.insert(stop_of[*key]);
  }
  errands.keys.assign(keys.begin(), keys.end());
  return errands;
}

}  // namespace tileway::detail::quests
