// What makes a query a wrong question.
#pragma once

#include "map/nav_grid.hpp"
#include "tileway/query.hpp"
#include "tileway/range.hpp"
#include "tileway/result.hpp"

namespace tileway::detail {

Result<> check_query(const NavGrid& grid, const Query& query);
Result<> check_query(const NavGrid& grid, const RangeQuery& query);

inline Error cost_overflow() {
  return {ErrorCode::too_large, "a path costs more than a double can hold; scale the costs down"};
}

}  // namespace tileway::detail
