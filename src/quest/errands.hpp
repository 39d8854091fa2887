// A quest checked and reduced to what is left to do, with numbers for names.
#pragma once

#include <vector>

#include "quest/network.hpp"
#include "quest/travel.hpp"
#include "quest/world_state.hpp"
#include "tileway/quest.hpp"

namespace tileway::detail::quests {

struct Errands {
  std::vector<int> objectives;  ///< By stop: its position in Quest::objectives.
  Network::Stops stops;
  Precedence after;
  std::vector<Stop> keys;  ///< In rising order.
};

Result<Errands> errands_of(const Quest& quest, const WorldState& world);

}  // namespace tileway::detail::quests
