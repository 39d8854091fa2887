// Copying a caller's bare array of costs into a ground.
#pragma once

#include <span>

#include "map/ground.hpp"
#include "tileway/result.hpp"

namespace tileway::detail {

/// For a ground with no terrain, and a double, float or byte for each of its cells. After an error the ground
/// must be filled again before it is used.
template <class Number>
Result<> fill_costs(Ground& ground, std::span<const Number> costs, Zero zero);

}  // namespace tileway::detail
