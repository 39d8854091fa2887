// Checking an index that comes from a file.
#pragma once

#include "index/index_data.hpp"

namespace tileway::detail {

/// Checks all that queries rely on to stay in bounds, to end, and to take only legal steps. Whether the
/// distances are right would take a build to check.
Result<> check_index(const IndexData& data, const NavGrid& grid);

}  // namespace tileway::detail
