// Places and moves, between their C and C++ forms.
#pragma once

#include "capi/values.hpp"
#include "tileway/quest.hpp"

namespace tileway::capi {

static_assert(TW_NONE == Move::no_portal && TW_NONE == Leg::no_objective);

inline Place from_c(tw_place place) {
  return {place.map, from_c(place.cell)};
}

inline tw_place to_c(Place place) {
  return {place.map, to_c(place.cell)};
}

inline tw_move move_to_c(const Move& move) {
  return {to_c(move.to), move.is_hop() ? TW_NO_DIRECTION : to_c(move.direction), move.portal,
          static_cast<tw_layout>(move.layout), move.cost};
}

}  // namespace tileway::capi
